// Package plan reads a teacher's plan for the year, week by week. A week names its
// lessons, drills and words, and whoever has the library looks them up.
package plan

import (
	"slices"

	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/rules"
)

// Plan is weeks in order, numbered from 1.
type Plan []*Week

// Week is what a class does in one week. Its longer texts are Markdown.
type Week struct {
	Number, Term int
	Title, Aim   lessons.Text
	// Show is for the whiteboard, and Say is what the teacher says there.
	Show Activity
	Say  lessons.Text
	Work Work
	// Game is for real boards.
	Game Activity
	// Words are terms of the glossary.
	Words            []tomlfile.Item
	Social, Homework lessons.Text
	File             string
	FileLine         int
}

// Activity is something to do at a board.
type Activity struct {
	// Title is only for a game.
	Title, Text lessons.Text
	// Position is nil if there is no diagram.
	Position *rules.Position
	Marks    rules.Bitboard
	Arrows   []lessons.Arrow
}

// Work is what a week sets for the pupils. Each item is an id.
type Work struct {
	Lessons, Drills, Themes, Puzzles []tomlfile.Item
	// Mate is the length of the mates to solve, or 0 for none.
	Mate int
	// Count is how many of each drill, of each theme and of the mates. It is 0 for the usual number.
	Count int
}

// Week returns the week with a number, or nil.
func (p Plan) Week(number int) *Week {
	if at := slices.IndexFunc(p, func(w *Week) bool { return w.Number == number }); at >= 0 {
		return p[at]
	}
	return nil
}

// Terms returns the number of the last term.
func (p Plan) Terms() int {
	if len(p) == 0 {
		return 0
	}
	return p[len(p)-1].Term
}

// Term returns the weeks of a term.
func (p Plan) Term(number int) Plan {
	return slices.DeleteFunc(slices.Clone(p), func(w *Week) bool { return w.Term != number })
}
