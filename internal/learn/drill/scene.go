package drill

import "ficheall/rules"

// This file puts on a sketch what makes it look like a game: kings, and some pawns.

// kings puts whichever of them is still missing near its own end of the board.
func (s *sketch) kings() {
	for _, side := range []rules.Color{s.us, s.them} {
		if !s.has(rules.NewPiece(side, rules.King), anywhere) {
			s.put(side, rules.King, ranks(side, 1, 2))
		}
	}
}

func (s *sketch) has(piece rules.Piece, among rules.Bitboard) bool {
	for square := range (among & s.occupied).All() {
		if s.board[square] == piece {
			return true
		}
	}
	return false
}

// pawns gives each side some more, in its own half and never two on a file.
func (s *sketch) pawns(each int) {
	for _, side := range []rules.Color{s.us, s.them} {
		for range each {
			s.put(side, rules.Pawn, ranks(side, 2, s.between(2, 4))&s.filesWithoutPawn(side))
		}
	}
}

func (s *sketch) filesWithoutPawn(side rules.Color) (files rules.Bitboard) {
	for file := range 8 {
		if !s.has(rules.NewPiece(side, rules.Pawn), firstFile<<file) {
			files |= firstFile << file
		}
	}
	return files
}

// castledKing puts a king in a corner of its first rank, behind some pawns. So many of them have taken a step.
func (s *sketch) castledKing(side rules.Color, stepped int) rules.Square {
	file := oneOf(s.lot, 1, 6, 6)
	king := s.set(side, rules.King, squareOf(side, file, 1))
	for i, offset := range s.lot.Perm(3) {
		rank := 2
		if i < stepped {
			rank = 3
		}
		s.set(side, rules.Pawn, squareOf(side, file-1+offset, rank))
	}
	return king
}

// corneredKing puts a king on the edge, with the other king close by and some enemy pieces.
func (s *sketch) corneredKing(side rules.Color, hunters ...rules.Kind) rules.Square {
	king := s.put(side, rules.King, edge)
	s.put(side.Other(), rules.King, within(s.between(2, 4), king)&^within(1, king))
	for _, kind := range hunters {
		s.put(side.Other(), kind, anywhere)
	}
	return king
}

// matingForce is enough to give checkmate with.
func (s *sketch) matingForce() []rules.Kind {
	return oneOf(s.lot,
		[]rules.Kind{rules.Queen}, []rules.Kind{rules.Rook}, []rules.Kind{rules.Rook, rules.Rook},
		[]rules.Kind{rules.Queen, s.kind(officers...)}, []rules.Kind{rules.Rook, s.kind(minors...)},
	)
}
