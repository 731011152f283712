package rules

// Play returns the position after a move. It does not judge the move: give it
// one from [Position.Moves] or a legal [Verdict], or use [Game.Play].
func (p *Position) Play(m Move) Position {
	next := *p
	next.apply(m)
	return next
}

// Pass returns the position with the other side to move and nothing else moved.
func (p *Position) Pass() Position {
	next := *p
	next.endTurn()
	return next
}

// WithoutEnPassant returns the position in a mini-game that has no capture en passant,
// now or after any later move.
func (p *Position) WithoutEnPassant() Position {
	plain := *p
	plain.enPassant, plain.lacksEnPassant = NoSquare, true
	return plain
}

// Captured returns the square of the piece that a move takes, or NoSquare. It
// differs from the target only en passant.
func (p *Position) Captured(m Move) Square {
	switch {
	case p.board[m.To()] != NoPiece:
		return m.To()
	case p.IsEnPassant(m):
		return alongside(m)
	default:
		return NoSquare
	}
}

// IsEnPassant reports whether a legal move is a capture en passant.
func (p *Position) IsEnPassant(m Move) bool {
	return m.To() == p.enPassant && p.board[m.From()].Kind() == Pawn
}

// IsCastling reports whether a legal move is castling.
func (p *Position) IsCastling(m Move) bool {
	return p.board[m.From()].Kind() == King && abs(int(m.To())-int(m.From())) == 2
}

// alongside is where the pawn stands that m would take en passant.
func alongside(m Move) Square { return m.From()&56 | m.To()&7 }

// castlingCorner is the home of the rook on the side where a king is heading.
func castlingCorner(kingTarget Square) Square {
	if kingTarget.File() > 4 {
		return kingTarget | 7
	}
	return kingTarget &^ 7
}

func (p *Position) apply(m Move) {
	from, to := m.From(), m.To()
	piece := p.board[from]
	p.halfMoves++
	if p.board[to] != NoPiece {
		p.remove(to)
		p.halfMoves = 0
	}
	p.remove(from)
	p.castling &^= from.bit() | to.bit()

	passed := NoSquare
	switch piece.Kind() {
	case Pawn:
		p.halfMoves = 0
		switch {
		case to == p.enPassant:
			p.remove(alongside(m))
		case from^to == 16 && !p.lacksEnPassant:
			passed = (from + to) / 2
		case m.Promotion() != NoKind:
			piece = NewPiece(piece.Color(), m.Promotion())
		}
	case King:
		p.castling &^= rankOf(kingHome(piece.Color()))
		if to == from+2 || from == to+2 {
			p.remove(castlingCorner(to))
			p.put((from+to)/2, NewPiece(piece.Color(), Rook))
		}
	}
	p.put(to, piece)
	p.endTurn()
	p.enPassant = passed
}

func (p *Position) endTurn() {
	p.fullMoves += int32(p.turn)
	p.turn = p.turn.Other()
	p.enPassant = NoSquare
}

func (p *Position) put(s Square, piece Piece) {
	p.board[s&63] = piece
	p.kinds[piece.Kind()] |= s.bit()
	p.colors[piece.Color()] |= s.bit()
}

func (p *Position) remove(s Square) {
	piece := p.board[s&63]
	p.board[s&63] = NoPiece
	p.kinds[piece.Kind()] &^= s.bit()
	p.colors[piece.Color()] &^= s.bit()
}

func kingHome(c Color) Square { return 4 + 56*Square(c) }
