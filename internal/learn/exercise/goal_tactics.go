package exercise

import (
	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// victims returns the enemy pieces that the piece on s attacks after the move.
func (a attemptedMove) victims(s rules.Square) rules.Bitboard {
	return rules.Attacks(a.after.At(s), s, a.after.Occupied()) & a.after.Side(a.them)
}

func (a attemptedMove) missesFork() (Event, bool) {
	victims := a.victims(a.move.To())
	if victims == 0 {
		return a.wrong(AttacksNothing), true
	}
	return a.wrong(ForksOne).withOther(on(a.after, victims.First())), victims.Count() < 2
}

// importance is a piece's points, with the king above all.
func importance(piece rules.Piece) int {
	if piece.Kind() == rules.King {
		return engine.MateGain
	}
	return engine.Value(piece.Kind())
}

// linesUp reports whether the moved piece attacks one enemy piece with another
// right behind it, such that the two pass a test.
func (a attemptedMove) linesUp(test func(front, behind int) bool) bool {
	s := a.move.To()
	victims := a.victims(s)
	for front := range victims.All() {
		through := rules.Attacks(a.after.At(s), s, a.after.Occupied()&^front.Bitboard())
		behind := through & a.after.Side(a.them) &^ victims
		if behind != 0 && test(importance(a.after.At(front)), importance(a.after.At(behind.First()))) {
			return true
		}
	}
	return false
}

func (a attemptedMove) missesPin() (Event, bool) {
	return a.wrong(NoPin), !a.linesUp(func(front, behind int) bool { return behind > front })
}

func (a attemptedMove) missesSkewer() (Event, bool) {
	return a.wrong(NoSkewer), !a.linesUp(func(front, behind int) bool { return front >= behind })
}

// uncovered returns the enemy pieces newly attacked by a piece that stayed still.
func (a attemptedMove) uncovered() (victims rules.Bitboard) {
	for s := range (a.before.Side(a.us) & a.after.Side(a.us)).All() {
		victims |= a.victims(s) &^ rules.Attacks(a.before.At(s), s, a.before.Occupied())
	}
	return victims
}

func (a attemptedMove) uncoversNothing() (Event, bool) {
	return a.wrong(NothingUncovered), a.uncovered() == 0
}

func (a attemptedMove) uncoversNoCheck() (Event, bool) {
	return a.wrong(NoCheckUncovered), !a.uncovered().Has(a.after.King(a.them))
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
