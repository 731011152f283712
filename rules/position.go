package rules

import "math/bits"

// Position is the state of a game at one moment. Get one from [Start],
// [ParseFEN] or [NewPosition]. No method changes it, and it is cheap to copy.
type Position struct {
	kinds     [7]Bitboard // indexed by Kind; the first is unused
	colors    [2]Bitboard
	board     Board
	castling  Bitboard // the corners whose rooks may still castle
	halfMoves int32
	fullMoves int32
	turn      Color
	// enPassant is set after every double step, legal capture or not, so that a
	// capture which exposes the king can be told from one that comes too late.
	enPassant Square
	// lacksEnPassant is a rule of a mini-game. No FEN records it.
	lacksEnPassant bool
}

// Turn returns the side to move.
func (p *Position) Turn() Color { return p.turn }

// Board returns the pieces as they stand.
func (p *Position) Board() Board { return p.board }

// At returns the piece on a square, or NoPiece.
func (p *Position) At(s Square) Piece {
	if s >= NoSquare {
		return NoPiece
	}
	return p.board[s]
}

// Pieces returns the squares of one side's pieces of one kind.
func (p *Position) Pieces(c Color, k Kind) Bitboard { return p.colors[c&1] & p.kinds[k] }

// Side returns the squares of all of one side's pieces.
func (p *Position) Side(c Color) Bitboard { return p.colors[c&1] }

// Occupied returns the squares of all the pieces.
func (p *Position) Occupied() Bitboard { return p.colors[White] | p.colors[Black] }

// King returns the square of a side's king, or NoSquare if it has none.
func (p *Position) King(c Color) Square { return (p.colors[c&1] & p.kinds[King]).First() }

// MoveNumber returns the number of the coming move, from 1.
func (p *Position) MoveNumber() int { return int(p.fullMoves) }

// HalfMoveClock counts both sides' moves since the last capture or pawn move.
func (p *Position) HalfMoveClock() int { return int(p.halfMoves) }

// IsTeaching reports whether either king is missing.
func (p *Position) IsTeaching() bool { return !p.kinds[King].several() }

// Attackers returns the pieces of one side that attack a square. A pinned piece
// still attacks.
func (p *Position) Attackers(by Color, s Square) Bitboard {
	if s >= NoSquare {
		return 0
	}
	return p.attackers(by, s, p.Occupied())
}

func (p *Position) attackers(by Color, s Square, occupied Bitboard) Bitboard {
	s &= 63
	side := p.colors[by&1]
	found := pawnAttacks[by.Other()&1][s]&p.kinds[Pawn] | knightAttacks[s]&p.kinds[Knight] | kingAttacks[s]&p.kinds[King]
	if sliders := side & bishopRays[s] & (p.kinds[Bishop] | p.kinds[Queen]); sliders != 0 {
		found |= bishopAttacks(s, occupied) & sliders
	}
	if sliders := side & rookRays[s] & (p.kinds[Rook] | p.kinds[Queen]); sliders != 0 {
		found |= rookAttacks(s, occupied) & sliders
	}
	return found & side
}

// Checkers returns the pieces that give check to the side to move.
func (p *Position) Checkers() Bitboard { return p.Attackers(p.turn.Other(), p.King(p.turn)) }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.Checkers() != 0 }

// IsCheckmate reports whether the side to move is checkmated.
func (p *Position) IsCheckmate() bool { return p.InCheck() && !p.HasMove() }

// IsStalemate reports whether the side to move is stalemated.
func (p *Position) IsStalemate() bool { return !p.IsTeaching() && !p.InCheck() && !p.HasMove() }

// Hash is equal for positions that are the same under the repetition rule. Its
// value may change between releases, so do not store it.
func (p *Position) Hash() uint64 {
	k := &p.kinds
	state := p.castling | Bitboard(p.turn)<<8 | Bitboard(p.legalEnPassant())<<16
	// Three overlapping unions tell the six kinds apart.
	a := fold(uint64(k[Pawn]|k[Bishop]|k[Queen])^0x9e3779b97f4a7c15, uint64(k[Knight]|k[Bishop]|k[King])^0xc2b2ae3d27d4eb4f)
	b := fold(uint64(k[Rook]|k[Queen]|k[King])^0x94d049bb133111eb, uint64(p.colors[White])^0xbf58476d1ce4e5b9)
	return fold(fold(a^uint64(state), 0xd6e8feb86659fd93)^b, 0xa0761d6478bd642f)
}

func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

// repeats is the exact test behind Hash.
func (p *Position) repeats(q *Position) bool {
	return p.board == q.board && p.turn == q.turn && p.castling == q.castling && p.legalEnPassant() == q.legalEnPassant()
}
