package exercise

import (
	"context"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// leastBlunder is the points at which the coach speaks up, so a pawn may be given away in peace.
const leastBlunder = 2

// coachNodes bounds all the counting of material for one warning.
const coachNodes = 500_000

// Blunder finds a missed mate in one, an allowed mate in one or a piece left hanging
// by a legal move, provided that some other move would avoid it. Where there are too many
// captures to play out, it looks only for the mates.
func Blunder(ctx context.Context, game *rules.Game, m rules.Move) (Event, bool) {
	a := attempted(game, m)
	if a.after.IsCheckmate() {
		return Event{}, false
	}
	anyMove := func(test func(attemptedMove) bool) bool {
		return slices.ContainsFunc(a.before.Moves(), func(m rules.Move) bool { return test(attempted(game, m)) })
	}
	if anyMove(func(other attemptedMove) bool { return other.after.IsCheckmate() }) {
		return NewEvent(Wrong, MissedMate), true
	}
	if why, mated := a.allowsMate(); mated {
		return why, anyMove(attemptedMove.isSafeFromMate)
	}
	counter := engine.NewCounter(ctx, coachNodes)
	theirs, line := counter.Material(a.after, 0)
	lost := theirs - a.spoils()
	if lost < leastBlunder || len(line) == 0 || a.after.Captured(line[0]) == rules.NoSquare {
		return Event{}, false
	}
	avoidable := anyMove(func(other attemptedMove) bool {
		fewer := counter.Gain(other.after, 0) - other.spoils()
		return fewer <= lost-leastBlunder && other.isSafeFromMate()
	})
	return a.loss(-lost, line), avoidable && !counter.GaveUp()
}

func (a attemptedMove) isSafeFromMate() bool {
	_, mated := a.allowsMate()
	return !mated
}

// spoils is the points that the move itself takes, or gains by promotion.
func (a attemptedMove) spoils() int {
	return engine.Balance(a.after, a.us) - engine.Balance(a.before, a.us)
}
