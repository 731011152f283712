package tournament

import (
	"slices"

	"ficheall/internal/school/scorebook"
	"ficheall/locales"
	"ficheall/rules"
)

// Chair is one place in a round.
type Chair struct {
	Round int
	// Board is ByeBoard for the place of the child who has no game.
	Board int
	Side  rules.Color
}

// ByeBoard is the number of no board.
const ByeBoard = 0

// Put changes the latest round by hand: a player takes a chair, and whoever had it takes theirs.
// It allows any rule to be broken, and [Tournament.Breaches] says which are.
func (d Director) Put(id scorebook.ID, chair Chair, player scorebook.EntrantID) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		entrant, err := entrantIn(book, player)
		switch {
		case err != nil:
			return err
		case len(book.Rounds) == 0:
			return refusal("tournament.error.not-begun", locales.Args{})
		case chair.Round != len(book.Rounds):
			return refusal("tournament.error.not-latest", locales.Args{Number: len(book.Rounds)})
		case entrant.Attendance != scorebook.Here:
			return refusal("tournament.error.not-here", locales.Args{Name: entrant.Name})
		case chair.Board == ByeBoard:
			return giveBye(book, player)
		}
		board, err := boardAt(book, BoardRef{Round: chair.Round, Number: chair.Board})
		if err != nil {
			return err
		}
		return exchange(book, &board.Players[chair.Side], player)
	})
}

// Swapping gives what [Director.Put] needs to make two players change places in the latest round. One of them may be absent, or waiting for the next.
func (t *Tournament) Swapping(a, b scorebook.EntrantID) (Chair, scorebook.EntrantID, error) {
	round, err := t.Round(len(t.Rounds))
	if err != nil {
		return Chair{}, 0, err
	}
	chairOfA, isSeated := round.ChairOf(a)
	if isSeated && isHere(t.book, b) {
		return chairOfA, b, nil
	}
	if chairOfB, isSeated := round.ChairOf(b); isSeated {
		return chairOfB, a, nil
	}
	if isSeated {
		return chairOfA, b, nil
	}
	return Chair{}, 0, refusal("tournament.error.not-seated", locales.Args{})
}

func giveBye(book *scorebook.Book, player scorebook.EntrantID) error {
	byes := latest(book).Byes
	if slices.Contains(byes, player) {
		return nil
	}
	at := slices.IndexFunc(byes, func(bye scorebook.EntrantID) bool { return isHere(book, bye) })
	if at < 0 {
		return refusal("tournament.error.no-bye", locales.Args{})
	}
	return exchange(book, &byes[at], player)
}

// exchange puts a player in a place of the latest round.
func exchange(book *scorebook.Book, place *scorebook.EntrantID, player scorebook.EntrantID) error {
	round, displaced := latest(book), *place
	if displaced == player {
		return nil
	}
	from, side := round.BoardOf(player)
	to, _ := round.BoardOf(displaced)
	boards := slices.DeleteFunc([]*scorebook.Board{from, to}, func(board *scorebook.Board) bool { return board == nil })
	for _, board := range boards {
		if !board.IsOpen() && !board.Result().IsForfeit() {
			return refusal("tournament.error.board-finished", locales.Args{Number: board.Number})
		}
	}
	round.Byes = slices.DeleteFunc(round.Byes, func(bye scorebook.EntrantID) bool { return bye == player })
	*place = player
	if from != nil {
		from.Players[side] = displaced
	} else {
		seatWaiting(book, []scorebook.EntrantID{displaced})
	}
	for _, moved := range []scorebook.EntrantID{player, displaced} {
		if board, _ := round.BoardOf(moved); board != nil {
			restart(book, board)
		}
	}
	return nil
}
