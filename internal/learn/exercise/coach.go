package exercise

import (
	"context"

	"ficheall/internal/chess/judge"
	"ficheall/rules"
)

// Warning is what the coach says against a legal move: that it passes over a mate in one,
// or that the judge calls it a blunder. A move that could not be judged in time gets none.
func Warning(ctx context.Context, game *rules.Game, m rules.Move) (Event, bool) {
	j, err := judge.Move(ctx, game, m)
	if err == nil && j.Verdict == judge.Blunder {
		return Poor(Warned, &j), true
	}
	if missed, misses := judge.MissedMate(game.Position(), m); misses {
		return Poor(Warned, &missed), true
	}
	return Event{}, false
}
