package exercise

import (
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// leastBlunder is the points at which the coach speaks up, so a pawn may be given away in peace.
const leastBlunder = 2

// Blunder finds a missed mate in one, an allowed mate in one or a piece left hanging
// by a legal move, provided that some other move would avoid it.
func Blunder(game *rules.Game, m rules.Move) (Event, bool) {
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
	lost, line := a.pointsLost()
	if lost < leastBlunder || len(line) == 0 || a.after.Captured(line[0]) == rules.NoSquare {
		return Event{}, false
	}
	return a.loss(-lost, line), anyMove(func(other attemptedMove) bool {
		fewer, _ := other.pointsLost()
		return fewer <= lost-leastBlunder && other.isSafeFromMate()
	})
}

func (a attemptedMove) isSafeFromMate() bool {
	_, mated := a.allowsMate()
	return !mated
}

// pointsLost is what this move costs once the captures after it are played out.
func (a attemptedMove) pointsLost() (int, []rules.Move) {
	theirs, line := engine.Material(a.after, 0)
	return theirs + engine.Balance(a.before, a.us) - engine.Balance(a.after, a.us), line
}
