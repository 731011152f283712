package exercise

import (
	"slices"

	"ficheall/internal/chess/motif"
)

// This file tests the goals that ask for a shape on the board, whether or not it wins anything.

func (a attemptedMove) missesFork() (Event, bool) {
	victims := motif.Victims(a.after, a.move.To())
	if victims == 0 {
		return a.wrong(AttacksNothing), true
	}
	return a.wrong(ForksOne).withOther(on(a.after, victims.First())), victims.Count() < 2
}

func (a attemptedMove) missesPin() (Event, bool) {
	return a.wrong(NoPin), len(motif.Pins(a.after, a.move.To())) == 0
}

func (a attemptedMove) missesSkewer() (Event, bool) {
	return a.wrong(NoSkewer), len(motif.Skewers(a.after, a.move.To())) == 0
}

func (a attemptedMove) uncoversNothing() (Event, bool) {
	return a.wrong(NothingUncovered), len(motif.Discovery(a.before, a.move)) == 0
}

func (a attemptedMove) uncoversNoCheck() (Event, bool) {
	isCheck := func(attack motif.Attack) bool { return attack.To == a.after.King(a.them) }
	return a.wrong(NoCheckUncovered), !slices.ContainsFunc(motif.Discovery(a.before, a.move), isCheck)
}

func (a attemptedMove) missesDoubleCheck() (Event, bool) {
	if why, fails := a.givesNoCheck(); fails {
		return why, true
	}
	checkers := a.after.Checkers()
	why := a.wrong(SingleCheck)
	why.Piece = on(a.after, checkers.First())
	return why, checkers.Count() < 2
}
