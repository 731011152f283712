package drill

import (
	"math/rand/v2"
	"slices"

	"ficheall/rules"
)

// Sets of squares, the same from either side.
const (
	anywhere  = ^rules.Bitboard(0)
	firstRank = rules.Bitboard(0xff)
	firstFile = rules.Bitboard(0x0101010101010101)
	inside    = rules.Bitboard(0x007e7e7e7e7e7e00)
	edge      = anywhere &^ inside
)

// Kinds to draw from.
var (
	minors   = []rules.Kind{rules.Knight, rules.Bishop}
	officers = []rules.Kind{rules.Knight, rules.Bishop, rules.Rook}
	anyPiece = []rules.Kind{rules.Pawn, rules.Knight, rules.Bishop, rules.Rook, rules.Queen}
)

// sketch is a board on which pieces are being put by lot. Once a piece has found no room
// the sketch is spoilt, and gives no position.
type sketch struct {
	lot      *rand.Rand
	us, them rules.Color
	board    rules.Board
	occupied rules.Bitboard
	// keptClear are empty squares on which no piece may be put.
	keptClear rules.Bitboard
	isSpoilt  bool
	// knowsCastling lets a king and a rook stand on their home squares.
	knowsCastling bool
}

func newSketch(lot *rand.Rand, us rules.Color) *sketch {
	return &sketch{lot: lot, us: us, them: us.Other()}
}

// sideFrom gives White two times in three, since a child's own board faces that way.
func sideFrom(lot *rand.Rand) rules.Color {
	return oneOf(lot, rules.White, rules.White, rules.Black)
}

func oneOf[T any](lot *rand.Rand, choices ...T) T { return choices[lot.IntN(len(choices))] }

// between draws a number from least to most.
func (s *sketch) between(least, most int) int { return least + s.lot.IntN(most-least+1) }

func (s *sketch) kind(kinds ...rules.Kind) rules.Kind { return oneOf(s.lot, kinds...) }

// ranks are counted from 1, from a side's own end of the board.
func ranks(side rules.Color, from, to int) (set rules.Bitboard) {
	for rank := from; rank <= to; rank++ {
		set |= firstRank << (8 * squareOf(side, 0, rank).Rank())
	}
	return set
}

// squareOf takes a file from 0, and a rank as [ranks] counts it.
func squareOf(side rules.Color, file, rank int) rules.Square {
	if side == rules.Black {
		return rules.SquareAt(file, 8-rank)
	}
	return rules.SquareAt(file, rank-1)
}

// within returns the squares up to some king's moves away.
func within(steps int, centre rules.Square) (set rules.Bitboard) {
	for s := range rules.NoSquare {
		if s.Distance(centre) <= steps {
			set |= s.Bitboard()
		}
	}
	return set
}

// empty draws one of some squares that is free.
func (s *sketch) empty(among rules.Bitboard) rules.Square {
	free := among &^ s.occupied &^ s.keptClear
	if free == 0 {
		s.isSpoilt = true
		return rules.SquareAt(0, 0)
	}
	for range s.lot.IntN(free.Count()) {
		free &^= free.First().Bitboard()
	}
	return free.First()
}

// reserve draws a free square, and keeps it free.
func (s *sketch) reserve(among rules.Bitboard) rules.Square {
	square := s.empty(among)
	s.keptClear |= square.Bitboard()
	return square
}

// put keeps a pawn short of the seventh rank, from which its promotion would be all that mattered.
func (s *sketch) put(side rules.Color, kind rules.Kind, among rules.Bitboard) rules.Square {
	if kind == rules.Pawn {
		among &= ranks(side, 2, 6)
	}
	return s.set(side, kind, s.empty(among))
}

func (s *sketch) set(side rules.Color, kind rules.Kind, square rules.Square) rules.Square {
	s.isSpoilt = s.isSpoilt || s.occupied.Has(square)
	s.board[square] = rules.NewPiece(side, kind)
	s.occupied |= square.Bitboard()
	return square
}

// scatter puts so many pieces of a side anywhere.
func (s *sketch) scatter(side rules.Color, count int, kinds ...rules.Kind) {
	for range count {
		s.put(side, s.kind(kinds...), anywhere)
	}
}

// sight is what a piece attacks, or would attack from a square.
func (s *sketch) sight(side rules.Color, kind rules.Kind, from rules.Square) rules.Bitboard {
	return rules.Attacks(rules.NewPiece(side, kind), from, s.occupied)
}

// aim puts a piece where it attacks or guards a square, and keeps the line between them clear.
func (s *sketch) aim(side rules.Color, kind rules.Kind, at rules.Square) rules.Square {
	from := s.put(side, kind, s.sight(side.Other(), kind, at))
	s.keptClear |= rules.Between(from, at)
	return from
}

// position reports false unless the sketch is legal, could come from a set of pieces, and
// allows no castling before that is known.
func (s *sketch) position(turn rules.Color) (*rules.Position, bool) {
	if s.isSpoilt {
		return nil, false
	}
	p, err := rules.NewPosition(s.board, turn)
	if err != nil {
		return nil, false
	}
	fits := func(side rules.Color) bool { return isFromOneSet(&p, side) && (s.knowsCastling || !isAtHome(&p, side)) }
	return &p, fits(s.us) && fits(s.them)
}

func isFromOneSet(p *rules.Position, side rules.Color) bool {
	bishops := slices.Collect(p.Pieces(side, rules.Bishop).All())
	if len(bishops) > 2 || len(bishops) == 2 && bishops[0].IsLight() == bishops[1].IsLight() {
		return false
	}
	return p.Pieces(side, rules.Queen).Count() <= 1 && p.Pieces(side, rules.Rook).Count() <= 2 && p.Pieces(side, rules.Knight).Count() <= 2
}

// The files of the king and the rooks at the start of a game.
const queensRookFile, kingFile, kingsRookFile = 0, 4, 7

func isAtHome(p *rules.Position, side rules.Color) bool {
	corners := squareOf(side, queensRookFile, 1).Bitboard() | squareOf(side, kingsRookFile, 1).Bitboard()
	return p.King(side) == squareOf(side, kingFile, 1) && p.Pieces(side, rules.Rook)&corners != 0
}
