package tournament

import (
	"slices"

	"ficheall/internal/school/scorebook"
	"ficheall/rules"
)

// MostBoards is how many the largest tournament has.
const MostBoards = MostPlayers / 2

// IsOnTablets is true of a board that is marked for tablets, if both its players can log in.
func (t *Tournament) IsOnTablets(board Board) bool {
	return t.Tablets.Has(board.Number) && board.SuitsTablets()
}

// TabletBoards is how many boards are marked for tablets, if everyone plays.
func (t *Tournament) TabletBoards() (boards int) {
	for number := 1; number <= len(t.Players)/2; number++ {
		if t.Tablets.Has(number) {
			boards++
		}
	}
	return boards
}

// IsStopped is true of a board whose tablet game ended with no result. It waits for the teacher, who may start it again.
func (b Board) IsStopped() bool { return b.IsOpen() && b.Game.Result.IsOver() }

// fillTablets makes a visitor's game at a tablet board of a new round change places with the first game of two pupils at a real board.
func fillTablets(book *scorebook.Book) {
	boards := latest(book).Boards
	suits := func(b scorebook.Board) bool {
		return book.Entrant(b.Players[rules.White]).HasCard() && book.Entrant(b.Players[rules.Black]).HasCard()
	}
	for i, board := range boards {
		if !book.Tablets.Has(board.Number) || suits(board) {
			continue
		}
		other := slices.IndexFunc(boards, func(b scorebook.Board) bool { return !book.Tablets.Has(b.Number) && suits(b) })
		if other >= 0 {
			boards[i].Players, boards[other].Players = boards[other].Players, board.Players
		}
	}
}

func setTablets(book *scorebook.Book, tablets scorebook.Tablets) {
	book.Tablets = tablets
	boards := latest(book).Boards
	for i := range boards {
		leaveTablets(book, &boards[i])
	}
}

// SetOnTablets moves one board, in this round and those after it. Putting a board that has stopped on tablets starts it again.
func (d Director) SetOnTablets(id scorebook.ID, ref BoardRef, onTablets bool) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		board, err := boardAt(book, ref)
		if err != nil {
			return err
		}
		book.Tablets = book.Tablets.With(board.Number, onTablets)
		leaveTablets(book, board)
		if board.IsOpen() && !board.IsPlaying() {
			board.Game = scorebook.TabletGame{}
		}
		return nil
	})
}

// leaveTablets lets go of the unfinished game of a board that is no longer marked for one.
func leaveTablets(book *scorebook.Book, board *scorebook.Board) {
	if board.IsOpen() && !book.Tablets.Has(board.Number) {
		board.Game = scorebook.TabletGame{}
	}
}

// Attach gives boards their stored games, whose results then enter by themselves. It passes over
// a board that has changed, or has a result or a game under way, so that the others keep theirs.
func (d Director) Attach(id scorebook.ID, games map[BoardRef]int64) error {
	_, err := d.store.ChangeTournament(id, func(book *scorebook.Book) error {
		for ref, game := range games {
			board, err := boardAt(book, ref)
			if err == nil && board.IsOpen() && !board.IsPlaying() {
				board.Game = scorebook.TabletGame{ID: game}
			}
		}
		return nil
	})
	return err
}
