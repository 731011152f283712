package tournament

import (
	"ficheall/internal/school/scorebook"
)

// MostBoards is how many the largest tournament has.
const MostBoards = MostPlayers / 2

// IsOnTablets is true of a board that is marked for tablets, if both its players can log in.
func (t *Tournament) IsOnTablets(board Board) bool {
	return t.Tablets.Has(board.Number) && board.SuitsTablets()
}

// IsStopped is true of a board whose tablet game ended with no result. It waits for the teacher, who may start it again.
func (b Board) IsStopped() bool { return b.IsOpen() && b.Game.Result.IsOver() }

// SetTablets says which boards are played on tablets, from the round under way on.
func (d Director) SetTablets(id scorebook.ID, tablets scorebook.Tablets) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		book.Tablets = tablets
		boards := latest(book).Boards
		for i := range boards {
			leaveTablets(book, &boards[i])
		}
		return nil
	})
}

// SetOnTablets is SetTablets for one board. Putting a board that has stopped on tablets starts it again.
func (d Director) SetOnTablets(id scorebook.ID, ref BoardRef, onTablets bool) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		board, err := boardAt(book, ref)
		if err != nil {
			return err
		}
		book.Tablets = book.Tablets.With(board.Number, onTablets)
		leaveTablets(book, board)
		if board.IsOpen() && !board.Game.IsUnderWay() {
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
