package exercise

import (
	"slices"

	"ficheall/rules"
)

// This file tests the goals that follow straight from the Laws.

func (a attempt) theirKing() Placed { return on(a.after, a.after.King(a.them)) }

func (a attempt) givesNoCheck() (Event, bool) {
	if a.after.King(a.them) == rules.NoSquare {
		return a.wrong(AttacksNothing), true
	}
	return a.wrong(NoCheck).withOther(a.theirKing()), !a.after.InCheck()
}

func (a attempt) movesKing() bool { return a.before.At(a.move.From()).Kind() == rules.King }

func (a attempt) checker() Placed { return on(a.before, a.before.Checkers().First()) }

func (a attempt) takesChecker() bool { return a.before.Checkers().Has(a.before.Captured(a.move)) }

func (a attempt) leavesKing() (Event, bool) { return a.wrong(NotKingMove), !a.movesKing() }

func (a attempt) blocksNothing() (Event, bool) {
	return a.wrong(NotBlock).withOther(a.checker()), a.movesKing() || a.takesChecker() || !a.before.InCheck()
}

func (a attempt) leavesChecker() (Event, bool) {
	return a.wrong(CheckerStays).withOther(a.checker()), !a.takesChecker()
}

func (a attempt) missesCapture() (Event, bool) {
	taken, target := a.before.Captured(a.move), a.e.step.Target
	if taken == rules.NoSquare {
		return a.wrong(NothingTaken), true
	}
	return a.wrong(WrongPieceTaken).withOther(on(a.before, target)), target != rules.NoSquare && taken != target
}

// addsAttacker reports whether the move brings a piece to bear on a square.
func (a attempt) addsAttacker(s rules.Square) bool {
	return a.after.Attackers(a.us, s)&^a.before.Attackers(a.us, s) != 0
}

func (a attempt) missesAttack() (Event, bool) {
	target := a.e.step.Target
	// Taking the piece does all that attacking it could.
	met := a.addsAttacker(target) || a.before.Captured(a.move) == target
	return a.wrong(NoAttack).withOther(on(a.before, target)), !met
}

func (a attempt) missesDefence() (Event, bool) {
	target := on(a.before, a.e.step.Target)
	if a.move.From() == target.Square {
		return a.wrong(MovedNotGuarded).withOther(target), true
	}
	return a.wrong(NoGuard).withOther(target), !a.addsAttacker(target.Square)
}

// castles takes the files on which the king may land.
func castles(files ...int) goalTest {
	return func(a attempt) (Event, bool) {
		if !a.before.IsCastling(a.move) {
			return a.wrong(NotCastling), true
		}
		return a.wrong(OtherSide), !slices.Contains(files, a.move.To().File())
	}
}

func (a attempt) missesEnPassant() (Event, bool) {
	return a.wrong(NotEnPassant), !a.before.IsEnPassant(a.move)
}

func (a attempt) missesPromotion() (Event, bool) {
	if a.move.Promotion() == rules.NoKind {
		return a.wrong(NoPromotion), true
	}
	want := a.e.step.Becomes
	wanted := Placed{Piece: rules.NewPiece(a.us, want), Square: a.move.To()}
	return a.wrong(OtherPromotion).withOther(wanted), want != rules.NoKind && want != a.move.Promotion()
}

func (a attempt) missesStalemate() (Event, bool) {
	switch replies := a.after.Moves(); {
	case a.after.InCheck():
		return a.wrong(CheckNoStalemate).withOther(a.theirKing()), true
	case len(replies) > 0:
		return a.wrong("").answeredBy(CanStillMove, replies[0]), true
	}
	return a.wrong(NoDraw), !a.after.IsStalemate()
}

func (a attempt) stalemates() (Event, bool) {
	return stalemated(a.before, a.move), a.after.IsStalemate()
}

func (a attempt) missesDraw() (Event, bool) {
	game := a.e.now.game.Clone()
	if game.Play(a.move) != nil {
		return a.wrong(NoDraw), true
	}
	// The reason speaks of the draw that was within reach.
	why := a.wrong(NoDraw)
	for _, m := range a.before.Moves() {
		other := a.e.now.game.Clone()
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

func (a attempt) allowsMate() (Event, bool) {
	for _, reply := range a.after.Moves() {
		if answered := a.after.Play(reply); answered.IsCheckmate() {
			return a.wrong("").answeredBy(WouldBeMated, reply), true
		}
	}
	return Event{}, false
}

func (a attempt) developsNothing() (Event, bool) {
	home, kind := 7*int(a.us), a.before.At(a.move.From()).Kind()
	minor := kind == rules.Knight || kind == rules.Bishop
	return a.wrong(NotDeveloping), !minor || a.move.From().Rank() != home
}

func (a attempt) missesCentre() (Event, bool) {
	const centre rules.Bitboard = 0x18<<24 | 0x18<<32
	return a.wrong(NotCentre).withSquares(centre), !centre.Has(a.move.To())
}
