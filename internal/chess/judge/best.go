package judge

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// Best returns the best line in a position that has a move. In a small ending it is one move,
// and is exact. Elsewhere it is what a search of so many nodes finds.
func Best(ctx context.Context, g *rules.Game, nodes int) engine.Line {
	h := &hearing{ctx: ctx, game: g, effort: Full}
	if _, exact := engine.Ending(g.Position()); exact {
		return engine.Line{Score: scoresByResult[bestResult(g)], Moves: []rules.Move{h.bestKeeping(g)}, Depth: 1}
	}
	analyst := engine.NewAnalyst(ctx, g)
	defer analyst.Close()
	return analyst.Best(nodes)
}
