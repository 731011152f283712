// Package progress says what follows from a learner's record: where to resume,
// stars, the streak, the next puzzle, and who needs help. It has no clock and no I/O.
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
)

// Attempt is one try at a step of a lesson or at a puzzle, or one illegal move in a game.
type Attempt struct {
	// ID is 0 until the attempt is saved.
	ID       int64
	Occasion Occasion
	// Item is the id of the lesson or puzzle.
	Item string
	Step Step
	// Difficulty is the puzzle's, or 0 if unknown.
	Difficulty       int
	Started, Updated time.Time
	// Day is when it was first solved or, until then, last worked on.
	Day             Day
	Mistakes, Hints int
	Revealed        bool
	// Stars is the best that it has earned, or 0 if it was never solved.
	Stars int
	// Inputs is how many of its inputs have been saved.
	Inputs int
}

// Solved reports whether the attempt reached its goal.
func (a *Attempt) Solved() bool { return a.Stars > 0 }

// IsPuzzle reports whether Item is a puzzle.
func (a *Attempt) IsPuzzle() bool { return a.Occasion == InDaily || a.Occasion == InPractice }

func (a *Attempt) isIn(lesson string) bool {
	return a.Occasion == InLesson && textfile.SameID(a.Item, lesson)
}

// Place is how far a learner is through one lesson.
type Place struct {
	Lesson string
	// Step is where to carry on. It is the zero Step once the end is reached.
	Step    Step
	Updated time.Time
	// Began is zero during the first go at the lesson. Each go after it is scored by
	// itself, from the work done after this time.
	Began time.Time
	// Asked is set if that go is one that the teacher asked for, by setting the lesson again.
	Asked bool
	// Ended is when the end was last reached.
	Ended time.Time
	// Done stays true once every exercise is solved, even if the lesson grows.
	Done bool
}

// MayHaveSkipped reports whether the end was reached since a time, in a go at which
// the exercises had to be done. A learner is free to leaf through a finished lesson.
func (p *Place) MayHaveSkipped(since time.Time) bool {
	if p.Ended.IsZero() || p.Ended.Before(since) {
		return false
	}
	return !p.Done || p.Asked && p.Ended.After(p.Began)
}

// Stumble is a slip, or a call for a hint or the solution.
type Stumble struct {
	// Attempt is the id of its attempt, among whose inputs Number counts from 0.
	Attempt int64
	Number  int
	At      time.Time
	Outcome exercise.Kind
	skill.Fault
}

// IsSlip reports whether it was an illegal move or a wrong answer.
func (s *Stumble) IsSlip() bool { return isSlip(s.Outcome) }

// Skill returns what it shows to be missing, or nil if it shows nothing.
func (s *Stumble) Skill() *skill.Skill {
	if !s.IsSlip() {
		return nil
	}
	return skill.Of(s.Outcome, s.Fault)
}

// Record is all that is known of one learner's work, oldest first. The zero
// Record is that of a newcomer.
type Record struct {
	Attempts []Attempt
	Stumbles []Stumble
	Places   []Place
}

// Change is what is saved together after an input or a change of step.
type Change struct {
	// Attempt may be nil. Inputs are all of its inputs, saved or not.
	Attempt *Attempt
	Inputs  []Input
	// Place may be nil.
	Place *Place
}

// Part names a part of a record, for reading those of a whole class quickly. It has
// every place, everything done since a time, and every attempt at a lesson in which
// exercises may have been skipped since then.
type Part struct {
	Since time.Time
	// Items are lessons and puzzles of which every attempt is wanted.
	Items []string
	// PuzzlesSince is the time after which solved puzzles are wanted.
	PuzzlesSince time.Time
}

// Clone returns a record that shares nothing with this one.
func (r *Record) Clone() *Record {
	return &Record{slices.Clone(r.Attempts), slices.Clone(r.Stumbles), slices.Clone(r.Places)}
}

// AddStumbles adds those among an attempt's inputs, from an index on.
func (r *Record) AddStumbles(attempt int64, inputs []Input, from int) {
	for number := from; number < len(inputs); number++ {
		if in := &inputs[number]; in.IsSlip() || in.Outcome == exercise.Hinted || in.Outcome == exercise.Revealed {
			r.Stumbles = append(r.Stumbles, Stumble{attempt, number, in.At, in.Outcome, in.Fault})
		}
	}
}

// Latest returns the attempt and the place that were last touched, which may be empty.
func (r *Record) Latest() (attempt Attempt, place Place) {
	for _, a := range r.Attempts {
		if !a.Updated.Before(attempt.Updated) {
			attempt = a
		}
	}
	if len(r.Places) > 0 {
		place = r.Places[len(r.Places)-1]
	}
	return attempt, place
}

// LastActive is the zero time if the learner has done nothing.
func (r *Record) LastActive() time.Time {
	attempt, place := r.Latest()
	return Later(attempt.Updated, place.Updated)
}

func (r *Record) placeIndex(lesson string) int {
	return slices.IndexFunc(r.Places, func(p Place) bool { return textfile.SameID(p.Lesson, lesson) })
}

// Place returns the place in a lesson, which is empty if it was never opened.
func (r *Record) Place(lesson string) Place {
	if i := r.placeIndex(lesson); i >= 0 {
		return r.Places[i]
	}
	return Place{Lesson: lesson}
}

// SetPlace makes a place the latest. It never takes back the start or the end of a
// go, which may have happened on another device.
func (r *Record) SetPlace(place Place) {
	if i := r.placeIndex(place.Lesson); i >= 0 {
		old := r.Places[i]
		if old.Began.After(place.Began) {
			place.Began, place.Asked = old.Began, old.Asked
		}
		place.Ended, place.Done = Later(place.Ended, old.Ended), place.Done || old.Done
		r.Places = slices.Delete(r.Places, i, i+1)
	}
	r.Places = append(r.Places, place)
}

// last returns the latest attempt that matches, or nil.
func (r *Record) last(matches func(*Attempt) bool) *Attempt {
	for i := len(r.Attempts) - 1; i >= 0; i-- {
		if matches(&r.Attempts[i]) {
			return &r.Attempts[i]
		}
	}
	return nil
}

// Since returns the attempts that were worked on after a time.
func (r *Record) Since(t time.Time) *Record {
	return r.keeping(func(a *Attempt) bool { return t.IsZero() || a.Updated.After(t) })
}

func (r *Record) keeping(wanted func(*Attempt) bool) *Record {
	kept := &Record{}
	for i := range r.Attempts {
		if wanted(&r.Attempts[i]) {
			kept.Attempts = append(kept.Attempts, r.Attempts[i])
		}
	}
	return kept
}
