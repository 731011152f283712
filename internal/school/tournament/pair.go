package tournament

import (
	"strconv"
	"strings"

	"ficheall/internal/chess/pairing"
	"ficheall/internal/school/scorebook"
	"ficheall/locales"
)

// Pair seats everyone who is here for a round, and sets the timer back. It does nothing if that round is paired already.
func (d Director) Pair(id scorebook.ID, round int) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		switch {
		case round < 1 || round > len(book.Rounds)+1:
			return refusal("tournament.error.stale", locales.Args{})
		case round <= len(book.Rounds):
			return nil
		}
		if err := checkReadyToPair(book); err != nil {
			return err
		}
		f := fieldAfter(book, len(book.Rounds))
		book.Rounds = append(book.Rounds, scorebook.Round{})
		f.seat(pairLatest(book, f), latest(book))
		fillTablets(book)
		resetTimer(book)
		return nil
	})
}

func pairLatest(book *scorebook.Book, f field) pairing.Round {
	if book.System == scorebook.RoundRobin {
		return pairing.RoundRobin(f.players, len(book.Rounds))
	}
	return pairing.Swiss(f.players, book.Seed+uint64(len(book.Rounds)))
}

func checkReadyToPair(book *scorebook.Book) error {
	for i, round := range book.Rounds {
		if !round.IsFinished() {
			return refusal("tournament.error.unfinished", locales.Args{Number: i + 1, List: numbersOf(round.Boards, scorebook.Board.IsOpen)})
		}
	}
	if len(book.Rounds) >= plannedRounds(book) {
		return refusal("tournament.error.all-played", locales.Args{Total: len(book.Rounds)})
	}
	here := 0
	for _, entrant := range book.Entrants {
		if entrant.Attendance == scorebook.Here {
			here++
		}
	}
	if here < FewestPlayers {
		return refusal("tournament.error.too-few-here", locales.Args{Number: here})
	}
	return nil
}

// numbersOf lists the boards that pass a test, with a run of them written as "3–7".
func numbersOf(boards []scorebook.Board, test func(scorebook.Board) bool) string {
	var runs []string
	first, last := 0, 0
	for _, board := range boards {
		switch {
		case !test(board):
			continue
		case last != 0 && board.Number == last+1:
			runs[len(runs)-1] = strconv.Itoa(first) + "–" + strconv.Itoa(board.Number)
		default:
			first = board.Number
			runs = append(runs, strconv.Itoa(first))
		}
		last = board.Number
	}
	return strings.Join(runs, ", ")
}

// Undo takes back the latest round. It does nothing if that round is gone already. Unless
// the teacher is sure, it fails with [ErrHasResults] if a game has a result or is under way on tablets.
func (d Director) Undo(id scorebook.ID, round int, isSure bool) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		switch {
		case round < 1:
			return refusal("tournament.error.not-begun", locales.Args{})
		case round > len(book.Rounds):
			return nil
		case round < len(book.Rounds):
			return refusal("tournament.error.not-latest", locales.Args{Number: len(book.Rounds)})
		}
		if lost := numbersOf(latest(book).Boards, hasSomethingToLose); lost != "" && !isSure {
			return doubt(ErrHasResults, "tournament.error.has-results", locales.Args{Number: round, List: lost})
		}
		book.Rounds = book.Rounds[:round-1]
		resetTimer(book)
		return nil
	})
}

func hasSomethingToLose(board scorebook.Board) bool {
	return !board.IsOpen() || board.Game.IsUnderWay()
}
