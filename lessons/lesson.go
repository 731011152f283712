// Package lessons reads lesson files. Most steps state a goal: par and solutions are
// computed, so every move that meets the goal is right. A Tree step states its own answers.
// docs/users/packs.md is the reference for the format.
package lessons

import (
	"ficheall/puzzles"
	"ficheall/rules"
)

// Text is Markdown in Irish and English. In a teacher's pack either may be empty.
type Text = puzzles.Text

// Fault is one thing wrong with a file.
type Fault = puzzles.Fault

// Lesson is a titled list of steps.
type Lesson struct {
	ID    string
	Title Text
	// Unit is the part of the course that it belongs to, or 0 for none.
	Unit  int
	Notes Notes
	Steps []Step
	// File is where it was read from, and FileLine the line of its id.
	File     string
	FileLine int
}

// Notes are for the teacher.
type Notes struct {
	Aim, Activity Text
	// Words are the new Irish terms.
	Words []string
}

// Exercises counts the steps that ask something of the learner.
func (l *Lesson) Exercises() int {
	count := 0
	for i := range l.Steps {
		if l.Steps[i].Kind != Reading {
			count++
		}
	}
	return count
}

// Kind is what a step asks.
type Kind string

// The kinds of step.
const (
	Reading Kind = "read"
	Stars   Kind = "stars"
	Capture Kind = "capture"
	Reach   Kind = "reach"
	Square  Kind = "square"
	SetUp   Kind = "setup"
	Move    Kind = "move"
	Mate    Kind = "mate"
	Play    Kind = "play"
	Choice  Kind = "choice"
	Legal   Kind = "legal"
	Follow  Kind = "follow"
	Write   Kind = "write"
	Tree    Kind = "tree"
)

// Step is one screen of a lesson. Which fields count depends on its kind.
type Step struct {
	Kind     Kind
	FileLine int
	// Done is said once the step is solved.
	Text, Hint, Done Text

	// Position is nil for a step without a board. Before is played from it first.
	Position *rules.Position
	Before   []rules.Move
	// View is the side at the bottom of the board.
	View  rules.Color
	Marks rules.Bitboard
	Stars rules.Bitboard
	// Arrows are drawn until the learner moves.
	Arrows []Arrow
	// Piece is the square of the piece whose moves are shown or asked for.
	Piece rules.Square

	// Goals must all be met.
	Goals []Goal
	// Target and Squares are what the goals are about.
	Target  rules.Square
	Squares rules.Bitboard
	// All asks for every square that meets the goal, rather than any one.
	All bool
	// Safe forbids stopping where a piece can be taken.
	Safe bool
	// Gain is the points to win; Becomes is the piece to promote to.
	Gain    int
	Becomes rules.Kind
	// Moves is the length of a mate, or the limit of a game.
	Moves int
	// Level is the computer's strength, or 0 for its best.
	Level int
	// NoEnPassant leaves that capture out of a game.
	NoEnPassant bool

	// Move is the move to judge, follow or write, in Letters if they are set.
	Move    rules.Move
	Letters *rules.Letters
	Place   []Placement
	Options []Option
	// Answers are in the order of the file, so each comes after the one that leads to it.
	Answers []Answer
}

// Game returns the step's board with its earlier moves played, or nil if it has none.
func (s *Step) Game() *rules.Game {
	if s.Position == nil {
		return nil
	}
	start := *s.Position
	if s.NoEnPassant {
		start = start.WithoutEnPassant()
	}
	game := rules.NewGame(start)
	for _, m := range s.Before {
		if game.Play(m) != nil {
			break
		}
	}
	return game
}

// Placement is a piece and a square where it belongs.
type Placement struct {
	Piece  rules.Piece
	Square rules.Square
}

// Option is one answer to a multiple choice.
type Option struct {
	// Why is said when it is chosen.
	Text, Why Text
	Right     bool
}
