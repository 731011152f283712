package progress

import (
	"slices"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/skill"
	"ficheall/internal/textfile"
)

// Occasion is what an attempt was part of.
type Occasion string

// The occasions. Their values are stored, so they never change.
const (
	InLesson   Occasion = "lesson"
	InDaily    Occasion = "daily"
	InPractice Occasion = "practice"
	InGame     Occasion = "game"
	InReview   Occasion = "review" // a try for a better move than one from a game
	InDrill    Occasion = "drill"  // a position of a drill, by itself or in the five minutes of a day
)

// Attempt is one try at a step of a lesson, at a puzzle or at a [Moment], or else one
// illegal or poor move in a game.
type Attempt struct {
	// ID is 0 until the attempt is saved.
	ID       int64
	Occasion Occasion
	// Item is the id of the lesson, puzzle or drilled skill, or a [Moment].
	Item    string
	Step    Step
	Wording Wording
	// Difficulty is the puzzle's, or 0 if unknown.
	Difficulty       int
	Started, Updated time.Time
	// Order is that of its latest input.
	Order Order
	// Day is when it was first solved or, until then, last worked on.
	Day             Day
	Mistakes, Hints int
	Revealed        bool
	// Stars is the best that it has earned, or 0 if it was never solved.
	Stars int
	// Inputs is how many of its inputs have been saved.
	Inputs int
	// Stumbles are its slips and, until it is solved, its calls for help. A store works
	// them out from the inputs.
	Stumbles []Stumble
}

// Solved reports whether the attempt reached its goal.
func (a *Attempt) Solved() bool { return a.Stars > 0 }

// IsPuzzle reports whether Item is a puzzle.
func (a *Attempt) IsPuzzle() bool { return a.Occasion == InDaily || a.Occasion == InPractice }

func (a *Attempt) isIn(lesson string) bool {
	return a.Occasion == InLesson && textfile.SameID(a.Item, lesson)
}

// Stumble is a slip, or a call for a hint or the solution.
type Stumble struct {
	// Number counts from 0 among its attempt's inputs.
	Number  int
	At      time.Time
	Order   Order
	Outcome exercise.Kind
	skill.Fault
}

// IsSlip reports whether it was an illegal move or a wrong answer.
func (s *Stumble) IsSlip() bool { return isSlip(s.Outcome) }

// Gap returns what it shows to be missing, or nil if it shows nothing.
func (s *Stumble) Gap() *skill.Gap {
	if !s.IsSlip() {
		return nil
	}
	return skill.Of(s.Outcome, s.Fault)
}

// WithStumbles returns the attempt with some earlier stumbles, and those among its
// inputs from an index on.
func (a *Attempt) WithStumbles(earlier []Stumble, inputs []Input, from int) Attempt {
	all := slices.Clone(earlier)
	for number := from; number < len(inputs); number++ {
		if in := &inputs[number]; in.IsSlip() || in.Outcome == exercise.Hinted || in.Outcome == exercise.Revealed {
			all = append(all, Stumble{number, in.At, in.Order, in.Outcome, in.Fault})
		}
	}
	with := *a
	with.Stumbles = nil
	for _, s := range all {
		if s.IsSlip() || !a.Solved() {
			with.Stumbles = append(with.Stumbles, s)
		}
	}
	return with
}
