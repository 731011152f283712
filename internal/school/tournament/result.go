package tournament

import (
	"strings"

	"ficheall/internal/school/scorebook"
	"ficheall/locales"
)

// BoardRef names a board of any round.
type BoardRef struct {
	Round, Number int
	// White and Black are who the teacher saw there, so that a page that is out of date does no harm. They may be left out.
	White, Black scorebook.EntrantID
}

func boardAt(book *scorebook.Book, ref BoardRef) (*scorebook.Board, error) {
	switch {
	case len(book.Rounds) == 0:
		return nil, refusal("tournament.error.not-begun", locales.Args{})
	case ref.Round < 1 || ref.Round > len(book.Rounds):
		return nil, noRound(ref.Round, len(book.Rounds))
	}
	round := &book.Rounds[ref.Round-1]
	board := round.Board(ref.Number)
	if board == nil {
		all := numbersOf(round.Boards, func(scorebook.Board) bool { return true })
		return nil, refusal("tournament.error.no-board", locales.Args{Number: ref.Number, Total: ref.Round, List: all})
	}
	if ref.White != 0 && board.Players != [2]scorebook.EntrantID{ref.White, ref.Black} {
		return nil, refusal("tournament.error.stale", locales.Args{})
	}
	return board, nil
}

func noRound(number, paired int) error {
	return refusal("tournament.error.no-round", locales.Args{Number: number, Total: paired})
}

func (d Director) changeBoard(id scorebook.ID, ref BoardRef, change func(*scorebook.Board) error) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		board, err := boardAt(book, ref)
		if err != nil {
			return err
		}
		return change(board)
	})
}

// SetResult enters or corrects a result in any round, and later rounds stay as they were paired.
// NoResult clears the board, which also lets go of a tablet game that has ended.
func (d Director) SetResult(id scorebook.ID, ref BoardRef, result scorebook.Result) (Change, error) {
	return d.changeBoard(id, ref, func(board *scorebook.Board) error {
		if !result.IsKnown() {
			return badResult(string(result))
		}
		board.Entered, board.Count = result, scorebook.Count{}
		if result == scorebook.NoResult && board.Game.Result.IsOver() {
			board.Game = scorebook.TabletGame{}
		}
		return nil
	})
}

func badResult(typed string) error {
	return refusal("tournament.error.result", locales.Args{Value: excerpt(typed)})
}

var (
	resultSigns = strings.NewReplacer(" ", "", "–", "-", "—", "-", ":", "-", "½", "1/2", "0.5", "1/2", "0,5", "1/2")
	// otherSpellings are of the results that have more than their own.
	otherSpellings = map[string]scorebook.Result{
		"1/2": scorebook.Drawn, "=": scorebook.Drawn, "*": scorebook.NoResult, "CLEAR": scorebook.NoResult, "GLAN": scorebook.NoResult,
	}
)

// ReadResult takes a result as it is typed: 1-0, 0-1, 1/2 or ½, with F after it for a forfeit, or "clear" for none.
func ReadResult(typed string) (scorebook.Result, error) {
	text := resultSigns.Replace(strings.ToUpper(typed))
	if result, isOther := otherSpellings[text]; isOther {
		return result, nil
	}
	if result := scorebook.Result(text); result != scorebook.NoResult && result.IsKnown() {
		return result, nil
	}
	return scorebook.NoResult, badResult(typed)
}
