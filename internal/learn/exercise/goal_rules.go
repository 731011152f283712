package exercise

import (
	"slices"

	"ficheall/rules"
)

// This file tests the goals that follow straight from the Laws.

func (a attemptedMove) theirKing() Placed { return on(a.after, a.after.King(a.them)) }

func (a attemptedMove) givesNoCheck() (Event, bool) {
	if a.after.King(a.them) == rules.NoSquare {
		return a.wrong(AttacksNothing), true
	}
	return a.wrong(NoCheck).withOther(a.theirKing()), !a.after.InCheck()
}

func (a attemptedMove) movesKing() bool { return a.before.At(a.move.From()).Kind() == rules.King }

func (a attemptedMove) checker() Placed { return on(a.before, a.before.Checkers().First()) }

func (a attemptedMove) takesChecker() bool { return a.before.Checkers().Has(a.before.Captured(a.move)) }

func (a attemptedMove) leavesKing() (Event, bool) { return a.wrong(NotKingMove), !a.movesKing() }

func (a attemptedMove) blocksNothing() (Event, bool) {
	return a.wrong(NotBlock).withOther(a.checker()), a.movesKing() || a.takesChecker() || !a.before.InCheck()
}

func (a attemptedMove) leavesChecker() (Event, bool) {
	return a.wrong(CheckerStays).withOther(a.checker()), !a.takesChecker()
}

func (a attemptedMove) missesCapture() (Event, bool) {
	taken, target := a.before.Captured(a.move), a.aim.target
	if taken == rules.NoSquare {
		return a.wrong(NothingTaken), true
	}
	return a.wrong(WrongPieceTaken).withOther(on(a.before, target)), target != rules.NoSquare && taken != target
}

// addsAttacker reports whether the move brings one more piece to bear on a square.
func (a attemptedMove) addsAttacker(s rules.Square) bool {
	earlier := a.before.Attackers(a.us, s)
	if a.keepsBearingOn(s) {
		earlier |= a.move.To().Bitboard()
	}
	return a.after.Attackers(a.us, s)&^earlier != 0
}

// keepsBearingOn reports whether the piece that moves bears on a square both before and after.
func (a attemptedMove) keepsBearingOn(s rules.Square) bool {
	return a.before.Attackers(a.us, s).Has(a.move.From()) && a.after.Attackers(a.us, s).Has(a.move.To())
}

func (a attemptedMove) missesAttack() (Event, bool) {
	target := a.aim.target
	// Taking the piece does all that attacking it could.
	met := a.addsAttacker(target) || a.before.Captured(a.move) == target
	why := a.wrong(NoAttack).withOther(on(a.before, target))
	if a.keepsBearingOn(target) {
		why.Code = AttacksAlready
	}
	return why, !met
}

func (a attemptedMove) missesDefence() (Event, bool) {
	target := on(a.before, a.aim.target)
	if a.move.From() == target.Square {
		return a.wrong(MovedNotGuarded).withOther(target), true
	}
	why := a.wrong(NoGuard).withOther(target)
	if a.keepsBearingOn(target.Square) {
		why.Code = GuardsAlready
	}
	return why, !a.addsAttacker(target.Square)
}

// castles takes the files on which the king may land.
func castles(files ...int) goalTest {
	return func(a attemptedMove) (Event, bool) {
		if !a.before.IsCastling(a.move) {
			return a.wrong(NotCastling), true
		}
		return a.wrong(OtherSide), !slices.Contains(files, a.move.To().File())
	}
}

func (a attemptedMove) missesEnPassant() (Event, bool) {
	return a.wrong(NotEnPassant), !a.before.IsEnPassant(a.move)
}

func (a attemptedMove) missesPromotion() (Event, bool) {
	if a.move.Promotion() == rules.NoKind {
		return a.wrong(NoPromotion), true
	}
	want := a.aim.becomes
	wanted := Placed{Piece: rules.NewPiece(a.us, want), Square: a.move.To()}
	return a.wrong(OtherPromotion).withOther(wanted), want != rules.NoKind && want != a.move.Promotion()
}

func (a attemptedMove) missesStalemate() (Event, bool) {
	switch replies := a.after.Moves(); {
	case a.after.InCheck():
		return a.wrong(CheckNoStalemate).withOther(a.theirKing()), true
	case len(replies) > 0:
		return a.wrong("").answeredBy(CanStillMove, replies[0]), true
	}
	return a.wrong(NoDraw), !a.after.IsStalemate()
}

func (a attemptedMove) stalemates() (Event, bool) {
	return stalemated(a.before, a.move), a.after.IsStalemate()
}

func (a attemptedMove) missesDraw() (Event, bool) {
	game := a.game.Clone()
	if game.Play(a.move) != nil {
		return a.wrong(NoDraw), true
	}
	// The reason speaks of the draw that was within reach.
	why := a.wrong(NoDraw)
	for _, m := range a.before.Moves() {
		other := a.game.Clone()
		_ = other.Play(m) // it is legal
		switch other.Status() {
		case rules.FiftyMoves, rules.SeventyFiveMoves:
			why.Code = CountRestarts
		case rules.Threefold, rules.Fivefold:
			why.Code = NotThirdTime
		}
	}
	if game.Status() == rules.Checkmate {
		why.Code = NoDraw
	}
	return why, slices.Contains([]rules.Status{rules.Checkmate, rules.Check, rules.Ongoing}, game.Status())
}

func (a attemptedMove) allowsMate() (Event, bool) {
	for _, reply := range a.after.Moves() {
		if answered := a.after.Play(reply); answered.IsCheckmate() {
			return a.wrong("").answeredBy(WouldBeMated, reply), true
		}
	}
	return Event{}, false
}

func (a attemptedMove) developsNothing() (Event, bool) {
	home, kind := 7*int(a.us), a.before.At(a.move.From()).Kind()
	minor := kind == rules.Knight || kind == rules.Bishop
	return a.wrong(NotDeveloping), !minor || a.move.From().Rank() != home
}

func (a attemptedMove) missesCentre() (Event, bool) {
	const centre rules.Bitboard = 0x18<<24 | 0x18<<32
	return a.wrong(NotCentre).withSquares(centre), !centre.Has(a.move.To())
}
