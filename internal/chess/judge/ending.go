package judge

import (
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// clearLead is the centipawns from which a side is taken to be winning.
const clearLead = 150

// endOf says how a position is decided, if that is short of a win for a side.
func endOf(p *rules.Position, us rules.Color) End {
	result, exact := engine.Ending(p)
	switch {
	case !exact:
		return Undecided
	case p.IsStalemate():
		return InStalemate
	case p.IsDead():
		return NoMateLeft
	case result == engine.Drawn && p.Pieces(us, rules.Pawn) != 0:
		return PawnHeld
	case result != engine.Drawn && p.Pieces(us.Other(), rules.Pawn) != 0 && p.Side(us).Count() == 1:
		return PawnThrough
	}
	return Undecided
}

var drawnBy = map[rules.Status]End{
	rules.Stalemate: InStalemate, rules.DeadPosition: NoMateLeft, rules.Threefold: Repeated, rules.Fivefold: Repeated,
	rules.FiftyMoves: FiftyMoves, rules.SeventyFiveMoves: FiftyMoves,
}

// drawsAtOnce finds a move that itself ends the game in a draw.
func (h *hearing) drawsAtOnce(j *Judgement) bool {
	next := h.game.Clone()
	_ = next.Play(h.move) // it is legal
	end, drawn := drawnBy[next.Status()]
	if !drawn {
		return false
	}
	j.Cause, j.End, j.Squares = SpoilsEnding, end, h.move.To().Bitboard()
	if end == InStalemate {
		j.Cause = Stalemates
		j.Squares |= h.before.King(h.before.Turn().Other()).Bitboard()
	}
	return true
}

// leadsToEnd finds a line that ends in a draw when the mover was winning, or in a lost pawn ending.
func (h *hearing) leadsToEnd(j *Judgement) bool {
	c := follow(h.before, h.played.Moves)
	for plies := 2; plies <= min(len(c.moves), longestShown); plies++ {
		end := endOf(&c.positions[plies], h.before.Turn())
		if c.isPerpetual(plies) {
			end = Perpetual
		}
		if end == PawnThrough || end != Undecided && h.best.Score >= clearLead {
			j.Cause, j.End, j.Line = SpoilsEnding, end, c.moves[1:plies]
			j.Squares = h.move.To().Bitboard() | c.moves[1].From().Bitboard()
			return true
		}
	}
	return false
}

// isPerpetual reports whether, after some plies, a position has come back with the second side always checking.
func (c course) isPerpetual(plies int) bool {
	hash := c.positions[plies].Hash()
	earlier := slices.IndexFunc(c.positions[:plies], func(p rules.Position) bool { return p.Hash() == hash })
	if earlier < 0 {
		return false
	}
	for i := earlier + earlier%2; i <= plies; i += 2 {
		if !c.positions[i].InCheck() {
			return false
		}
	}
	return true
}

var scoresByResult = map[engine.Result]engine.Score{engine.Won: mateWorth, engine.Lost: -mateWorth}

// decideEnding faults a move in a small ending if, and only if, it changes the result.
func (h *hearing) decideEnding() Judgement {
	could, _ := engine.Ending(h.before)
	could = min(could, bestResult(h.game))
	result := resultOf(h.game, h.move)
	h.best.Score, h.played.Score = scoresByResult[could], scoresByResult[result]
	j := h.good()
	if result >= could {
		return j
	}
	j.Verdict, j.Better = Blunder, h.bestKeeping(h.game)
	j.BetterLine = []rules.Move{j.Better}
	if h.drawsAtOnce(&j) {
		return j
	}
	next := h.game.Clone()
	_ = next.Play(h.move) // it is legal
	c := follow(h.before, []rules.Move{h.move, h.bestKeeping(next)})
	j.Cause, j.Line, j.End = SpoilsEnding, c.moves[1:], endOf(c.last(), h.before.Turn())
	j.Squares = c.positions[1].Occupied()
	if j.End == Undecided {
		j.End = PawnThrough // it has promoted with that reply
	}
	if c.positions[1].Captured(c.moves[1]) != rules.NoSquare {
		j.Gain = describeGain(c, 1)
		j.Squares = j.Gain.squares()
		j.Cause, j.Guard = h.causeOfLoss(j.Gain)
	}
	return j
}

// resultOf is the mover's result after a move in a small ending. The tables know nothing of
// repetition or the fifty-move rule, so the game is asked about those.
func resultOf(g *rules.Game, m rules.Move) engine.Result {
	next := g.Clone()
	_ = next.Play(m) // it is legal
	if _, drawn := drawnBy[next.Status()]; drawn {
		return engine.Drawn
	}
	theirs, _ := engine.Ending(next.Position())
	return -theirs
}

// bestResult is the most that the side to move can get from a small ending.
func bestResult(g *rules.Game) engine.Result {
	best := engine.Lost
	for _, m := range g.Position().Moves() {
		best = max(best, resultOf(g, m))
	}
	return best
}

// bestKeeping returns the most natural of the moves that get the best result in a small ending.
func (h *hearing) bestKeeping(g *rules.Game) rules.Move {
	p, result := g.Position(), bestResult(g)
	if m, covered := engine.TableMove(p); covered && resultOf(g, m) == result {
		return m
	}
	var keeping, spoiling []rules.Move
	for _, m := range p.Moves() {
		if resultOf(g, m) == result {
			keeping = append(keeping, m)
		} else {
			spoiling = append(spoiling, m)
		}
	}
	richest := slices.MaxFunc(keeping, func(a, b rules.Move) int { return engine.Spoils(p, a) - engine.Spoils(p, b) })
	if engine.Spoils(p, richest) > 0 {
		return richest
	}
	analyst := engine.NewAnalyst(h.ctx, g)
	defer analyst.Close()
	if line := analyst.Best(h.effort.probe, spoiling...); line.Depth > 0 {
		return line.Moves[0]
	}
	return richest
}
