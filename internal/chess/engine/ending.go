package engine

import "ficheall/rules"

// Result is how a game ends with best play, for the side to move.
type Result int

// The results, from worst to best.
const (
	Lost Result = iota - 1
	Drawn
	Won
)

// tablePieces is the size, kings included, up to which every ending is exact.
const tablePieces = 3

// Ending gives the exact result of a position of three pieces or fewer, and of one in
// which nobody can mate or the game is over. It leaves out the fifty-move rule.
func Ending(p *rules.Position) (result Result, covered bool) {
	switch {
	case p.IsCheckmate():
		return Lost, true
	case p.IsStalemate() || p.IsDead():
		return Drawn, true
	case p.IsTeaching() || p.Occupied().Count() > tablePieces:
		return Drawn, false
	}
	strong := strongSide(p)
	switch {
	case !strongSideWins(p, strong):
		return Drawn, true
	case p.Turn() == strong:
		return Won, true
	}
	return Lost, true
}

// strongSide is the one that has more than a king, where the other has not.
func strongSide(p *rules.Position) rules.Color {
	if p.Side(rules.White).Count() == 1 {
		return rules.Black
	}
	return rules.White
}

func strongSideWins(p *rules.Position, strong rules.Color) bool {
	if p.Pieces(strong, rules.Pawn) != 0 {
		return pawnWins(p, strong)
	}
	moves, _ := MateIn(p)
	return moves >= 0
}

// A won pawn ending is worth nearly a queen, and more as the pawn goes on.
const (
	wonPawnEnding = 700
	perRankGained = 25
)

// evaluateKnowingly is evaluate, but exact for king and pawn against king.
func evaluateKnowingly(p *rules.Position) int {
	if p.Occupied().Count() != tablePieces || p.IsTeaching() {
		return evaluate(p)
	}
	strong := strongSide(p)
	pawn := p.Pieces(strong, rules.Pawn)
	if pawn == 0 {
		return evaluate(p)
	}
	if !pawnWins(p, strong) {
		return 0
	}
	worth := wonPawnEnding + perRankGained*fromSide(strong, pawn.First()).Rank()
	if p.Turn() != strong {
		return -worth
	}
	return worth
}
