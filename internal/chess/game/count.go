package game

import (
	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// WinningLead is how many points ahead a side must be to win when the pieces are counted.
const WinningLead = 3

// CountPieces adds up each side's points, as the course teaches them.
func CountPieces(board rules.Board) (white, black int) {
	var points [2]int
	for _, piece := range board {
		if piece != rules.NoPiece {
			points[piece.Color()] += engine.Value(piece.Kind())
		}
	}
	return points[rules.White], points[rules.Black]
}

// ByCount decides a game that is unfinished at the bell.
func ByCount(white, black int) Outcome {
	switch {
	case white-black >= WinningLead:
		return WhiteWon
	case black-white >= WinningLead:
		return BlackWon
	}
	return Drawn
}
