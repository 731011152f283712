package engine

import (
	"sync"

	"ficheall/rules"
)

// pawnTable is king and pawn against king, with the pawn White's. For each square of the
// pawn and of its king, it holds the squares of the bare king on which White wins.
type pawnTable struct {
	// won has White to move, and lost the bare king.
	won, lost [64][64]rules.Bitboard
}

const (
	secondRank  = 1
	seventhRank = 6
	oneRank     = 8
)

var pawnEndings = sync.OnceValue(buildPawnTable)

// buildPawnTable starts with the pawn nearest to promoting, since a pawn never goes back.
func buildPawnTable() *pawnTable {
	t := &pawnTable{}
	for pawn := rules.SquareAt(7, seventhRank); pawn.Rank() >= secondRank; pawn-- {
		for growing := true; growing; {
			growing = false
			for king := range (^pawn.Bitboard()).All() {
				won := t.canReach(pawn, king)
				growing = growing || won != t.won[pawn][king]
				t.won[pawn][king] = won
				t.lost[pawn][king] = cornered(rules.Pawn, pawn, king, won)
			}
		}
	}
	return t
}

// canReach returns where the bare king has lost after some move of White's.
func (t *pawnTable) canReach(pawn, king rules.Square) (squares rules.Bitboard) {
	for to := range (around(king.Bitboard()) &^ pawn.Bitboard()).All() {
		squares |= t.lost[pawn][to]
	}
	switch ahead := pawn + oneRank; {
	case ahead == king:
	case pawn.Rank() == seventhRank:
		// A queen or a rook that is still there on White's next move always wins.
		kept := ^ahead.Bitboard()
		squares |= cornered(rules.Queen, ahead, king, kept) | cornered(rules.Rook, ahead, king, kept)
	case pawn.Rank() == secondRank && ahead+oneRank != king:
		squares |= t.lost[ahead][king] | t.lost[ahead+oneRank][king]&^ahead.Bitboard()
	default:
		squares |= t.lost[ahead][king]
	}
	return squares &^ (guarded(rules.Pawn, pawn, king) | pawn.Bitboard() | king.Bitboard())
}

func guarded(k rules.Kind, piece, king rules.Square) rules.Bitboard {
	return around(king.Bitboard()) | rules.Attacks(rules.NewPiece(rules.White, k), piece, king.Bitboard())
}

// cornered returns where the bare king is mated, or has only moves into won.
func cornered(k rules.Kind, piece, king rules.Square, won rules.Bitboard) rules.Bitboard {
	attacked := guarded(k, piece, king)
	escapes := ^(attacked | won)
	notStalemated := attacked | around(^attacked)
	return notStalemated &^ (around(escapes) | piece.Bitboard() | king.Bitboard() | around(king.Bitboard()))
}

// pawnWins reports whether the side with the pawn wins a position of king and pawn against king.
func pawnWins(p *rules.Position, strong rules.Color) bool {
	pawn, king := fromSide(strong, p.Pieces(strong, rules.Pawn).First()), fromSide(strong, p.King(strong))
	bare := fromSide(strong, p.King(strong.Other()))
	if p.Turn() == strong {
		return pawnEndings().won[pawn][king].Has(bare)
	}
	return pawnEndings().lost[pawn][king].Has(bare)
}
