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
	result := resultOf(h.before, h.move)
	h.best.Score, h.played.Score = scoresByResult[could], scoresByResult[result]
	j := h.good()
	if result == could {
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

// resultOf is the mover's result after a move in a small ending.
func resultOf(p *rules.Position, m rules.Move) engine.Result {
	after := p.Play(m)
	theirs, _ := engine.Ending(&after)
	return -theirs
}

// bestKeeping returns the most natural of the moves that keep a small ending's result.
func (h *hearing) bestKeeping(g *rules.Game) rules.Move {
	p := g.Position()
	if m, covered := engine.TableMove(p); covered {
		return m
	}
	result, _ := engine.Ending(p)
	var keeping, spoiling []rules.Move
	for _, m := range p.Moves() {
		switch {
		case resultOf(p, m) != result:
			spoiling = append(spoiling, m)
		case p.Captured(m) != rules.NoSquare:
			return m
		default:
			keeping = append(keeping, m)
		}
	}
	analyst := engine.NewAnalyst(h.ctx, g)
	defer analyst.Close()
	if line := analyst.Best(h.effort.probe, spoiling...); line.Depth > 0 {
		return line.Moves[0]
	}
	return keeping[0]
}
