package engine

import (
	"slices"

	"ficheall/rules"
)

// Pressing returns the move that asks most of the defender in a small ending that is drawn.
// A search finds all such moves equal, and would as soon give its last pawn away.
func Pressing(g *rules.Game) (m rules.Move, covered bool) {
	p := g.Position()
	result, exact := Ending(p)
	if !exact || result != Drawn || !p.HasMove() {
		return rules.NoMove, false
	}
	seen := reversiblePath(g)
	return slices.MaxFunc(p.Moves(), func(a, b rules.Move) int {
		return slices.Compare(pressure(p, a, seen), pressure(p, b, seen))
	}), true
}

// pressure ranks a move by several measures, of which the first counts most.
func pressure(p *rules.Position, m rules.Move, seen []uint64) []int {
	const percent = 100
	next := p.Play(m)
	theirs, _ := Ending(&next)
	replies := next.Moves()
	losing := 0
	for _, reply := range replies {
		if result, _ := Ending(new(next.Play(reply))); result == Won {
			losing++
		}
	}
	isNew := 1
	if slices.Contains(seen, next.Hash()) {
		isNew = 0
	}
	strays := 0
	for piece := range next.Side(p.Turn()).All() {
		strays = max(strays, piece.Distance(next.King(p.Turn())))
	}
	advance := fromSide(p.Turn(), m.To()).Rank()
	return []int{-int(theirs), -strays, isNew, percent * losing / max(len(replies), 1), advance}
}
