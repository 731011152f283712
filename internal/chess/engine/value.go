// Package engine searches positions. It has the computer's seeded opponents, an analyst
// that gives scores and lines, an exact count of material won and lost, and tables for
// small endings. Its searches are bounded by nodes, so unless a context ends first, the
// same question always gets the same answer.
package engine

import "ficheall/rules"

// Value returns a piece's points as children learn them. A king has none.
func Value(k rules.Kind) int { return points[k&7] }

var points = [8]int{rules.Pawn: 1, rules.Knight: 3, rules.Bishop: 3, rules.Rook: 5, rules.Queen: 9}

// Balance returns one side's points minus the other's.
func Balance(p *rules.Position, side rules.Color) int {
	balance := 0
	for k := rules.Pawn; k < rules.King; k++ {
		balance += Value(k) * (p.Pieces(side, k).Count() - p.Pieces(side.Other(), k).Count())
	}
	return balance
}

// Spoils returns the points that a move takes or gains by promotion.
func Spoils(p *rules.Position, m rules.Move) int {
	gain := Value(p.At(p.Captured(m)).Kind())
	if k := m.Promotion(); k != rules.NoKind {
		gain += Value(k) - Value(rules.Pawn)
	}
	return gain
}

// Exchange estimates a move's profit once both sides have taken on its target
// for as long as that pays, cheapest piece first. It does not see pins.
func Exchange(p *rules.Position, m rules.Move) int {
	mover := max(p.At(m.From()).Kind(), m.Promotion())
	return Spoils(p, m) - retake(p, p.Turn().Other(), m.To(), mover, p.Occupied()&^m.From().Bitboard())
}

func retake(p *rules.Position, side rules.Color, s rules.Square, victim rules.Kind, occupied rules.Bitboard) int {
	for k := rules.Pawn; k <= rules.King; k++ {
		pieces := p.Pieces(side, k) & occupied &^ s.Bitboard()
		if pieces == 0 {
			continue
		}
		pieces &= rules.Attacks(rules.NewPiece(side.Other(), k), s, occupied)
		if pieces == 0 {
			continue
		}
		if victim == rules.King {
			return MateGain
		}
		return max(Value(victim)-retake(p, side.Other(), s, k, occupied&^pieces.First().Bitboard()), 0)
	}
	return 0
}

// captureRank puts the biggest victim first, and then the smallest attacker. It
// is 0 for a quiet move.
func captureRank(p *rules.Position, m rules.Move) int {
	gain := Spoils(p, m)
	if gain == 0 {
		return 0
	}
	return 8*gain - int(p.At(m.From()).Kind())
}

// bringBest swaps the highest ranked of the moves from i on into place i. Most
// nodes are cut off after a move or two, so this beats sorting.
func bringBest(moves []rules.Move, ranks []int, i int) {
	best := i
	for j := i + 1; j < len(moves); j++ {
		if ranks[j] > ranks[best] {
			best = j
		}
	}
	moves[i], moves[best] = moves[best], moves[i]
	ranks[i], ranks[best] = ranks[best], ranks[i]
}
