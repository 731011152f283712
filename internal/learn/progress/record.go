// Package progress says what follows from a learner's record: where to resume,
// stars, the streak, the next puzzle and advice. It has no clock and no I/O.
package progress

import (
	"slices"
	"time"
)

// Activity is what an attempt was part of.
type Activity string

// The activities. Their values are stored, so they never change.
const (
	InLesson   Activity = "lesson"
	InDaily    Activity = "daily"
	InPractice Activity = "practice"
	InGame     Activity = "game"
)

// Attempt is one go at a step of a lesson, a puzzle or a game.
type Attempt struct {
	// ID is 0 until the attempt is saved.
	ID       int64
	Activity Activity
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
func (a *Attempt) IsPuzzle() bool { return a.Activity == InDaily || a.Activity == InPractice }

// Place is how far a learner is through one lesson.
type Place struct {
	Lesson string
	// Step is where to carry on. It is the zero Step once the end is reached.
	Step    Step
	Updated time.Time
	// Ended is when the end was last reached.
	Ended time.Time
	// Done stays true once every exercise is solved, even if the lesson grows.
	Done bool
}

// Slip is an illegal move or a wrong answer.
type Slip struct {
	At time.Time
	Fault
}

// Record is all that is known of one learner's work, oldest first. The zero
// Record is that of a newcomer.
type Record struct {
	Attempts []Attempt
	Slips    []Slip
	Places   []Place
}

// Place returns the place in a lesson, which is empty if it was never opened.
func (r *Record) Place(lesson string) Place {
	if i := slices.IndexFunc(r.Places, func(p Place) bool { return p.Lesson == lesson }); i >= 0 {
		return r.Places[i]
	}
	return Place{Lesson: lesson}
}

// SetPlace makes a place the latest.
func (r *Record) SetPlace(place Place) {
	r.Places = append(slices.DeleteFunc(r.Places, func(p Place) bool { return p.Lesson == place.Lesson }), place)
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
	return &Record{Attempts: slices.DeleteFunc(slices.Clone(r.Attempts), func(a Attempt) bool { return !a.Updated.After(t) })}
}
