package drill

import (
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/motif"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// This file drills the tactics. Each is drawn as it stands after the blow, and the piece is then taken back a move.

// leastGain is what a tactic must win: a rook for a knight, say.
const leastGain = 2

// tactic is a shape of move that wins points.
type tactic struct {
	goal       lessons.Goal
	text, hint locales.ID
	isMade     func(before *rules.Position, m rules.Move) bool
}

// leaves makes the test of a shape that the moved piece has on its new square.
func leaves(hasShape func(after *rules.Position, s rules.Square) bool) func(*rules.Position, rules.Move) bool {
	return func(before *rules.Position, m rules.Move) bool { return hasShape(new(before.Play(m)), m.To()) }
}

var (
	forking = tactic{lessons.Fork, "drill.ask.fork", "drill.hint.fork", leaves(func(p *rules.Position, s rules.Square) bool {
		return motif.Victims(p, s).Count() > 1
	})}
	pinning = tactic{lessons.Pin, "drill.ask.pin", "drill.hint.pin", leaves(func(p *rules.Position, s rules.Square) bool {
		return len(motif.Pins(p, s)) > 0
	})}
	skewering = tactic{lessons.Skewer, "drill.ask.skewer", "drill.hint.skewer", leaves(func(p *rules.Position, s rules.Square) bool {
		return len(motif.Skewers(p, s)) > 0
	})}
	uncovering = tactic{lessons.DiscoveredAttack, "drill.ask.discovery", "drill.hint.discovery", func(p *rules.Position, m rules.Move) bool {
		return len(motif.Discovery(p, m)) > 0
	}}
	checkingTwice = tactic{lessons.DoubleCheck, "drill.ask.double-check", "drill.hint.discovery", leaves(func(p *rules.Position, _ rules.Square) bool {
		return p.Checkers().Count() > 1
	})}
)

// scene adds the kings, some pawns and so many more of our pieces. It reports false unless
// the sides are near enough to level for the points to matter.
func (s *sketch) scene(ours int) (*rules.Position, bool) {
	const furthestBehind, furthestAhead = 6, 3
	s.kings()
	s.pawns(2)
	s.scatter(s.us, ours, officers...)
	p, ok := s.position(s.us)
	if !ok {
		return nil, false
	}
	lead := engine.Balance(p, s.us)
	return p, lead >= -furthestBehind && lead <= furthestAhead
}

// ask returns nil unless a move wins by the tactic, and no move wins in another way, which the step would have to refuse.
func (t tactic) ask(s *sketch, blow rules.Move) *question {
	p, ok := s.scene(s.between(0, 1))
	if !ok || !isCalm(p) || !slices.Contains(p.Moves(), blow) || !t.isMade(p, blow) || len(matesIn(p)) > 0 {
		return nil
	}
	gain := min(net(p, blow, pastReply-1), net(p, blow, pastReply))
	// The blow must leave us no worse off than level.
	if gain < leastGain || engine.Balance(p, s.us)+gain < 0 || net(p, blow, pastReply+2) < gain {
		return nil
	}
	if slices.ContainsFunc(p.Moves(), func(m rules.Move) bool { return !t.isMade(p, m) && net(p, m, pastReply) >= leastGain }) {
		return nil
	}
	return win(p, leastGain, t.text, t.hint, t.goal)
}

// comeTo puts a piece a move away from a square, and returns that move.
func (s *sketch) comeTo(kind rules.Kind, to rules.Square) rules.Move {
	if kind != rules.Pawn {
		return rules.NewMove(s.aim(s.us, kind, to), to, rules.NoKind)
	}
	behind := within(1, to) & (firstFile << to.File()) & ^s.ahead(to).Bitboard()
	return rules.NewMove(s.put(s.us, kind, behind), to, rules.NoKind)
}

// victim puts an enemy piece where one of ours would attack it. A king stays in its own half.
func (s *sketch) victim(kind, attacker rules.Kind, from rules.Square) rules.Square {
	among := s.sight(s.us, attacker, from)
	if kind == rules.King {
		among &= ranks(s.them, 1, 4)
	}
	square := s.put(s.them, kind, among)
	s.keptClear |= rules.Between(from, square)
	return square
}

func fork(kind rules.Kind) form {
	return func(s *sketch) *question {
		to := s.reserve(ranks(s.us, 3, 8))
		s.victim(s.kind(rules.King, rules.King, rules.Rook, rules.Knight), kind, to)
		s.victim(s.kind(rules.Queen, rules.Rook, rules.Rook, rules.Knight, rules.Bishop), kind, to)
		return forking.ask(s, s.comeTo(kind, to))
	}
}

// lineUp puts two enemy pieces on one line from a square, the one behind the other.
func (s *sketch) lineUp(attacker rules.Kind, from rules.Square, front, behind rules.Kind) rules.Square {
	seen := s.sight(s.us, attacker, from)
	first := s.victim(front, attacker, from)
	second := s.put(s.them, behind, seen&^s.sight(s.us, attacker, from))
	s.keptClear |= rules.Between(first, second)
	return first
}

func pin(attacker, front rules.Kind) form {
	return func(s *sketch) *question {
		to := s.reserve(anywhere)
		s.lineUp(attacker, to, front, rules.King)
		return pinning.ask(s, s.comeTo(attacker, to))
	}
}

func skewer(attacker, behind rules.Kind) form {
	return func(s *sketch) *question {
		to := s.reserve(anywhere)
		s.lineUp(attacker, to, rules.King, behind)
		return skewering.ask(s, s.comeTo(attacker, to))
	}
}

// findPinned has other pieces close to the king that are free to move.
func findPinned(s *sketch) *question {
	attacker := s.kind(rules.Bishop, rules.Rook, rules.Queen)
	from := s.put(s.us, attacker, anywhere)
	pinned := s.lineUp(attacker, from, s.kind(officers...), rules.King)
	s.put(s.them, s.kind(officers...), within(2, pinned))
	p, ok := s.scene(1)
	if !ok || p.InCheck() || countPins(p) != 1 || !ranks(s.them, 1, 3).Has(p.King(s.them)) {
		return nil
	}
	return ask(lessons.Square, p, "drill.ask.pinned", "drill.hint.pinned", lessons.Pinned)
}

// countPins counts those to any piece, since a child could fairly point at one of them.
func countPins(p *rules.Position) (count int) {
	for s := range p.Occupied().All() {
		count += len(motif.Pins(p, s))
	}
	return count
}

// masked puts one of our pieces between another of ours and an enemy piece.
func (s *sketch) masked(target, mask rules.Kind) (maskSquare, targetSquare rules.Square) {
	attacker := s.kind(rules.Bishop, rules.Rook)
	from := s.put(s.us, attacker, ranks(s.us, 1, 4))
	targetSquare = s.victim(target, attacker, from)
	line := rules.Between(from, targetSquare)
	s.keptClear &^= line
	maskSquare = s.put(s.us, mask, line)
	s.keptClear |= line
	return maskSquare, targetSquare
}

// discover uncovers an attack on one piece with a move that attacks another.
func discover(uncovered, struck rules.Kind) form {
	return func(s *sketch) *question {
		mask := s.kind(officers...)
		from, _ := s.masked(uncovered, mask)
		to := s.walk(mask, from, 1)[0]
		s.victim(struck, mask, to)
		return uncovering.ask(s, rules.NewMove(from, to, rules.NoKind))
	}
}

// doubleCheck also attacks a piece, which the king has no time to save.
func doubleCheck(s *sketch) *question {
	mask := s.kind(officers...)
	from, king := s.masked(rules.King, mask)
	to := s.reserve(s.sight(s.us, mask, from) & s.sight(s.us, mask, king))
	s.keptClear |= rules.Between(from, to) | rules.Between(to, king)
	s.victim(s.kind(rules.Queen, rules.Rook, rules.Bishop, rules.Knight), mask, to)
	return checkingTwice.ask(s, rules.NewMove(from, to, rules.NoKind))
}

// meetThreat follows a move of the other side that threatens to take a piece, and does not say which.
func meetThreat(s *sketch) *question {
	s.kings()
	s.pawns(2)
	s.scatter(s.us, 2, officers...)
	s.scatter(s.them, 2, officers...)
	before, ok := s.position(s.them)
	if !ok || !isCalm(before) || !before.HasMove() {
		return nil
	}
	threat := oneOf(s.lot, before.Moves()...)
	p := new(before.Play(threat))
	if p.InCheck() || attacked(p, s.us).Count() != 1 || attacked(p, s.them) != 0 || len(p.AppendChecks(nil)) > 0 {
		return nil
	}
	safe := safeAmong(p, p.Moves())
	if 2*len(safe) > p.CountMoves() || worthAt(p, attacked(p, s.us).First()) < leastGain || !areFairAnswers(p, safe) {
		return nil
	}
	q := ask(lessons.Move, before, "drill.ask.threat", "drill.hint.threat", lessons.LoseNothing)
	q.View, q.Before = s.us, []rules.Move{threat}
	return q
}
