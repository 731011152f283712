package engine

import (
	"sync"

	"ficheall/rules"
)

var (
	queenTable = sync.OnceValue(func() *table { return buildTable(rules.Queen, false) })
	rookTable  = sync.OnceValue(func() *table { return buildTable(rules.Rook, false) })
	rooksTable = sync.OnceValue(func() *table { return buildTable(rules.Rook, true) })
)

// MateIn covers a queen, a rook or two rooks, with their king, against a bare
// king, with either side to move. It returns the strong side's moves to mate: 0
// if it is mate already, and -1 for a draw. It leaves out castling and the
// fifty-move rule.
func MateIn(p *rules.Position) (moves int, covered bool) {
	t, strong := tableFor(p)
	if t == nil {
		return 0, false
	}
	if p.Turn() == strong {
		pieces := p.Side(strong) &^ p.Pieces(strong, rules.King)
		a := army{king: p.King(strong), first: pieces.First(), second: pieces.First()}
		if rest := pieces & (pieces - 1); rest != 0 {
			a.second = rest.First()
		}
		return t().movesToMate(a, p.King(strong.Other())), true
	}
	if p.IsStalemate() {
		return -1, true
	}
	for _, m := range p.Moves() {
		after := mateAfter(p, m)
		if after < 0 {
			return -1, true
		}
		moves = max(moves, after)
	}
	return moves, true
}

// TableMove returns the fastest mate or the best defence where [MateIn] covers
// the position and there is a move. The bare king takes a loose piece if it can.
func TableMove(p *rules.Position) (rules.Move, bool) {
	t, strong := tableFor(p)
	if t == nil {
		return rules.NoMove, false
	}
	best, bestRank := rules.NoMove, -unbounded
	for _, m := range p.Moves() {
		length := mateAfter(p, m)
		if length < 0 {
			length = maxPly
		}
		next := p.Play(m)
		// Between equals, hem the king in; or keep it in the middle.
		rank := -100*length - next.CountMoves()
		if p.Turn() != strong {
			rank = 10_000*Spoils(p, m) + 100*length + centrality(m.To())
		}
		if rank > bestRank {
			best, bestRank = m, rank
		}
	}
	return best, best != rules.NoMove
}

func mateAfter(p *rules.Position, m rules.Move) int {
	next := p.Play(m)
	if moves, covered := MateIn(&next); covered {
		return moves
	}
	return -1
}

func tableFor(p *rules.Position) (t func() *table, strong rules.Color) {
	strong = strongSide(p)
	if p.IsTeaching() || p.Side(strong.Other()).Count() != 1 {
		return nil, strong
	}
	switch pieces := p.Side(strong) &^ p.Pieces(strong, rules.King); {
	case pieces.Count() == 1 && pieces == p.Pieces(strong, rules.Queen):
		return queenTable, strong
	case pieces.Count() == 1 && pieces == p.Pieces(strong, rules.Rook):
		return rookTable, strong
	case pieces.Count() == 2 && pieces == p.Pieces(strong, rules.Rook):
		return rooksTable, strong
	}
	return nil, strong
}
