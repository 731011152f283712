// Package tournament runs a school's tournaments for the teacher's pages and the commands alike.
// Each operation is one transaction on what is stored at that moment, so bad input changes
// nothing, and each says what state it wants, so that doing it twice is the same as doing it once.
package tournament

import (
	"slices"
	"time"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
	"ficheall/locales"
)

// Store is what tournaments need of the place where they are kept.
type Store interface {
	Classes() ([]roster.Class, error)
	Pupils(class roster.ClassID) ([]roster.Pupil, error)
	Pupil(id profile.ID) (roster.Pupil, error)

	// Tournaments lists them, the newest first.
	Tournaments() ([]scorebook.Book, error)
	Tournament(id scorebook.ID) (scorebook.Book, error)
	// AddTournament and ChangeTournament return the book as it then is. A change that fails changes nothing.
	AddTournament(book scorebook.Book) (scorebook.Book, error)
	ChangeTournament(id scorebook.ID, change func(*scorebook.Book) error) (scorebook.Book, error)
	DeleteTournament(id scorebook.ID) error
}

// Director runs the tournaments in one store, and speaks one language. It holds nothing of
// its own, so it is cheap to make and safe for concurrent use.
type Director struct {
	store Store
	words present.Presenter
	now   func() time.Time
}

// NewDirector does no I/O.
func NewDirector(store Store, p present.Presenter, now func() time.Time) Director {
	return Director{store, p, now}
}

// List returns every tournament, the newest first.
func (d Director) List() ([]*Tournament, error) {
	books, err := d.store.Tournaments()
	all := make([]*Tournament, len(books))
	for i := range books {
		all[i] = view(d.words, &books[i])
	}
	return all, err
}

// Open fails with [scorebook.ErrNoTournament] if there is none with the id.
func (d Director) Open(id scorebook.ID) (*Tournament, error) {
	book, err := d.store.Tournament(id)
	if err != nil {
		return nil, err
	}
	return view(d.words, &book), nil
}

// Delete leaves no trace of a tournament or its visitors. Its tablet games stay with their players.
func (d Director) Delete(id scorebook.ID) error { return d.store.DeleteTournament(id) }

// Change is what came of an operation.
type Change struct {
	// Tournament is as it now is.
	*Tournament
	// Notes tell the teacher what followed, such as who has a new opponent.
	Notes []string
	// DroppedGames are tablet games under way that no board of the latest round has any more. Whoever runs them should end them.
	DroppedGames []int64
}

func (d Director) change(id scorebook.ID, operation func(*scorebook.Book) error) (Change, error) {
	var before scorebook.Book
	book, err := d.store.ChangeTournament(id, func(book *scorebook.Book) error {
		before = book.Clone()
		return operation(book)
	})
	if err != nil {
		return Change{}, err
	}
	after := view(d.words, &book)
	stillWanted := gamesUnderWay(&book)
	dropped := slices.DeleteFunc(gamesUnderWay(&before), func(game int64) bool { return slices.Contains(stillWanted, game) })
	return Change{after, after.newsSince(&before), dropped}, nil
}

func gamesUnderWay(book *scorebook.Book) (games []int64) {
	for _, board := range latest(book).Boards {
		if board.Game.IsUnderWay() {
			games = append(games, board.Game.ID)
		}
	}
	return games
}

// latest is an empty round, and so a finished one, until the first is paired.
func latest(book *scorebook.Book) *scorebook.Round {
	if len(book.Rounds) == 0 {
		return &scorebook.Round{}
	}
	return &book.Rounds[len(book.Rounds)-1]
}

// Rename fails with [scorebook.ErrNameTaken] if another tournament has the name.
func (d Director) Rename(id scorebook.ID, name string) (Change, error) {
	return d.change(id, func(book *scorebook.Book) (err error) {
		book.Name, err = profile.CleanName(name)
		return err
	})
}

// SetRounds takes 0 for the usual number. It may give a tournament that is over another round.
func (d Director) SetRounds(id scorebook.ID, rounds int) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error { return setRounds(book, rounds) })
}

func setRounds(book *scorebook.Book, rounds int) error {
	least := max(len(book.Rounds), 1)
	if rounds != 0 && (rounds < least || rounds > MostRounds) {
		return refusal("tournament.error.rounds", locales.Args{Number: least, Total: MostRounds})
	}
	book.RoundsWanted = rounds
	return nil
}

// SetSystem works only until the first round is paired.
func (d Director) SetSystem(id scorebook.ID, system scorebook.System) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error { return setSystem(book, system) })
}

func setSystem(book *scorebook.Book, system scorebook.System) error {
	switch {
	case !slices.Contains(scorebook.Systems, system):
		return refusal("tournament.error.system", locales.Args{Value: excerpt(system)})
	case system != book.System && len(book.Rounds) > 0:
		return refusal("tournament.error.system-fixed", locales.Args{})
	}
	book.System = system
	return nil
}

// ShowStandings says whether the children may see the standings.
func (d Director) ShowStandings(id scorebook.ID, shown bool) (Change, error) {
	return d.change(id, func(book *scorebook.Book) error {
		book.StandingsShown = shown
		return nil
	})
}
