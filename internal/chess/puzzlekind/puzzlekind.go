// Package puzzlekind says what a puzzle asks for: a mate of some length, or a tactic.
// Files, flags and JSON write that as a number, in which 0 is a tactic. This is the
// one place that knows it.
package puzzlekind

import "ficheall/puzzles"

// Kind is a sort of puzzle. The zero Kind is [Any].
type Kind struct {
	chosen bool
	moves  int
	// ofAnyLength is set only in [AnyMate].
	ofAnyLength bool
}

var (
	// Any stands for every kind, where puzzles are being chosen.
	Any = Kind{}
	// AnyMate stands for mates of every length, where puzzles are being chosen.
	AnyMate = Kind{ofAnyLength: true}
	// Tactic is a puzzle that has a line, which wins something or keeps something safe.
	Tactic = Kind{chosen: true}
)

// MateIn is a puzzle that is solved by forcing mate within one or more moves.
func MateIn(moves int) Kind { return Numbered(moves) }

// Numbered returns the kind that a file, a flag or a form writes as a number.
func Numbered(number int) Kind { return Kind{chosen: true, moves: number} }

// Of returns a puzzle's kind.
func Of(puzzle *puzzles.Puzzle) Kind { return Numbered(puzzle.Mate) }

// Number is the opposite of [Numbered].
func (k Kind) Number() int { return k.moves }

// IsMate reports whether the kind is a mate of some length.
func (k Kind) IsMate() bool { return k.moves > 0 }

// Includes reports whether a kind that was asked for is met by another.
func (k Kind) Includes(other Kind) bool {
	return k == Any || k == other || k == AnyMate && other.IsMate()
}
