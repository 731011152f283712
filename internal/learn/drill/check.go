package drill

import (
	"slices"

	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// This file drills check, the ways out of it, checkmate and stalemate.

// giveCheck has a check that would lose the piece, besides one that would not.
func giveCheck(s *sketch) *question {
	s.kings()
	s.pawns(2)
	s.put(s.us, s.kind(rules.Knight, rules.Bishop, rules.Rook, rules.Queen), anywhere)
	s.scatter(s.them, 1, officers...)
	p, ok := s.position(s.us)
	if !ok || !isCalm(p) {
		return nil
	}
	checks := movesTo(p, (*rules.Position).InCheck)
	if len(safeAmong(p, checks)) == len(checks) || len(matesIn(p)) > 0 || !areFairAnswers(p, checks) {
		return nil
	}
	return ask(lessons.Move, p, "drill.ask.check", "drill.hint.check", lessons.GiveCheck, lessons.LoseNothing).about(p.King(s.them))
}

// inCheck puts our king in check from one piece.
func (s *sketch) inCheck(ours, theirs int) (*rules.Position, bool) {
	s.aim(s.them, s.kind(anyPiece...), s.put(s.us, rules.King, ranks(s.us, 1, s.between(1, 3))))
	s.kings()
	s.pawns(1)
	p, ok := s.skirmish(ours, theirs)
	return p, ok && p.Checkers().Count() == 1 && p.HasMove()
}

func findChecker(s *sketch) *question {
	p, ok := s.inCheck(1, 2)
	if !ok {
		return nil
	}
	return ask(lessons.Square, p, "drill.ask.checker", "drill.hint.checker", lessons.Checker)
}

// wayOut is how a move answers a check.
type wayOut uint8

const (
	byMovingKing wayOut = iota
	byBlocking
	byCapturing
)

func wayOutBy(p *rules.Position, m rules.Move) wayOut {
	switch {
	case p.Checkers().Has(m.To()):
		return byCapturing
	case m.From() == p.King(p.Turn()):
		return byMovingKing
	}
	return byBlocking
}

// escape has only one sort of way out, and does not say which. Every legal move is right, so none may be a blunder.
func (way wayOut) escape(s *sketch) *question {
	const mostWaysOut = 2
	king := s.put(s.us, rules.King, ranks(s.us, 1, 1))
	s.aim(s.them, s.kind(rules.Knight, rules.Bishop, rules.Rook, rules.Queen), king)
	for range s.between(1, 3) {
		s.put(s.us, rules.Pawn, within(1, king))
	}
	s.kings()
	s.scatter(s.us, 1, officers...)
	s.scatter(s.them, 1, officers...)
	p, ok := s.position(s.us)
	if !ok || p.Checkers().Count() != 1 || !p.HasMove() || p.CountMoves() > mostWaysOut {
		return nil
	}
	moves := p.Moves()
	if slices.ContainsFunc(moves, func(m rules.Move) bool { return wayOutBy(p, m) != way }) {
		return nil
	}
	if slices.ContainsFunc(moves, func(m rules.Move) bool { return !isSound(p, m) }) {
		return nil
	}
	return ask(lessons.Move, p, "drill.ask.escape", "drill.hint.escape", lessons.Escape)
}

// escapeSafely has a way out that loses points, besides one that does not.
func escapeSafely(s *sketch) *question {
	p, ok := s.inCheck(1, 1)
	if !ok || 2*len(safeAmong(p, p.Moves())) > p.CountMoves() || hasWinningCapture(p) || !areFairAnswers(p, p.Moves()) {
		return nil
	}
	return ask(lessons.Move, p, "drill.ask.escape-safely", "drill.hint.escape", lessons.Escape, lessons.LoseNothing)
}

// mateInOne returns nil unless there is just one mate, and a check that is not mate.
func (s *sketch) mateInOne() *question {
	p, ok := s.position(s.us)
	if !ok || p.InCheck() || len(p.AppendChecks(nil)) < 2 || len(matesIn(p)) != 1 {
		return nil
	}
	mate := matesIn(p)[0]
	if after := p.Play(mate); after.Checkers() != mate.To().Bitboard() {
		return nil // a discovered check is yet to be taught
	}
	return askForMate(p, "drill.hint.mate")
}

func askForMate(p *rules.Position, hint locales.ID) *question {
	q := ask(lessons.Mate, p, "drill.ask.mate", hint)
	q.Moves = 1
	return q
}

func mateOnTheEdge(s *sketch) *question {
	s.corneredKing(s.them, s.matingForce()...)
	s.scatter(s.them, s.between(0, 1), rules.Pawn, rules.Knight, rules.Bishop)
	return s.mateInOne()
}

func mateBehindPawns(s *sketch) *question {
	s.castledKing(s.them, s.between(0, 1))
	s.kings()
	s.scatter(s.us, 1, rules.Rook, rules.Queen)
	s.scatter(s.us, 1, officers...)
	s.scatter(s.them, 1, officers...)
	return s.mateInOne()
}

// mateNotStalemate has a stalemate lying in wait beside the mate.
func mateNotStalemate(s *sketch) *question {
	s.corneredKing(s.them, s.matingForce()...)
	q := s.mateInOne()
	if q == nil || len(movesTo(q.Position, (*rules.Position).IsStalemate)) == 0 {
		return nil
	}
	q.text = "drill.ask.mate-not-stalemate"
	return q
}

// whichStatus hems our king in so closely that every answer looks likely.
func whichStatus(wanted rules.Status) form {
	return func(s *sketch) *question {
		const mostMoves = 2
		king := s.corneredKing(s.us, s.matingForce()...)
		if s.lot.IntN(2) == 0 {
			s.put(s.us, s.kind(rules.Pawn, rules.Pawn, rules.Knight, rules.Bishop), within(s.between(1, 5), king))
		}
		p, ok := s.position(s.us)
		if !ok || p.CountMoves() > mostMoves || p.Checkers().Count() > 1 || rules.NewGame(*p).Status() != wanted {
			return nil
		}
		q := ask(lessons.Choice, p, "drill.ask.status", "drill.hint.status", lessons.Status).about(king)
		q.isNeutral = true
		return q
	}
}

// stopMate has a threat of mate in one. We have no check or capture with which to put it off.
func (s *sketch) stopMate(attackers ...rules.Kind) *question {
	for _, kind := range attackers {
		s.put(s.them, kind, ranks(s.us, 3, 8))
	}
	s.castledKing(s.them, 1)
	for range s.between(1, 2) {
		s.put(s.us, s.kind(rules.Knight, rules.Bishop, rules.Rook, rules.Queen), ranks(s.us, 1, 5))
	}
	p, ok := s.position(s.us)
	if !ok || attacked(p, s.them) != 0 || p.InCheck() || len(p.AppendChecks(nil)) > 0 || len(matesIn(new(p.Pass()))) != 1 {
		return nil
	}
	defences := movesTo(p, func(after *rules.Position) bool { return len(matesIn(after)) == 0 })
	if 2*len(defences) > p.CountMoves() || !areFairAnswers(p, defences) {
		return nil
	}
	return ask(lessons.Move, p, "drill.ask.stop-mate", "drill.hint.stop-mate", lessons.StopMate, lessons.LoseNothing)
}

func stopBackRankMate(s *sketch) *question {
	s.castledKing(s.us, 0)
	return s.stopMate(rules.Rook, s.kind(minors...))
}

// stopQueensMate has a rook at home, so that the threat is not on the back rank.
func stopQueensMate(s *sketch) *question {
	king := s.castledKing(s.us, s.between(0, 1))
	s.put(s.us, rules.Rook, within(1, king)&ranks(s.us, 1, 1)&^(firstFile<<queensRookFile|firstFile<<kingsRookFile))
	return s.stopMate(rules.Queen, s.kind(officers...))
}
