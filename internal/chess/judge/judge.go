package judge

import (
	"context"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/deadline"
	"ficheall/rules"
)

// Effort is how many positions each stage of judging may search.
type Effort struct {
	// glance is for the best move and then for the judged one; study is for a second look at each.
	glance, study int
	// probe is for testing whether a plainer line shows the same.
	probe int
}

var (
	// Full is the effort that the benchmark measures.
	Full = Effort{glance: 50_000, study: 90_000, probe: 4_000}
	// Quick is for finding the cause when a move is already known to be wrong.
	Quick = Effort{glance: 1_500, study: 3_000, probe: 400}
)

// hearing is one move being judged.
type hearing struct {
	ctx     context.Context
	game    *rules.Game
	analyst *engine.Analyst
	effort  Effort
	before  *rules.Position
	move    rules.Move
	// hasModel is set if the move is held to a model move, and so any shortfall needs its reason.
	hasModel bool
	// best and played both start from before.
	best, played engine.Line
}

func open(ctx context.Context, g *rules.Game, m rules.Move, effort Effort) *hearing {
	// On a teaching board a piece may move out of turn, when the other side has to pass.
	if p := g.Position(); p.At(m.From()).Color() != p.Turn() {
		g = g.Clone()
		g.Pass()
	}
	return &hearing{ctx: ctx, game: g, analyst: engine.NewAnalyst(ctx, g), effort: effort, before: g.Position(), move: m}
}

// Move judges a legal move in a game. It fails only if ctx ends first.
func Move(ctx context.Context, g *rules.Game, m rules.Move) (Judgement, error) {
	h := open(ctx, g, m, Full)
	defer h.analyst.Close()
	return h.decide(func(nodes int) engine.Line { return h.analyst.Best(nodes) })
}

// Against judges a legal move by whether it is as good as a model move, which is then the
// better one that it names.
func Against(ctx context.Context, g *rules.Game, m, model rules.Move, effort Effort) (Judgement, error) {
	h := open(ctx, g, m, effort)
	h.hasModel = true
	defer h.analyst.Close()
	return h.decide(func(nodes int) engine.Line { return h.analyst.After(model, nodes) })
}

// Game judges each move of a game, in order.
func Game(ctx context.Context, g *rules.Game) ([]Judgement, error) {
	moves, past := g.Moves(), g.Clone()
	judgements := make([]Judgement, len(moves))
	for i, m := range slices.Backward(moves) {
		past.Undo()
		var err error
		judgements[i], err = Move(ctx, past, m)
		if err != nil {
			return nil, err
		}
	}
	return judgements, nil
}

// decide weighs the move against the line that a search for a rival finds.
func (h *hearing) decide(rival func(nodes int) engine.Line) (Judgement, error) {
	var j Judgement
	if _, exact := engine.Ending(h.before); exact {
		j = h.decideEnding()
	} else {
		h.weigh(rival)
		j = h.explain()
	}
	if err := deadline.Err(h.ctx); err != nil {
		return Judgement{}, err
	}
	return j, nil
}

// weigh spends most on the moves that look poor, and on those the more the closer the call is.
func (h *hearing) weigh(rival func(nodes int) engine.Line) {
	h.compare(rival(h.effort.glance), h.effort.glance/3)
	if h.isSuspect() {
		h.compare(h.best, h.effort.glance)
	}
	if h.isSuspect() && !h.isBeyondDoubt() || !h.isSuspect() && isPawnRace(h.before) {
		h.compare(rival(h.effort.study), h.effort.study)
	}
}

// compare searches the move for so many nodes, unless it is the best line's own.
func (h *hearing) compare(best engine.Line, nodes int) {
	h.best, h.played = best, best
	if best.Depth > 0 && best.Moves[0] != h.move {
		h.played = h.analyst.After(h.move, nodes)
	}
}

// isPawnRace reports whether there are only kings and pawns. There a slip shows only many
// moves later, and positions are quick to search.
func isPawnRace(p *rules.Position) bool {
	pawns := p.Pieces(rules.White, rules.Pawn) | p.Pieces(rules.Black, rules.Pawn)
	return !p.IsTeaching() && (p.Occupied()&^pawns).Count() == 2
}

func (h *hearing) good() Judgement {
	return Judgement{Verdict: Good, Before: *h.before, Move: h.move, Best: h.best.Score, Score: h.played.Score}
}
