package rules

// Explain judges a move from one square to another. It applies the Laws one by
// one and shares no shortcut with the move generator, so each tests the other.
func (g *Game) Explain(m Move) Verdict {
	return g.unlessOver(g.orPassed(func(g *Game) Verdict { return g.judge(m, NoKind) }))
}

// unlessOver puts GameOver before any other reason, but for one: a mated king
// that tries to take its checker is told what guards it.
func (g *Game) unlessOver(v Verdict) Verdict {
	p := &g.current
	switch {
	case v.Reason == KingTakesGuarded && p.Checkers().Has(v.To):
		return v
	case p.IsCheckmate() || p.IsStalemate():
		return refusal(GameOver)
	}
	return v
}

// judge takes the kind that the player called the piece, or NoKind.
func (g *Game) judge(m Move, called Kind) Verdict {
	p := &g.current
	v := Verdict{Piece: p.board[m.From()], From: m.From(), To: m.To(), Focus: NoSquare, Named: m.Promotion()}
	switch {
	case v.Piece == NoPiece:
		return v.because(EmptySquare, 0)
	case v.Piece.Color() != p.turn:
		return v.because(NotYourPiece, 0)
	case v.From == v.To:
		return v.because(SameSquare, 0)
	case called != NoKind && called != v.Piece.Kind():
		v.Named = called
		return v.because(WrongPiece, v.From.bit())
	case p.meansCastling(m):
		return g.judgeCastling(castlingCorner(v.To), v.Named)
	}
	for _, law := range []func(Verdict) Verdict{p.judgePath, p.judgeTarget, p.judgeKingSafety, judgePromotion} {
		v = law(v)
		if !v.Legal() {
			return v
		}
	}
	v.Move = m
	return v
}

func (p *Position) judgePath(v Verdict) Verdict {
	if v.Piece.Kind() == Pawn {
		return p.judgePawnPath(v)
	}
	if !Attacks(v.Piece, v.From, 0).Has(v.To) {
		return v.because(WrongShape, 0)
	}
	if blockers := between[v.From][v.To] & p.Occupied(); blockers != 0 {
		return v.because(Blocked, blockers.nearest(v.From).bit())
	}
	return v
}

func (p *Position) judgePawnPath(v Verdict) Verdict {
	rank := v.From.rankFor(p.turn)
	advance, straight := v.To.rankFor(p.turn)-rank, v.From.File() == v.To.File()
	blockers := (between[v.From][v.To] | v.To.bit()) & p.Occupied()
	beside := alongside(NewMove(v.From, v.To, NoKind))
	switch {
	case advance < 0:
		return v.because(PawnBackward, 0)
	case advance == 0:
		return v.because(PawnSideways, 0)
	case straight && advance > 2:
		return v.because(PawnTooFar, 0)
	case straight && advance == 2 && rank != 1:
		return v.because(PawnDoubleStep, 0)
	case straight && blockers != 0:
		return v.because(PawnBlocked, blockers.nearest(v.From).bit())
	case straight:
		return v
	case !pawnAttacks[p.turn][v.From].Has(v.To):
		return v.because(WrongShape, 0)
	case blockers != 0 || v.To == p.enPassant:
		return v
	case rank == 4 && p.board[beside] == NewPiece(p.turn.Other(), Pawn):
		return v.because(EnPassantUnavailable, beside.bit())
	default:
		return v.because(PawnNothingToCapture, 0)
	}
}

func (p *Position) judgeTarget(v Verdict) Verdict {
	switch {
	case p.Side(p.turn).Has(v.To):
		return v.because(OwnPiece, v.To.bit())
	case p.kinds[King].Has(v.To):
		return v.because(CaptureKing, v.To.bit())
	}
	return v
}

func (p *Position) judgeKingSafety(v Verdict) Verdict {
	m := NewMove(v.From, v.To, NoKind)
	after := p.Play(m)
	king := after.King(p.turn)
	attackers, checkers := after.Attackers(p.turn.Other(), king), p.Checkers()
	if attackers == 0 {
		return v
	}
	v.Focus = king
	switch {
	case king == v.To && attackers&p.kinds[King] != 0:
		return v.because(KingNextToKing, attackers&p.kinds[King])
	case king == v.To && p.board[v.To] != NoPiece:
		return v.because(KingTakesGuarded, attackers)
	case king == v.To:
		return v.because(KingIntoCheck, attackers)
	case checkers.several():
		return v.because(DoubleCheck, checkers)
	case checkers&attackers != 0:
		return v.because(StillInCheck, checkers)
	}
	for attacker := range attackers.All() {
		if p.IsEnPassant(m) && between[attacker][king].Has(alongside(m)) {
			return v.because(EnPassantExposesKing, attacker.bit())
		}
	}
	return v.because(Pinned, attackers)
}

func judgePromotion(v Verdict) Verdict {
	promotes := v.Piece.Kind() == Pawn && backRanks.Has(v.To)
	switch {
	case promotes && v.Named == NoKind:
		return v.because(PromotionNeeded, 0)
	case v.Named == Pawn || v.Named >= King:
		return v.because(PromotionPiece, 0)
	case !promotes && v.Named != NoKind:
		return v.because(PromotionEarly, 0)
	}
	return v
}
