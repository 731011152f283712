package exercise

import (
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// leastSlip is the points at which the coach speaks up, so a pawn may be given away in peace.
const leastSlip = 2

// slip finds a missed mate in one, an allowed mate in one or a piece left hanging,
// provided that some other move would avoid it.
func (a attempt) slip() (Event, bool) {
	if a.after.IsCheckmate() {
		return Event{}, false
	}
	anyMove := func(test func(attempt) bool) bool {
		return slices.ContainsFunc(a.before.Moves(), func(m rules.Move) bool { return test(a.e.attempt(m)) })
	}
	if anyMove(func(other attempt) bool { return other.after.IsCheckmate() }) {
		return event(Wrong, MissedMate), true
	}
	if why, mated := a.allowsMate(); mated {
		return why, anyMove(attempt.isSafeFromMate)
	}
	lost, line := a.pointsLost()
	if lost < leastSlip || len(line) == 0 || a.after.Captured(line[0]) == rules.NoSquare {
		return Event{}, false
	}
	return a.loss(-lost, line), anyMove(func(other attempt) bool {
		fewer, _ := other.pointsLost()
		return fewer <= lost-leastSlip && other.isSafeFromMate()
	})
}

func (a attempt) isSafeFromMate() bool {
	_, mated := a.allowsMate()
	return !mated
}

// pointsLost is what this move costs once the captures after it are played out.
func (a attempt) pointsLost() (int, []rules.Move) {
	theirs, line := engine.Material(a.after, 0)
	return theirs + engine.Balance(a.before, a.us) - engine.Balance(a.after, a.us), line
}
