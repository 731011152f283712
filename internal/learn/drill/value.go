package drill

import (
	"cmp"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// This file drills the points: of pieces, of a trade, and of a fight over one square.

// takeDearest offers one piece two or three free captures.
func takeDearest(s *sketch) *question {
	kind := s.kind(anyPiece...)
	from := s.put(s.us, kind, inside)
	for range s.between(2, 3) {
		s.keptClear |= rules.Between(from, s.put(s.them, s.kind(anyPiece...), s.sight(s.us, kind, from)))
	}
	p, ok := s.position(s.us)
	if !ok {
		return nil
	}
	captures := capturesIn(p)
	slices.SortFunc(captures, func(a, b rules.Move) int { return worthAt(p, b.To()) - worthAt(p, a.To()) })
	most := worthAt(p, captures[0].To())
	// A lesser capture must not lead to as much a move later.
	if !isFree(p, captures[0]) || slices.ContainsFunc(captures[1:], winsAtLeast(p, most)) {
		return nil
	}
	return win(p, most, "drill.ask.dearest", "drill.hint.points", lessons.Take)
}

func winsAtLeast(p *rules.Position, points int) func(rules.Move) bool {
	return func(m rules.Move) bool { return net(p, m, pastReply) >= points || net(p, m, pastReply+1) >= points }
}

// win asks for a move of some sort that wins so many points.
func win(p *rules.Position, points int, text, hint locales.ID, how lessons.Goal) *question {
	q := ask(lessons.Move, p, text, hint, how, lessons.WinMaterial)
	q.Gain = points
	return q
}

// comparison is the answer to a question with three options: more, as many, and fewer.
type comparison int

const (
	isMore comparison = iota
	isLevel
	isLess
)

func compare(a, b int) comparison { return isLevel - comparison(cmp.Compare(a, b)) }

// comparing makes a form for each answer, so that each is right equally often.
func comparing(makeQuestion func(*sketch) *question) (forms []form) {
	for _, wanted := range []comparison{isMore, isLevel, isLess} {
		forms = append(forms, func(s *sketch) *question {
			if q := makeQuestion(s); q != nil && q.right == int(wanted) {
				return q
			}
			return nil
		})
	}
	return forms
}

// compared gives a question its three options, and the two numbers that decide it.
func (q *question) compared(a, b int, why locales.ID, options ...locales.ID) *question {
	q.options, q.right, q.why = options, int(compare(a, b)), why
	q.args.Number, q.args.Total = a, b
	return q
}

// whoHasMore keeps the totals close, so that they must be added up.
func whoHasMore(s *sketch) *question {
	const widestLead = 2
	p, ok := s.skirmish(s.between(2, 4), s.between(2, 4))
	if !ok || !isCalm(p) {
		return nil
	}
	white, black := pointsOf(p, rules.White), pointsOf(p, rules.Black)
	if max(white-black, black-white) > widestLead {
		return nil
	}
	q := ask(lessons.Choice, p, "drill.ask.who-has-more", "drill.hint.points")
	q.isNeutral, q.View = true, rules.White
	return q.compared(white, black, "drill.why.totals", "drill.option.white", "drill.option.level", "drill.option.black")
}

func pointsOf(p *rules.Position, side rules.Color) (points int) {
	for s := range p.Side(side).All() {
		points += worthAt(p, s)
	}
	return points
}

// guardedPrey puts an enemy piece that one of ours attacks and one of theirs guards.
func (s *sketch) guardedPrey() (attacker, prey rules.Square) {
	prey = s.put(s.them, s.kind(anyPiece...), inside)
	s.aim(s.them, s.kind(rules.Pawn, rules.Pawn, rules.Knight, rules.Bishop), prey)
	return s.aim(s.us, s.kind(rules.Knight, rules.Bishop, rules.Rook, rules.Queen), prey), prey
}

func whatTrade(s *sketch) *question {
	attacker, prey := s.guardedPrey()
	p, ok := s.position(s.us)
	if !ok || !isOnlyOneOfItsKind(p, prey) || p.Attackers(s.them, prey) == 0 {
		return nil
	}
	q := ask(lessons.Choice, p, "drill.ask.what-trade", "drill.hint.trade").about(attacker)
	q.Marks, q.args.Other = prey.Bitboard(), locales.Placed{Piece: p.At(prey), Square: prey}
	return q.compared(worthAt(p, prey), worthAt(p, attacker), "drill.why.trade", "drill.option.good", "drill.option.even", "drill.option.bad")
}

// goodTrade offers only guarded pieces, of which just one is worth taking.
func goodTrade(s *sketch) *question {
	s.guardedPrey()
	s.guardedPrey()
	p, ok := s.position(s.us)
	if !ok || attacked(p, s.them)&unguarded(p, s.them) != 0 {
		return nil
	}
	return winByOnlyCapture(p, "drill.ask.good-trade", "drill.hint.trade")
}

// winByOnlyCapture returns nil unless the captures that win points all take one piece, and another capture does not.
func winByOnlyCapture(p *rules.Position, text, hint locales.ID) *question {
	captures := capturesIn(p)
	winning := slices.DeleteFunc(slices.Clone(captures), func(m rules.Move) bool { return net(p, m, atOnce) < 1 })
	if len(winning) == 0 || len(winning) == len(captures) {
		return nil
	}
	for _, m := range captures {
		wins := slices.Contains(winning, m)
		if wins && (m.To() != winning[0].To() || net(p, m, pastReply) < 1) || !wins && winsAtLeast(p, 1)(m) {
			return nil
		}
	}
	return win(p, 1, text, hint, lessons.Take)
}

// contest puts an enemy piece with some attackers and defenders. None stands behind another, where it might be counted or not.
func (s *sketch) contest(attackers, defenders int) (p *rules.Position, target rules.Square, ok bool) {
	target = s.put(s.them, s.kind(rules.Pawn, rules.Knight, rules.Bishop), inside)
	for range attackers {
		s.aim(s.us, s.kind(officers...), target)
	}
	for range defenders {
		s.aim(s.them, s.kind(anyPiece...), target)
	}
	p, ok = s.skirmish(1, 1)
	return p, target, ok && isOnlyOneOfItsKind(p, target) && !hasHiddenAttacker(p, target)
}

func hasHiddenAttacker(p *rules.Position, target rules.Square) bool {
	direct := p.Attackers(rules.White, target) | p.Attackers(rules.Black, target)
	for s := range (p.Occupied() &^ direct).All() {
		if rules.Attacks(p.At(s), s, p.Occupied()&^direct).Has(target) {
			return true
		}
	}
	return false
}

func whichAreMore(s *sketch) *question {
	p, target, ok := s.contest(s.between(1, 3), s.between(1, 3))
	if !ok {
		return nil
	}
	attackers, defenders := p.Attackers(s.us, target).Count(), p.Attackers(s.them, target).Count()
	if attackers+defenders < 3 {
		return nil
	}
	q := ask(lessons.Choice, p, "drill.ask.which-are-more", "drill.hint.count").about(target)
	q.Marks = target.Bitboard()
	return q.compared(attackers, defenders, "drill.why.count", "drill.option.attackers", "drill.option.as-many", "drill.option.defenders")
}

// outnumber has a guarded piece that is attacked once too often, and another that is not.
func outnumber(s *sketch) *question {
	p, target, ok := s.contest(2, 1)
	if !ok || attacked(p, s.them)&unguarded(p, s.them) != 0 {
		return nil
	}
	for _, m := range capturesIn(p) {
		isPlainGain := worthAt(p, m.To()) > worthAt(p, m.From())
		if isPlainGain || m.To() != target && engine.Exchange(p, m) >= 0 {
			return nil
		}
	}
	return winByOnlyCapture(p, "drill.ask.outnumber", "drill.hint.count")
}
