package exercise

import "ficheall/rules"

// Action is what the learner does.
type Action uint8

// The actions.
const (
	Type Action = iota // Input.Text, not yet understood
	Move
	Pick
	Choose
	Hint
	Undo
	Reset
	Reveal
	Resign
	OfferDraw
)

// Input is one thing that the learner does.
type Input struct {
	Action Action
	Text   string
	Move   rules.Move
	Square rules.Square
	// Option counts from 0.
	Option int
}

// Typed is a line from the keyboard.
func Typed(text string) Input { return Input{Action: Type, Text: text} }

// Moved is a piece taken from one square to another, legally or not.
func Moved(m rules.Move) Input { return Input{Action: Move, Move: m} }

// Picked is a square pointed at.
func Picked(s rules.Square) Input { return Input{Action: Pick, Square: s} }

// Chose is one of the options.
func Chose(option int) Input { return Input{Action: Choose, Option: option} }
