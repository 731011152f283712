package progress

import (
	"slices"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/skill"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/puzzles"
)

// This file holds the one definition of each of failed, stuck and needs help.

const (
	// A learner is stuck after stumblesWhenStuck of their lastInputs at an unsolved exercise.
	lastInputs, stumblesWhenStuck = 5, 3
	// One who needs inputsWhenAstray to collect stars or pieces is stuck too, however legal the moves.
	inputsWhenAstray = 15
	// slipsForHelp in what one lesson teaches are more than an accident.
	slipsForHelp = 3
	// RecentDays is how long trouble is remembered. It takes in last week's chess
	// lesson, whichever day that was on.
	RecentDays = 14
)

// Content finds what a record speaks of. It gives a zero value for an id that it lacks.
type Content interface {
	Lessons() []*lessons.Lesson
	Parts() []library.Part
	Lesson(id string) *lessons.Lesson
	Puzzle(id string) *puzzles.Puzzle
	KindOfPuzzle(id string) puzzlekind.Kind
}

// Failed reports whether the solution was shown, or the mistakes and hints leave only
// one star, or the exercise was left unsolved after more than one wrong answer.
func (a *Attempt) Failed() bool {
	return a.Revealed || a.Mistakes+a.Hints > exercise.MostForTwoStars || !a.Solved() && a.Mistakes > 1
}

// Stuck reports whether an attempt is unsolved and its latest inputs are getting nowhere.
func (a *Attempt) Stuck(content Content) bool {
	if a.Solved() || a.Occasion == InGame {
		return false
	}
	if len(a.lastStumbles()) >= stumblesWhenStuck {
		return true
	}
	if a.Inputs < inputsWhenAstray {
		return false
	}
	if a.Occasion == InDrill {
		return true // none of its positions needs so many
	}
	lesson, index := a.stepIn(content)
	return index >= 0 && exercise.TraitsOf(lesson.Steps[index].Kind).Roams
}

func (a *Attempt) lastStumbles() (last []Stumble) {
	for _, s := range a.Stumbles {
		if s.Number >= a.Inputs-lastInputs {
			last = append(last, s)
		}
	}
	return last
}

// LastPoint returns what the latest slip of an attempt's last few inputs shows was missed.
func (a *Attempt) LastPoint(content Content) (Point, bool) {
	for _, s := range slices.Backward(a.lastStumbles()) {
		if missing := s.Gap(); missing != nil {
			return pointOf(missing, a, content), true
		}
	}
	return Point{}, false
}

// Skipped returns the indexes of the exercises that were passed over on the way to
// the end of a lesson, and have not been solved since.
func (r *Record) Skipped(lesson *lessons.Lesson) []int {
	place := r.Place(lesson.ID)
	if !place.mayHaveSkipped(0) {
		return nil
	}
	if !place.Asked {
		return new(r.Standing(lesson)).Unsolved()
	}
	asked, _ := r.StandingAgain(lesson, place.Began)
	if asked.Done {
		return nil
	}
	return asked.Unsolved()
}

// stepIn finds an attempt's step in its lesson as it now is. The index is -1 if it is gone.
func (a *Attempt) stepIn(content Content) (lesson *lessons.Lesson, index int) {
	if a.Occasion == InLesson {
		lesson = content.Lesson(a.Item)
	}
	if lesson == nil {
		return nil, -1
	}
	return lesson, namesOf(lesson).find(a)
}

// taughtBy returns the lesson that an attempt was in, or that helps with its puzzle or drill, or nil.
func (a *Attempt) taughtBy(content Content) *lessons.Lesson {
	switch {
	case a.Occasion == InLesson || a.Occasion == InDrill:
		return content.Lesson(a.Item)
	case a.IsPuzzle() && a.Item == "":
		return content.Lesson(skill.Checkmate.Lesson) // a position that was typed in is always a mate
	case a.IsPuzzle():
		if puzzle := content.Puzzle(a.Item); puzzle != nil {
			return content.Lesson(skill.ForPuzzle(puzzle).Lesson)
		}
	}
	return nil
}

// Point is something to explain again.
type Point struct {
	// Message states it.
	Message locales.ID
	// Step, if it is set, is the question that was answered wrongly, and says more than
	// Message does. Number counts it from 1.
	Step   *lessons.Step
	Number int
}

func pointOf(missing *skill.Gap, a *Attempt, content Content) Point {
	point := Point{Message: missing.Point}
	if missing != skill.AsAsked {
		return point
	}
	if lesson, index := a.stepIn(content); index >= 0 {
		point.Step, point.Number = &lesson.Steps[index], index+1
	}
	return point
}

// Need is a learner's trouble with what one lesson teaches.
type Need struct {
	Lesson *lessons.Lesson
	// Slips is the sum of Points.
	Points map[Point]int
	Slips  int
	// TooHard holds the indexes of the steps at which they failed or were left stuck,
	// and Skipped those of the others that they passed over.
	TooHard, Skipped []int
	// PuzzleTooHard is set if they failed or were left stuck at a puzzle, and DrillTooHard if that was in a drill.
	PuzzleTooHard, DrillTooHard bool
}

// NeedsHelp reports whether the trouble is more than a slip or two.
func (n *Need) NeedsHelp() bool { return n.Slips >= slipsForHelp || n.exercises() > 0 }

func (n *Need) exercises() int {
	count := len(n.TooHard) + len(n.Skipped)
	if n.PuzzleTooHard || n.DrillTooHard {
		count++
	}
	return count
}
