package judge

import (
	"context"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// Worth returns what the side to move is sure of by following a recorded line, with the play
// that holds it to that. The opponent may leave the line at any move. A search from each of
// its positions sees the point of a sacrifice, where one from its start may not.
// The line's Depth is 0 if nothing could be worked out.
func Worth(ctx context.Context, g *rules.Game, recorded []rules.Move, nodes int) engine.Line {
	g = g.Clone()
	side := g.Position().Turn()
	var worst engine.Line
	for i, m := range recorded {
		if i == len(recorded)-1 || g.Position().Turn() != side {
			worst = lower(worst, leaving(ctx, g, side, recorded[:i], m, i == len(recorded)-1, nodes))
		}
		_ = g.Play(m) // it is legal
	}
	return worst
}

// leaving searches one position of a recorded line: every move of the opponent's but the
// recorded one or, at the line's end, whatever follows.
func leaving(ctx context.Context, g *rules.Game, side rules.Color, played []rules.Move, next rules.Move, isLast bool, nodes int) engine.Line {
	mover := g.Position().At(next.From()).Color()
	if mover != g.Position().Turn() {
		g = g.Clone()
		g.Pass()
	}
	analyst := engine.NewAnalyst(ctx, g)
	defer analyst.Close()
	var line engine.Line
	switch {
	case mover == side:
		line = analyst.After(next, nodes)
	case isLast:
		line = analyst.Best(nodes)
	default:
		line = analyst.Best(nodes, next)
	}
	if mover != side {
		line.Score = -line.Score
	}
	line.Moves = slices.Concat(played, line.Moves)
	return line
}

func lower(a, b engine.Line) engine.Line {
	if b.Depth > 0 && (a.Depth == 0 || b.Score < a.Score) {
		return b
	}
	return a
}
