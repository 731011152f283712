package tournament

import (
	"errors"
	"slices"
	"sync"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/hall"
	"ficheall/internal/school/scorebook"
	"ficheall/rules"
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
	running, err := u.director.underWay()
	if err != nil {
		return err
	}
	u.hall.SetPlaces(placesIn(running))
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
			continue
		}
		faults = append(faults, u.attach(waiting[at], stray.ID))
		waiting = slices.Delete(waiting, at, at+1)
	}
	for _, board := range waiting {
		faults = append(faults, u.seat(board))
	}
	return errors.Join(faults...)
}

// underWay lists the tournaments that are in the middle of a round, the newest first.
func (d Director) underWay() (running []*Tournament, err error) {
	books, err := d.store.Tournaments()
	for i := range books {
		if !latest(&books[i]).IsFinished() {
			running = append(running, view(d.words, &books[i]))
		}
	}
	return running, err
}

// tabletBoard is a board that is to be played on tablets.
type tabletBoard struct {
	Board
	tournament scorebook.ID
}

func openTabletBoards(running []*Tournament) (boards []tabletBoard) {
	for _, t := range running {
		for _, board := range t.Latest().Open() {
			if t.IsOnTablets(board) {
				boards = append(boards, tabletBoard{board, t.ID})
			}
		}
	}
	return boards
}

func waitingBoards(running []*Tournament) []tabletBoard {
	return slices.DeleteFunc(openTabletBoards(running), func(board tabletBoard) bool { return board.Game.IsUnderWay() || board.IsStopped() })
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
	return !g.HasBegun && g.Players == [2]profile.ID{b.White.Learner, b.Black.Learner}
}

func (u *Usher) seat(board tabletBoard) error {
	id, err := u.hall.Seat(board.White.Learner, board.Black.Learner, hall.Terms{Tournament: true})
	if err != nil {
		return err
	}
	return u.attach(board, id)
}

func (u *Usher) attach(board tabletBoard, id hall.GameID) error {
	_, err := u.director.Attach(board.tournament, board.Ref(), id)
	return err
}

// placesIn gives a pupil who is in two tournaments their place in the newer.
func placesIn(running []*Tournament) map[profile.ID]hall.Place {
	places := map[profile.ID]hall.Place{}
	for _, t := range slices.Backward(running) {
		round := t.Latest()
		for _, bye := range round.Byes {
			places[bye.Learner] = hall.Place{Tournament: t.Name, Round: round.Number}
		}
		for _, board := range round.Open() {
			places[board.White.Learner] = hall.Place{Tournament: t.Name, Round: round.Number, Board: board.Number, Side: rules.White, Opponent: board.Black.Name}
			places[board.Black.Learner] = hall.Place{Tournament: t.Name, Round: round.Number, Board: board.Number, Side: rules.Black, Opponent: board.White.Name}
		}
	}
	delete(places, 0) // the visitors
	return places
}

// Bell settles each of some boards that is under way on tablets by a count of its pieces.
func (u *Usher) Bell(boards ...Board) error {
	var faults []error
	for _, board := range boards {
		if board.IsOpen() && board.Game.IsUnderWay() {
			faults = append(faults, u.hall.Bell(board.Game.ID))
		}
	}
	return errors.Join(faults...)
}
