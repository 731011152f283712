package drill

import (
	"slices"

	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// This file drills castling, promotion and en passant.

// readyToCastle puts our king and both rooks at home, with so many of our pieces still between them.
func (s *sketch) readyToCastle(atHome int) {
	s.knowsCastling = true
	s.set(s.us, rules.King, squareOf(s.us, kingFile, 1))
	s.set(s.us, rules.Rook, squareOf(s.us, queensRookFile, 1))
	s.set(s.us, rules.Rook, squareOf(s.us, kingsRookFile, 1))
	start := rules.Start()
	for range atHome {
		home := s.empty(ranks(s.us, 1, 1))
		s.set(s.us, start.At(home).Kind(), home)
	}
	s.keptClear |= ranks(s.us, 1, 1)
	s.put(s.them, rules.King, ranks(s.them, 1, 1)&^(firstFile<<kingFile))
	s.pawns(2)
}

func castlings(p *rules.Position) []rules.Move { return movesThat(p, p.IsCastling) }

// castleWhereYouMay returns nil unless castling is legal on just one side.
func (s *sketch) castleWhereYouMay(hint locales.ID) *question {
	p, ok := s.position(s.us)
	if !ok || !isCalm(p) || len(castlings(p)) != 1 || !isSound(p, castlings(p)[0]) {
		return nil
	}
	return ask(lessons.Move, p, "drill.ask.castle", hint, lessons.Castle)
}

// castleOnTheClearSide needs only the rule that the way must be clear, so the other side has only pawns and a far knight.
func castleOnTheClearSide(s *sketch) *question {
	s.readyToCastle(s.between(1, 2))
	s.put(s.them, rules.Knight, ranks(s.them, 1, 3))
	return s.castleWhereYouMay("drill.hint.castle")
}

func castleOnTheSafeSide(s *sketch) *question {
	s.readyToCastle(0)
	s.scatter(s.them, 2, officers...)
	return s.castleWhereYouMay("drill.hint.may-castle")
}

// castleOnTheNamedSide has both sides clear.
func castleOnTheNamedSide(s *sketch) *question {
	s.readyToCastle(0)
	s.put(s.them, rules.Knight, ranks(s.them, 1, 3))
	p, ok := s.position(s.us)
	if !ok || !isCalm(p) || len(castlings(p)) != 2 || !areFairAnswers(p, castlings(p)) {
		return nil
	}
	return oneOf(s.lot,
		ask(lessons.Move, p, "drill.ask.castle-kingside", "drill.hint.castle-side", lessons.CastleKingside),
		ask(lessons.Move, p, "drill.ask.castle-queenside", "drill.hint.castle-side", lessons.CastleQueenside),
	)
}

// isLegal stands for a move that breaks no rule.
const isLegal rules.Reason = ""

// isTheWayClear asks about castling that nothing but our own pieces could prevent.
func isTheWayClear(reason rules.Reason) form {
	return func(s *sketch) *question {
		s.readyToCastle(s.between(1, 2))
		s.put(s.them, rules.Knight, ranks(s.them, 1, 3))
		return s.askAboutCastling(reason, "drill.hint.castle")
	}
}

// mayCastle has two enemy pieces that look at our first rank, whether or not they prevent castling.
func mayCastle(reason rules.Reason) form {
	return func(s *sketch) *question {
		s.readyToCastle(0)
		for range 2 {
			s.aim(s.them, s.kind(rules.Knight, rules.Bishop, rules.Rook, rules.Queen), squareOf(s.us, s.lot.IntN(8), 1))
		}
		return s.askAboutCastling(reason, "drill.hint.may-castle")
	}
}

func (s *sketch) askAboutCastling(reason rules.Reason, hint locales.ID) *question {
	p, ok := s.position(s.us)
	if !ok || p.Checkers().Count() > 1 {
		return nil
	}
	to := squareOf(s.us, oneOf(s.lot, kingFile-2, kingFile+2), 1)
	q := ask(lessons.Legal, p, "drill.ask.may-castle-queenside", hint)
	if to.File() > kingFile {
		q.text = "drill.ask.may-castle-kingside"
	}
	return q.ifRefusedFor(reason, rules.NewMove(p.King(s.us), to, rules.NoKind))
}

func (q *question) ifRefusedFor(reason rules.Reason, m rules.Move) *question {
	q.Move = m
	if game := q.Game(); game.Explain(m).Reason != reason {
		return nil
	}
	return q
}

// promotionsIn lists the moves that make a queen.
func promotionsIn(p *rules.Position) []rules.Move {
	return movesThat(p, func(m rules.Move) bool { return m.Promotion() == rules.Queen })
}

func (s *sketch) pawnAboutToPromote() rules.Square {
	return s.set(s.us, rules.Pawn, s.empty(ranks(s.us, 7, 7)))
}

func promoteTheSafePawn(s *sketch) *question {
	s.pawnAboutToPromote()
	s.pawnAboutToPromote()
	return s.promoteSafely()
}

func promoteByCapturing(s *sketch) *question {
	s.put(s.them, s.kind(officers...), s.sight(s.us, rules.Pawn, s.pawnAboutToPromote()))
	return s.promoteSafely()
}

// promoteSafely has a square on which the new queen would be lost, besides one on which she is safe.
func (s *sketch) promoteSafely() *question {
	s.kings()
	s.pawns(1)
	s.scatter(s.them, 1, officers...)
	p, ok := s.position(s.us)
	if !ok || p.InCheck() {
		return nil
	}
	var keeping, losing int
	for _, m := range promotionsIn(p) {
		after := p.Play(m)
		switch {
		case after.Attackers(s.them, m.To()) == 0 && net(p, m, pastReply) >= net(p, m, atOnce) && isSound(p, m):
			keeping++
		case net(p, m, atOnce) < 0:
			losing++
		default:
			return nil // neither plainly right nor plainly wrong
		}
	}
	if keeping == 0 || losing == 0 {
		return nil
	}
	q := ask(lessons.Move, p, "drill.ask.promote", "drill.hint.promote", lessons.Promote, lessons.LoseNothing)
	q.Becomes = rules.Queen
	return q
}

// mateByPromoting needs no lesser piece than a queen.
func mateByPromoting(s *sketch) *question {
	s.pawnAboutToPromote()
	king := s.put(s.them, rules.King, ranks(s.them, 1, 1))
	s.put(s.us, rules.King, within(3, king))
	s.put(s.us, s.kind(officers...), anywhere)
	s.put(s.them, rules.Pawn, within(2, king))
	p, ok := s.position(s.us)
	if !ok || p.InCheck() {
		return nil
	}
	mates := matesIn(p)
	isQueening := func(m rules.Move) bool { return m.Promotion() == rules.Queen }
	if !slices.ContainsFunc(mates, isQueening) || slices.ContainsFunc(mates, func(m rules.Move) bool { return m.Promotion() == rules.NoKind }) {
		return nil
	}
	return askForMate(p, "drill.hint.promote-mate")
}

// passing has an enemy pawn that comes from one of its ranks to stand beside ours. It
// returns the question, after that move, and the capture en passant that it seems to allow.
func (s *sketch) passing(fromRank int, kind lessons.Kind, text locales.ID) (*question, rules.Move) {
	file := s.between(1, 6)
	from, beside := squareOf(s.them, file, fromRank), squareOf(s.them, file, 4)
	passed := squareOf(s.them, file, 3)
	s.set(s.them, rules.Pawn, from)
	s.keptClear |= beside.Bitboard() | passed.Bitboard()
	ours := s.put(s.us, rules.Pawn, within(1, beside)&ranks(s.them, 4, 4))
	s.kings()
	s.pawns(2)
	s.scatter(s.us, 1, officers...)
	s.scatter(s.them, 1, officers...)
	p, ok := s.position(s.them)
	if !ok || p.InCheck() {
		return nil, rules.NoMove
	}
	q := ask(kind, p, text, "drill.hint.en-passant")
	q.View, q.Before = s.us, []rules.Move{rules.NewMove(from, beside, rules.NoKind)}
	if !slices.Contains(p.Moves(), q.Before[0]) || q.Game().Position().InCheck() {
		return nil, rules.NoMove
	}
	return q, rules.NewMove(ours, passed, rules.NoKind)
}

func takeEnPassant(s *sketch) *question {
	q, capture := s.passing(2, lessons.Move, "drill.ask.en-passant")
	if q == nil {
		return nil
	}
	p := q.Game().Position()
	if !slices.Equal(capturesIn(p), []rules.Move{capture}) || !isSound(p, capture) {
		return nil
	}
	q.Goals = []lessons.Goal{lessons.EnPassant}
	return q
}

func mayTakeEnPassant(s *sketch) *question {
	q, capture := s.passing(2, lessons.Legal, "drill.ask.may-en-passant")
	if q == nil {
		return nil
	}
	return q.ifRefusedFor(isLegal, capture)
}

// enPassantAfterOneStep is refused, since the pawn came only one square.
func enPassantAfterOneStep(s *sketch) *question {
	q, capture := s.passing(3, lessons.Legal, "drill.ask.may-en-passant")
	if q != nil {
		q.Move = capture
	}
	return q
}

// enPassantTooLate is refused, since each king has moved after the pawn.
func enPassantTooLate(s *sketch) *question {
	q, capture := s.passing(2, lessons.Legal, "drill.ask.may-en-passant")
	if q == nil {
		return nil
	}
	for _, side := range []rules.Color{s.us, s.them} {
		p := q.Game().Position()
		steps := movesThat(p, func(m rules.Move) bool { return m.From() == p.King(side) && p.Captured(m) == rules.NoSquare })
		if len(steps) == 0 {
			return nil
		}
		q.Before = append(q.Before, oneOf(s.lot, steps...))
	}
	if p := q.Game().Position(); p.InCheck() || p.At(capture.To()) != rules.NoPiece {
		return nil
	}
	return q.ifRefusedFor(rules.EnPassantUnavailable, capture)
}
