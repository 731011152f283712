package judge

import (
	"cmp"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/motif"
	"ficheall/rules"
)

// plainTries is how many plain moves are tested in place of the one that a search chose.
const plainTries = 3

// changesMaterial finds what the move loses, or else what it fails to win.
func (h *hearing) changesMaterial(j *Judgement) bool {
	us := h.before.Turn()
	played, best := follow(h.before, h.played.Moves), follow(h.before, h.best.Moves)
	// What is lost after the best move too is not this move's doing, and what this move wins is not missed.
	lost := h.plainest(played, []rules.Move{h.move}, max(-best.net(us, len(best.moves)), 0)+1, func(score engine.Score) bool {
		return excess(h.best.Score, score) >= 0
	})
	missed := h.plainest(best, nil, max(played.net(us, len(played.moves)), 0)+1, func(score engine.Score) bool {
		return excess(score, h.played.Score) >= 0 && excess(h.best.Score, score) < 0
	})
	// Where a line is mate, to count what is taken on the way would miss its point.
	if moves, mates := h.best.Score.MateIn(); mates && moves > 0 && (moves <= shortMate+1 || !isPlain(missed)) {
		missed = nil
	}
	if _, mated := h.played.Score.MateIn(); mated && h.played.Score < 0 && lost != nil && lost.Way == ByForce {
		lost = nil
	}
	switch {
	case lost != nil && (missed == nil || weight(lost) >= weight(missed) || isPlain(lost) && !isPlain(missed)):
		j.Gain, j.Line = lost, lost.Line
		j.Cause, j.Guard = h.causeOfLoss(lost)
		j.End = endOf(follow(&lost.From, lost.Line).last(), us)
	case missed != nil && missed.Way == ByCapture:
		j.Gain = missed
		h.miss(j, MissesCapture, missed.Line)
	case missed != nil:
		j.Gain = missed
		h.miss(j, MissesTactic, missed.Line)
	default:
		return false
	}
	j.Squares = j.Gain.squares()
	if j.Cause == RemovesGuard {
		j.Squares |= h.move.To().Bitboard()
	}
	return true
}

// isPlain reports whether a gain is a piece that is simply taken.
func isPlain(g *Gain) bool {
	return g != nil && g.Way == ByCapture && g.Net() >= engine.Value(rules.Knight)
}

// weight is how well a gain explains a move: the bigger and the plainer, the better.
func weight(g *Gain) int {
	switch g.Way {
	case ByCapture:
		return 4 * g.Net()
	case ByForce:
		return g.Net()
	}
	return 3 * g.Net()
}

// plainest returns the plainest gain of at least some points that follows the opening moves.
// A search's own line may put a check first, so a few plain moves are tested too, and one
// counts if its score holds.
func (h *hearing) plainest(searched course, opening []rules.Move, least int, holds func(engine.Score) bool) *Gain {
	first := len(opening)
	found := gainAlong(searched, first, least)
	if found != nil && found.Way == ByCapture {
		return found
	}
	for _, m := range plainMoves(&searched.positions[first]) {
		if first == 0 && m == h.move {
			continue
		}
		line := h.analyst.Along(append(slices.Clone(opening), m), h.effort.probe)
		if line.Depth == 0 || !holds(line.Score) {
			continue
		}
		if other := gainAlong(follow(h.before, line.Moves), first, least); other != nil && (found == nil || weight(other) > weight(found)) {
			found = other
		}
	}
	return found
}

// plainMoves returns the best few of the winning captures and the safe forks.
func plainMoves(p *rules.Position) []rules.Move {
	promise := map[rules.Move]int{}
	moves := slices.DeleteFunc(p.Moves(), func(m rules.Move) bool {
		after, profit := p.Play(m), engine.Exchange(p, m)
		promise[m] = profit
		return profit < 0 || profit == 0 && motif.Fork(&after, m.To())&^after.Pieces(after.Turn(), rules.Pawn) == 0
	})
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return cmp.Compare(promise[b], promise[a]) })
	return moves[:min(len(moves), plainTries)]
}

var causesByWay = map[Way]Cause{
	ByForce: LosesMaterial, ByFork: AllowsFork, ByPin: AllowsPin, ByPinnedHit: AllowsPin, BySkewer: AllowsSkewer,
	ByDiscovery: AllowsDiscovery, ByTrap: GetsTrapped, ByPromotion: AllowsPromotion,
}

// causeOfLoss tells, for a piece that is simply taken, what the move had to do with it.
func (h *hearing) causeOfLoss(g *Gain) (Cause, Guard) {
	if g.Way != ByCapture {
		return causesByWay[g.Way], 0
	}
	before, after, victim, taker := h.before, &g.From, g.Prize.Square, g.Line[0].From()
	moved := before.At(victim) != g.Prize.Piece
	attacked := before.Attackers(after.Turn(), victim) != 0
	lostGuards := motif.Guards(before, victim) &^ motif.Guards(after, victim)
	switch {
	case moved && before.Captured(h.move) != rules.NoSquare:
		return BadTrade, 0
	case moved:
		return LeavesHanging, 0
	case attacked && wasEnPrise(before, victim):
		return IgnoresThreat, 0
	case rules.Between(taker, victim).Has(h.move.From()):
		return RemovesGuard, ShieldLeft
	case lostGuards.Has(h.move.From()) && !motif.Guards(after, victim).Has(h.move.To()):
		return RemovesGuard, GuardLeft
	case blocksOneOf(lostGuards, victim, h.move.To()):
		return RemovesGuard, GuardBlocked
	case attacked:
		return IgnoresThreat, 0
	}
	return LosesMaterial, 0
}

func wasEnPrise(before *rules.Position, s rules.Square) bool {
	passed := before.Pass()
	return motif.EnPrise(&passed, s)
}

func blocksOneOf(guards rules.Bitboard, guarded, landed rules.Square) bool {
	for guard := range guards.All() {
		if rules.Between(guard, guarded).Has(landed) {
			return true
		}
	}
	return false
}
