// Package starrace is a mini-game for any pieces. The sides move in turn, and a piece
// that stops on a star collects it. A side wins with more than half of the stars, or by
// leaving the other with no piece, or by checkmate.
package starrace

import "ficheall/rules"

// Race is how a game stands.
type Race struct {
	Position rules.Position
	// Left are the stars that nobody has collected.
	Left rules.Bitboard
	// Collected counts the stars of each [rules.Color].
	Collected [2]int
}

// ToWin is the fewest stars that are more than half of them all.
func (r *Race) ToWin() int {
	all := r.Left.Count() + r.Collected[rules.White] + r.Collected[rules.Black]
	return all/2 + 1
}

// Play returns the race after a legal move.
func (r *Race) Play(m rules.Move) Race {
	next := Race{Position: r.Position.Play(m), Left: r.Left &^ m.To().Bitboard(), Collected: r.Collected}
	if r.Left.Has(m.To()) {
		next.Collected[r.Position.Turn()]++
	}
	return next
}

// HasWon reports whether a side has won.
func (r *Race) HasWon(side rules.Color) bool {
	p := &r.Position
	return r.Collected[side] >= r.ToWin() || p.Side(side.Other()) == 0 || p.Turn() != side && p.IsCheckmate()
}
