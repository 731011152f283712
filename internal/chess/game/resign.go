package game

import "ficheall/rules"

// mateSearchPositions bounds the search of [mayMate].
const mateSearchPositions = 20_000

// mateTest is false only if no series of legal moves lets a side mate.
type mateTest func(start *rules.Position, side rules.Color) bool

// forfeitBy is for a side that resigns or runs out of time. It is a loss, or in chess a
// draw if the other side could never mate (Articles 5.1.2 and 6.9).
func (g *Game) forfeitBy(side rules.Color, canWin mateTest) Outcome {
	if g.match.Mini.IsSet() || canWin(g.now.board.Position(), side.Other()) {
		return lossFor(side)
	}
	return Drawn
}

func mayMateAtSight(p *rules.Position, side rules.Color) bool { return !p.CannotMate(side) }

// mayMate is a [mateTest] that searches, and so finds what the position alone does not
// show, such as a last piece that must be taken.
func mayMate(start *rules.Position, side rules.Color) bool {
	seen := map[uint64]bool{start.Hash(): true}
	for waiting := []rules.Position{*start}; len(waiting) > 0; waiting = waiting[1:] {
		p := &waiting[0]
		if p.CannotMate(side) {
			continue
		}
		if p.Turn() != side && p.IsCheckmate() || len(seen) > mateSearchPositions {
			return true
		}
		for _, m := range p.Moves() {
			next := p.Play(m)
			if hash := next.Hash(); !seen[hash] {
				seen[hash] = true
				waiting = append(waiting, next)
			}
		}
	}
	return false
}
