package pgn

import (
	"fmt"

	"ficheall/rules"
)

// Code names what is wrong with a game.
type Code string

// The faults of a game. WrongSide is a move whose number gives it to the side that
// is not to move, and WrongNumber is one whose number is out of order.
const (
	BadTag            Code = "bad-tag"
	BadPosition       Code = "bad-position"
	BadMove           Code = "bad-move"
	WrongSide         Code = "wrong-side"
	WrongNumber       Code = "wrong-number"
	OtherVariant      Code = "other-variant"
	UnclosedComment   Code = "unclosed-comment"
	UnclosedVariation Code = "unclosed-variation"
	StrayBracket      Code = "stray-bracket"
	TooBig            Code = "too-big"
)

// Error is the first fault in a game. It holds no prose, so that it can be told
// in any language.
type Error struct {
	Line int
	Code Code
	// Text is the tag, FEN, move or bracket at fault, as the file has it.
	Text string
	// Position is where a move at fault was tried, and Verdict says why a BadMove is illegal.
	Position *rules.Position
	Verdict  rules.Verdict
	// Err is what [rules.ParseFEN] said of a BadPosition.
	Err error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s %q", e.Line, e.Code, e.Text) }

func (e *Error) Unwrap() error { return e.Err }
