package drill

import (
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// This file drills capturing, attacking, guarding and keeping safe, on boards without kings.

// skirmish scatters some pieces of each side, with us to move.
func (s *sketch) skirmish(ours, theirs int) (*rules.Position, bool) {
	s.scatter(s.us, ours, anyPiece...)
	s.scatter(s.them, theirs, anyPiece...)
	return s.position(s.us)
}

// onlyCapture has just one capture, and that is free.
func onlyCapture(s *sketch) *question {
	p, ok := s.skirmish(s.between(2, 3), 3)
	if !ok {
		return nil
	}
	captures := capturesIn(p)
	if len(captures) != 1 || !isFree(p, captures[0]) {
		return nil
	}
	return ask(lessons.Move, p, "drill.ask.capture", "drill.hint.capture", lessons.Take)
}

// isFree reports whether a capture wins the whole piece, and loses nothing anywhere.
func isFree(p *rules.Position, m rules.Move) bool {
	return net(p, m, atOnce) >= worthAt(p, m.To()) && net(p, m, pastReply) >= worthAt(p, m.To())
}

// beset puts an enemy piece among four of ours, of which some attack it.
func (s *sketch) beset(attackers int) (p *rules.Position, target rules.Square, ok bool) {
	const ours = 4
	target = s.put(s.them, s.kind(officers...), inside)
	for range attackers {
		s.aim(s.us, s.kind(anyPiece...), target)
	}
	for range ours - attackers {
		s.put(s.us, s.kind(anyPiece...), within(3, target))
	}
	p, ok = s.skirmish(0, 1)
	return p, target, ok && p.Attackers(s.us, target).Count() == attackers
}

func findAll(p *rules.Position, text, hint locales.ID, goal lessons.Goal) *question {
	q := ask(lessons.Square, p, text, hint, goal)
	q.All = true
	return q
}

func findCapturers(s *sketch) *question {
	p, target, ok := s.beset(s.between(2, 3))
	if !ok {
		return nil
	}
	return findAll(p, "drill.ask.capturers", "drill.hint.each-of-yours", lessons.Attacker).aimedAt(target)
}

func findAttacked(s *sketch) *question {
	p, ok := s.skirmish(4, 3)
	if !ok || attacked(p, s.us).Count() != 1 {
		return nil
	}
	return ask(lessons.Square, p, "drill.ask.attacked", "drill.hint.each-of-theirs", lessons.Attacked)
}

// bearingOn lists the moves that bring one more piece to bear on a square.
func bearingOn(p *rules.Position, target rules.Square) []rules.Move {
	return movesThat(p, func(m rules.Move) bool {
		after := p.Play(m)
		return m.From() != target && after.Attackers(p.Turn(), target)&^p.Attackers(p.Turn(), target) != 0
	})
}

// attackSafely has an attack that would lose the attacker, besides one that would not.
func attackSafely(s *sketch) *question {
	target := s.put(s.them, s.kind(anyPiece...), inside)
	s.put(s.us, s.kind(rules.Knight, rules.Bishop, rules.Rook, rules.Queen), anywhere)
	s.scatter(s.them, 2, rules.Pawn, rules.Pawn, rules.Knight)
	p, ok := s.position(s.us)
	if !ok || !isCalm(p) || !isOnlyOneOfItsKind(p, target) {
		return nil
	}
	attacks := bearingOn(p, target)
	if len(safeAmong(p, attacks)) == len(attacks) || !areFairAnswers(p, attacks) {
		return nil
	}
	return ask(lessons.Move, p, "drill.ask.attack", "drill.hint.attack", lessons.Attack, lessons.LoseNothing).aimedAt(target)
}

// isOnlyOneOfItsKind reports whether a piece's name is enough to say which is meant.
func isOnlyOneOfItsKind(p *rules.Position, s rules.Square) bool {
	return p.Pieces(p.At(s).Color(), p.At(s).Kind()).Count() == 1
}

// defend has a piece that a dearer one attacks, so that a guard is all that it needs.
func defend(s *sketch) *question {
	target := s.put(s.us, s.kind(rules.Pawn, rules.Knight, rules.Bishop), inside)
	attacker := s.aim(s.them, s.kind(officers...), target)
	p, ok := s.skirmish(s.between(1, 2), 1)
	if !ok || worthAt(p, attacker) < worthAt(p, target) || !isOnlyOneOfItsKind(p, target) {
		return nil
	}
	isInPlainDanger := attacked(p, s.us) == target.Bitboard() && unguarded(p, s.us).Has(target) && attacked(p, s.them) == 0
	if !isInPlainDanger || !areFairAnswers(p, bearingOn(p, target)) {
		return nil
	}
	return ask(lessons.Move, p, "drill.ask.defend", "drill.hint.defend", lessons.Defend, lessons.LoseNothing).aimedAt(target)
}

func findDefenders(s *sketch) *question {
	target := s.put(s.us, s.kind(officers...), inside)
	s.aim(s.them, s.kind(officers...), target)
	s.aim(s.us, s.kind(anyPiece...), target)
	for range 3 {
		s.put(s.us, s.kind(anyPiece...), within(3, target))
	}
	p, ok := s.position(s.us)
	if !ok || p.Attackers(s.us, target).Count() > 2 || !isOnlyOneOfItsKind(p, target) {
		return nil
	}
	return findAll(p, "drill.ask.defenders", "drill.hint.each-of-yours", lessons.Defender).aimedAt(target)
}

func findUndefended(s *sketch) *question {
	p, ok := s.skirmish(1, 4)
	if !ok || unguarded(p, s.them).Count() != 1 {
		return nil
	}
	return ask(lessons.Square, p, "drill.ask.undefended", "drill.hint.undefended", lessons.Undefended)
}

// flee has a piece under attack, for which at least half of the squares are no safer.
func flee(s *sketch) *question {
	piece := s.put(s.us, s.kind(officers...), anywhere)
	s.aim(s.them, s.kind(rules.Pawn, rules.Knight, rules.Bishop), piece)
	p, ok := s.skirmish(0, 3)
	if !ok || 2*len(safeAmong(p, p.Moves())) > p.CountMoves() || hasWinningCapture(p) || !areFairAnswers(p, p.Moves()) {
		return nil
	}
	return ask(lessons.Move, p, "drill.ask.flee", "drill.hint.safe", lessons.LoseNothing).about(piece)
}

func hasWinningCapture(p *rules.Position) bool { return len(safeAmong(p, capturesIn(p))) > 0 }

// safeRoute has a shortest way that is not safe.
func safeRoute(s *sketch) *question {
	kind := s.kind(officers...)
	from := s.put(s.us, kind, anywhere)
	stops := s.walk(kind, from, 2)
	s.aim(s.them, s.kind(rules.Pawn, rules.Knight, rules.Bishop), stops[0])
	s.scatter(s.them, 2, rules.Pawn, rules.Pawn, rules.Knight)
	p, ok := s.position(s.us)
	if !ok || !isCalm(p) || p.Attackers(s.them, stops[1]) != 0 {
		return nil
	}
	q := ask(lessons.Stars, p, "drill.ask.safe-route", "drill.hint.safe").about(from)
	q.Stars, q.Safe = stops[1].Bitboard(), true
	return q.ifRouteIsFair()
}
