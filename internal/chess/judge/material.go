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
	lost, missed := h.lost(), h.missed()
	switch {
	case lost != nil && (missed == nil || explainsBetter(lost, missed)):
		j.Gain, j.Line = lost, lost.Line
		j.Cause, j.Guard = h.causeOfLoss(lost)
		lost.Unsaved = h.unsaved(lost)
		j.End = endOf(follow(&lost.From, lost.Line).last(), h.before.Turn())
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

// lost is what the move loses, beyond what is lost after the best move too. It may be nil.
func (h *hearing) lost() *Gain {
	lostAnyway := max(-h.netOf(h.best), 0)
	g := h.plainest(follow(h.before, h.played.Moves), []rules.Move{h.move}, lostAnyway+1, func(score engine.Score) bool {
		return excess(h.best.Score, score) >= 0
	})
	_, endsInMate := h.played.Score.MateIn()
	switch {
	case g == nil, h.isSettled() && isFarOff(g):
		return nil
	case endsInMate && h.played.Score < 0 && g.Way == ByForce:
		return nil // to count what is taken on the way would miss the point
	}
	return g
}

// missed is what the best move wins, beyond what this move wins too. It may be nil.
func (h *hearing) missed() *Gain {
	wonAnyway := max(h.netOf(h.played), 0)
	g := h.plainest(follow(h.before, h.best.Moves), nil, wonAnyway+1, func(score engine.Score) bool {
		return excess(score, h.played.Score) >= 0 && excess(h.best.Score, score) < 0
	})
	moves, endsInMate := h.best.Score.MateIn()
	switch {
	case g == nil, h.isSettled() && isFarOff(g):
		return nil
	case endsInMate && moves > 0 && !isPlain(g), endsInMate && moves > 0 && moves <= findableMate && !h.isSettled():
		return nil // the mate is what was missed
	case h.seemsToTakeMore(g):
		return nil
	}
	return g
}

// seemsToTakeMore is for a child who has just taken a bishop, and cannot be told that a pawn
// was better. One who has only traded queens can be told of a whole piece.
func (h *hearing) seemsToTakeMore(missed *Gain) bool {
	kept := max(engine.Exchange(h.before, h.move), 0)
	return missed.Won < engine.Spoils(h.before, h.move) && missed.Net() < kept+engine.Value(rules.Knight)
}

// netOf is the points that the mover gains along a whole line.
func (h *hearing) netOf(line engine.Line) int {
	c := follow(h.before, line.Moves)
	return c.net(h.before.Turn(), len(c.moves))
}

// explainsBetter reports whether a loss tells more of a move than the chance that it missed.
func explainsBetter(lost, missed *Gain) bool {
	isSeenSooner := lost.Way == ByCapture && isFarOff(missed)
	return weight(lost) >= weight(missed) || isPlain(lost) && !isPlain(missed) || isSeenSooner
}

// isFarOff reports whether a gain shows itself only after several moves.
func isFarOff(g *Gain) bool { return g.Way != ByCapture && g.IsDrawnOut() }

// isPlain reports whether a gain is a piece that is simply taken.
func isPlain(g *Gain) bool {
	return g != nil && g.Way == ByCapture && g.evident() >= engine.Value(rules.Knight)
}

// weight is how well a gain explains a move: the bigger and the plainer, the better.
func weight(g *Gain) int {
	switch g.Way {
	case ByCapture:
		return 4 * g.evident()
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
	if found != nil && found.Way == ByCapture && found.declined == 0 {
		return found
	}
	if found != nil && !found.isDoubleAttack() {
		if gift := giftAtStart(searched, first, least); gift != nil {
			return gift
		}
	}
	gainAfter := func(moves ...rules.Move) *Gain {
		line := h.analyst.Along(slices.Concat(opening, moves), h.effort.probe)
		if line.Depth == 0 || !holds(line.Score) {
			return nil
		}
		return gainAlong(follow(h.before, line.Moves), first, least)
	}
	for _, m := range plainMoves(&searched.positions[first]) {
		if first == 0 && m == h.move {
			continue
		}
		if other := gainAfter(m); other != nil && (found == nil || weight(other) > weight(found)) {
			found = other
		}
	}
	// A search may put off taking back, but a child would not, and must see what follows it.
	if found != nil && found.declined > 0 && found.evident() == 0 {
		return cmp.Or(gainAfter(append(slices.Clone(found.Line), found.retake)...), found)
	}
	return found
}

// giftAtStart returns the piece that a line's first move takes for nothing, if it does.
// That is reason enough, whatever more the line goes on to win.
func giftAtStart(searched course, first, least int) *Gain {
	g := gainAlong(searched.upTo(min(first+1, len(searched.moves))), first, least)
	if !isPlain(g) || !g.Free {
		return nil
	}
	return g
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

// unsaved is the dearest piece that could be won before the move and still can, if a loss has no shape of its own.
func (h *hearing) unsaved(lost *Gain) (dearest Placed) {
	if lost.Way != ByForce || h.before.InCheck() {
		return dearest
	}
	least := engine.Value(rules.Knight)
	for s := range (h.before.Side(h.before.Turn()) & lost.From.Side(h.before.Turn())).All() {
		worth := engine.Value(h.before.At(s).Kind())
		if worth >= least && wasEnPrise(h.before, s) && motif.EnPrise(&lost.From, s) {
			dearest, least = on(h.before, s), worth+1
		}
	}
	return dearest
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
