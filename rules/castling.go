package rules

// meansCastling reports whether a move is an attempt to castle: the king from
// home to its c or g square, or onto its own corner rook.
func (p *Position) meansCastling(m Move) bool {
	home := kingHome(p.turn)
	if m.From() != home || p.board[home].Kind() != King || m.To().Rank() != home.Rank() {
		return false
	}
	rooks := p.Pieces(p.turn, Rook)
	if home.Distance(m.To()) == 2 {
		// A child learning the king's step has not met castling yet.
		return rooks != 0 || !p.IsTeaching()
	}
	return (rooks & corners).Has(m.To())
}

func (g *Game) judgeCastling(corner Square, promotion Kind) Verdict {
	p := &g.current
	home := kingHome(p.turn)
	crossed, target := home+1, home+2
	if corner < home {
		crossed, target = home-1, home-2
	}
	v := Verdict{Piece: NewPiece(p.turn, King), From: p.King(p.turn), To: target, Focus: corner, Named: promotion}
	blockers := between[home][corner] & p.Occupied()
	switch {
	case v.From != home || g.touched(home):
		return v.because(CastleKingMoved, 0)
	case p.board[corner] != NewPiece(p.turn, Rook):
		return v.because(CastleNoRook, 0)
	case g.touched(corner):
		return v.because(CastleRookMoved, 0)
	case !p.castling.Has(corner):
		return v.because(CastleNoRight, 0)
	case blockers != 0:
		v.Focus = NoSquare
		return v.because(CastleBlocked, blockers.nearest(home).bit())
	}
	for _, stage := range []struct {
		square Square
		reason Reason
	}{{home, CastleInCheck}, {crossed, CastleThroughCheck}, {target, CastleIntoCheck}} {
		if attackers := p.Attackers(p.turn.Other(), stage.square); attackers != 0 {
			v.Focus = stage.square
			return v.because(stage.reason, attackers)
		}
	}
	v.Focus = NoSquare
	v = judgePromotion(v)
	if v.Legal() {
		v.Move = NewMove(home, target, NoKind)
	}
	return v
}
