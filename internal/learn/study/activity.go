package study

import (
	"context"
	"time"

	"ficheall/internal/deadline"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/lessons"
	"ficheall/rules"
)

// patience is the longest that a learner waits for an answer to be judged.
const patience = 5 * time.Second * deadline.Slowness

// Activity is what a front end can put on a board: a [Run] or a [Game]. It is not
// safe for concurrent use.
type Activity interface {
	Learner() *Learner
	State() exercise.State
	// Commands lists those that are available now. A front end draws these and no others.
	Commands() []present.Command
	// Confirm returns what to ask before a key or a button gives a command, or nil if no
	// game is at stake. A command that is typed as a word is meant, and needs no question.
	Confirm(command present.Command) *present.Confirmation
	// Do takes one input, and saves it before it returns.
	Do(ctx context.Context, in exercise.Input)
	// Events are what came of the latest input.
	Events() []exercise.Event
	Screen(p present.Presenter) present.Screen
	// Resumed reports whether what is on screen was left part-way and taken up again.
	Resumed() bool
}

// Run is a lesson or a series of puzzles under way.
type Run interface {
	Activity
	// Exercise returns the step or puzzle on screen. Inputs go through Do.
	Exercise() *exercise.Exercise
	// UseLetters changes the letters in which moves are read and written.
	UseLetters(letters rules.Letters)

	// HasMore reports whether Next would find anything.
	HasMore() bool
	// Next goes on, solved or not, and reports whether there was more.
	Next() bool
	// Back goes to the step or puzzle before, if there is one.
	Back()
	// Bookmark names what is on screen: a step's number, or a puzzle's id.
	Bookmark() string
	// GoTo opens a bookmark, and stays put if there is no such thing. What was left
	// unsolved is as it was left, and anything else starts afresh.
	GoTo(bookmark string)
	// Trail has a stop for each step, or is nil if the run has no set length.
	Trail() []Stop

	// Done reports whether all of this go at a lesson, or the puzzle on screen, is solved.
	Done() bool
	// Advice returns a lesson to suggest on leaving, or nil.
	Advice() *lessons.Lesson
}

// Stop is one step on a run's trail.
type Stop struct {
	Current, Solved bool
	// Read is set for a page of reading that has been passed.
	Read bool
}

// commandsIf collects the commands that are available.
type commandsIf []present.Command

func (c *commandsIf) add(available bool, command present.Command) {
	if available {
		*c = append(*c, command)
	}
}
