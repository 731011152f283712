// Package tournament runs a school's tournaments for the teacher's pages and the commands alike.
// Each operation is one transaction on what is stored at that moment, so bad input changes
// nothing, and each says what state it wants, so that doing it twice is the same as doing it once.
package tournament

import (
	"time"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
)

// Store is what tournaments need of the place where they are kept.
type Store interface {
	Classes() ([]roster.Class, error)
	Pupils(class roster.ClassID) ([]roster.Pupil, error)
	Pupil(id profile.ID) (roster.Pupil, error)

	// Tournaments lists them, the newest first.
	Tournaments() ([]scorebook.Book, error)
	// TournamentsUnderWay lists only those whose latest round has a board with no result.
	TournamentsUnderWay() ([]scorebook.Book, error)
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
func (d Director) List() ([]*Tournament, error) { return d.views(d.store.Tournaments()) }

func (d Director) views(books []scorebook.Book, err error) ([]*Tournament, error) {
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
	return Change{after, after.newsSince(&before)}, nil
}

// latest is an empty round, and so a finished one, until the first is paired.
func latest(book *scorebook.Book) *scorebook.Round {
	if len(book.Rounds) == 0 {
		return &scorebook.Round{}
	}
	return &book.Rounds[len(book.Rounds)-1]
}
