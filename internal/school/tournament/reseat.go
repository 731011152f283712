package tournament

import (
	"slices"

	"ficheall/internal/school/scorebook"
	"ficheall/rules"
)

// reseat follows comings and goings in a round that is under way, and leaves every other board alone.
// One who withdraws forfeits their game. One who is absent from a Swiss gives up their seat. Whoever then
// has no opponent, or has just come, plays the child with the bye, or else gets the bye.
func reseat(book *scorebook.Book, leaving, arriving []scorebook.EntrantID) {
	round := latest(book)
	if round.IsFinished() {
		return
	}
	var waiting []scorebook.EntrantID
	for _, player := range leaving {
		waiting = append(waiting, leave(book, player)...)
	}
	for _, player := range arriving {
		board, side := round.BoardOf(player)
		switch {
		case board == nil && !slices.Contains(round.Byes, player):
			waiting = append(waiting, player)
		case board != nil && board.Result().FateOf(side) == scorebook.LostForfeit:
			restart(book, board)
		}
	}
	seatWaiting(book, waiting)
}

// leave returns the opponent who is left without a game, if there is one.
func leave(book *scorebook.Book, player scorebook.EntrantID) (stranded []scorebook.EntrantID) {
	round := latest(book)
	isAbsent := book.Entrant(player).Attendance == scorebook.Absent
	board, side := round.BoardOf(player)
	switch {
	case board == nil && isAbsent:
		round.Byes = slices.DeleteFunc(round.Byes, func(bye scorebook.EntrantID) bool { return bye == player })
	case board == nil || !board.IsOpen():
	case isAbsent && book.System == scorebook.Swiss:
		number, opponent := board.Number, board.Players[side.Other()]
		round.Boards = slices.DeleteFunc(round.Boards, func(b scorebook.Board) bool { return b.Number == number })
		return []scorebook.EntrantID{opponent}
	default:
		restart(book, board)
	}
	return nil
}

// restart clears a board, and enters a forfeit against whoever is not here.
func restart(book *scorebook.Book, board *scorebook.Board) {
	*board = scorebook.Board{Number: board.Number, Players: board.Players}
	switch white, black := isHere(book, board.Players[rules.White]), isHere(book, board.Players[rules.Black]); {
	case white && black:
	case white:
		board.Entered = scorebook.WhiteWonByForfeit
	case black:
		board.Entered = scorebook.BlackWonByForfeit
	default:
		board.Entered = scorebook.BothForfeited
	}
}

func isHere(book *scorebook.Book, player scorebook.EntrantID) bool {
	return book.Entrant(player).Attendance == scorebook.Here
}

// seatWaiting pairs those who wait, and the child with the bye, by the rules of any round.
func seatWaiting(book *scorebook.Book, waiting []scorebook.EntrantID) {
	if !slices.ContainsFunc(waiting, func(player scorebook.EntrantID) bool { return isHere(book, player) }) {
		return
	}
	round, f := latest(book), fieldAfter(book, len(book.Rounds)-1)
	waiting = append(waiting, round.Byes...)
	round.Byes = slices.DeleteFunc(round.Byes, func(bye scorebook.EntrantID) bool { return isHere(book, bye) })
	for i, id := range f.ids {
		f.players[i].Absent = f.players[i].Absent || !slices.Contains(waiting, id)
	}
	f.seat(pairLatest(book, f), round)
}
