package tournament

import (
	"errors"
	"slices"
	"sync"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/hall"
)

// Usher keeps a hall in step with the tournaments. It remembers nothing, so it follows the
// terminal, a restored backup and a killed program as it does the teacher's pages. A result
// needs no usher, since a board reads it from its game. It is safe for concurrent use.
type Usher struct {
	director Director
	hall     *hall.Hall
	// mutex keeps a game that is seated, and not yet attached, from being taken for a stray.
	mutex sync.Mutex
}

// NewUsher does no I/O.
func NewUsher(director Director, h *hall.Hall) *Usher {
	return &Usher{director: director, hall: h}
}

// Follow ends each tournament game that no board wants, gives each tablet board its game,
// and tells the pupils where they sit. What it fails at, the next call tries again.
func (u *Usher) Follow() error {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	running, err := u.director.views(u.director.store.TournamentsUnderWay())
	if err != nil {
		return err
	}
	u.hall.SetPlaces(placesIn(running, u.director.now()))
	strays, err := u.strayGames(running)
	if err != nil {
		return err
	}
	var faults []error
	waiting := waitingBoards(running)
	for _, stray := range strays {
		at := slices.IndexFunc(waiting, func(board tabletBoard) bool { return board.wasSeatedAs(stray) })
		if at < 0 {
			faults = append(faults, u.hall.Abandon(stray.ID))
		} else {
			waiting[at].Game.ID = stray.ID
		}
	}
	for _, t := range running {
		faults = append(faults, u.seat(t, waiting))
	}
	return errors.Join(faults...)
}

// tabletBoard is a board that is to be played on tablets.
type tabletBoard struct {
	Board
	tournament *Tournament
}

func openTabletBoards(running []*Tournament) (boards []tabletBoard) {
	for _, t := range running {
		for _, board := range t.Latest().Open() {
			if t.IsOnTablets(board) {
				boards = append(boards, tabletBoard{board, t})
			}
		}
	}
	return boards
}

func waitingBoards(running []*Tournament) []tabletBoard {
	return slices.DeleteFunc(openTabletBoards(running), func(board tabletBoard) bool { return board.IsPlaying() || board.IsStopped() })
}

// strayGames are the tournament games under way that belong to no open board.
func (u *Usher) strayGames(running []*Tournament) ([]hall.TournamentGame, error) {
	isWanted := map[hall.GameID]bool{}
	for _, board := range openTabletBoards(running) {
		isWanted[board.Game.ID] = true
	}
	games, err := u.hall.TournamentGames()
	return slices.DeleteFunc(games, func(g hall.TournamentGame) bool { return isWanted[g.ID] }), err
}

// wasSeatedAs is true of a game that is just as a new one would be, such as one that a killed program made and did not attach.
func (b tabletBoard) wasSeatedAs(g hall.TournamentGame) bool {
	return !g.HasBegun && g.Clock == b.tournament.Clock && g.Players == [2]profile.ID{b.White.Learner, b.Black.Learner}
}

// seat makes the games that a tournament's waiting boards lack, and attaches them all in one change.
func (u *Usher) seat(t *Tournament, waiting []tabletBoard) error {
	var faults []error
	games := map[BoardRef]hall.GameID{}
	for _, board := range waiting {
		if board.tournament != t {
			continue
		}
		var err error
		if board.Game.ID == 0 {
			board.Game.ID, err = u.hall.Seat(board.White.Learner, board.Black.Learner, hall.Terms{Tournament: true, Clock: t.Clock})
		}
		if err != nil {
			faults = append(faults, err)
			continue
		}
		games[board.Ref()] = board.Game.ID
	}
	if len(games) > 0 {
		faults = append(faults, u.director.Attach(t.ID, games))
	}
	return errors.Join(faults...)
}

// IsHeldUp is true of a board that has no game yet because one of its players is in another tournament's.
func (u *Usher) IsHeldUp(board Board) bool {
	games, _ := u.hall.TournamentGames() // the board then gives no reason
	return slices.ContainsFunc(games, func(g hall.TournamentGame) bool {
		return slices.Contains(g.Players[:], board.White.Learner) || slices.Contains(g.Players[:], board.Black.Learner)
	})
}

// placesIn gives a pupil who is in two tournaments their place in the newer.
func placesIn(running []*Tournament, now time.Time) map[profile.ID]hall.Place {
	places := map[profile.ID]hall.Place{}
	for _, t := range slices.Backward(running) {
		if t.isLeftOver(now) {
			continue
		}
		for _, seat := range t.Seats(t.Latest()) {
			if seat.Player.Learner == 0 || !seat.Board.IsOpen() {
				continue
			}
			place := hall.Place{Tournament: t.Name, Round: len(t.Rounds), Board: seat.Board.Number, Side: seat.Side}
			if seat.Opponent != nil {
				place.Opponent = seat.Opponent.Name
			}
			if seat.Board.IsPlaying() {
				place.Game = seat.Board.Game.ID
			}
			places[seat.Player.Learner] = place
		}
	}
	return places
}

// isLeftOver is true of a round whose timer was started on an earlier day and has run out. No other date of a round is kept.
func (t *Tournament) isLeftOver(now time.Time) bool {
	return t.Timer.IsRunning() && t.Timer.Left(now) == 0 && progress.DayOf(t.Timer.Started.In(now.Location())) != progress.DayOf(now)
}

// Bell settles each of some boards that is under way on tablets by a count of its pieces.
// It returns those whose games had not begun, which stop and wait for the teacher.
func (u *Usher) Bell(boards ...Board) (undecided []Board, err error) {
	var faults []error
	for _, board := range boards {
		if !board.IsPlaying() {
			continue
		}
		faults = append(faults, u.hall.Bell(board.Game.ID))
		view, err := u.hall.View(board.Game.ID)
		if err == nil && view.Game.Result().Reason == game.Abandoned {
			undecided = append(undecided, board)
		}
	}
	return undecided, errors.Join(faults...)
}
