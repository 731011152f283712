// Package puzzlekind says what a puzzle asks for: a mate of some length, a tactic or a capture.
// Files, flags and JSON write that as a number, in which 0 is a tactic. This is the
// one place that knows it.
package puzzlekind

import (
	"strings"

	"ficheall/puzzles"
)

// Kind is a sort of puzzle. The zero Kind is [Any].
type Kind struct {
	chosen bool
	moves  int
	// ofAnyLength is set only in [AnyMate].
	ofAnyLength bool
	// isCapture is set only in [Capture].
	isCapture bool
}

var (
	// Any stands for every kind, where puzzles are being chosen.
	Any = Kind{}
	// AnyMate stands for mates of every length, where puzzles are being chosen.
	AnyMate = Kind{ofAnyLength: true}
	// Tactic is a puzzle that has a line, which wins something or keeps something safe.
	Tactic = Kind{chosen: true}
	// Capture is a beginner's daily puzzle, which any capture solves. It is written as a
	// tactic is, and only the bank has any.
	Capture = Kind{chosen: true, isCapture: true}
)

// MateIn is a puzzle that is solved by forcing mate within one or more moves.
func MateIn(moves int) Kind { return Numbered(moves) }

// Numbered returns the kind that a file, a flag or a form writes as a number.
func Numbered(number int) Kind { return Kind{chosen: true, moves: number} }

// Of returns a puzzle's kind.
func Of(puzzle *puzzles.Puzzle) Kind {
	if strings.HasPrefix(puzzle.File, BankFolder+captureSeries+"-") && OfBuiltInID(puzzle.ID) == Capture {
		return Capture
	}
	return Numbered(puzzle.Mate)
}

// Number is the opposite of [Numbered].
func (k Kind) Number() int { return k.moves }

// IsMate reports whether the kind is a mate of some length.
func (k Kind) IsMate() bool { return k.moves > 0 }

// Includes reports whether a kind that was asked for is met by another.
func (k Kind) Includes(other Kind) bool {
	return k == Any || k == other || k == AnyMate && other.IsMate()
}
