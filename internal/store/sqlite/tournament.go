package sqlite

import (
	"database/sql"
	"slices"

	"ficheall/internal/school/scorebook"
)

// Tournaments lists them, the newest first.
func (s *Store) Tournaments() ([]scorebook.Book, error) { return s.tournaments("") }

// TournamentsUnderWay lists those whose latest round has a board with no result, the newest first.
func (s *Store) TournamentsUnderWay() ([]scorebook.Book, error) {
	return s.tournaments(`WHERE EXISTS (SELECT 1 FROM board LEFT JOIN game ON game.id = game_id
		WHERE tournament_id = tournament.id AND round = rounds_paired AND entered = '' AND coalesce(game.outcome, game_outcome) IN ('', '*'))`)
}

func (s *Store) tournaments(where string) (all []scorebook.Book, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		all, err = selectBooks(tx, where)
		return err
	})
	return all, err
}

// Tournament returns the one with an id, or ErrNoTournament.
func (s *Store) Tournament(id scorebook.ID) (book scorebook.Book, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		book, err = selectBook(tx, id)
		return err
	})
	if err == nil && book.ID == 0 {
		err = scorebook.ErrNoTournament
	}
	return book, err
}

// AddTournament returns the book with its id, or fails with ErrNameTaken.
func (s *Store) AddTournament(book scorebook.Book) (added scorebook.Book, err error) {
	err = s.write(func(tx *sql.Tx) error {
		if err := tx.QueryRow("INSERT INTO tournament DEFAULT VALUES RETURNING id").Scan(&book.ID); err != nil {
			return err
		}
		added, err = saveBook(tx, &scorebook.Book{}, &book)
		return err
	})
	return added, err
}

// ChangeTournament reads a book, has it changed, and saves it, all in one transaction.
// A name that the change erased is left in no file but a backup.
func (s *Store) ChangeTournament(id scorebook.ID, change func(*scorebook.Book) error) (changed scorebook.Book, err error) {
	var before scorebook.Book
	err = s.write(func(tx *sql.Tx) (err error) {
		if before, err = selectBook(tx, id); err != nil {
			return err
		}
		after := before.Clone()
		if err := change(&after); err != nil {
			return err
		}
		changed, err = saveBook(tx, &before, &after)
		return err
	})
	isNewlyErased := func(was scorebook.Entrant) bool { return !was.IsErased() && changed.Entrant(was.ID).IsErased() }
	if err != nil || !slices.ContainsFunc(before.Entrants, isNewlyErased) {
		return changed, err
	}
	if err := s.Check(); err != nil {
		return changed, err
	}
	return changed, s.scrub()
}

// DeleteTournament is [Store.Erase] for a tournament and its visitors.
func (s *Store) DeleteTournament(id scorebook.ID) error {
	if err := s.Check(); err != nil {
		return err
	}
	err := s.write(func(tx *sql.Tx) error {
		return execOne(tx, scorebook.ErrNoTournament, "DELETE FROM tournament WHERE id = ?", id)
	})
	if err != nil {
		return err
	}
	return s.scrub()
}
