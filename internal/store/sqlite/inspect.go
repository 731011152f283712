package sqlite

import (
	"database/sql"
	"errors"
	"os"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
	"ficheall/internal/school/roster"
)

// Inspect checks a backup through and through, and says what is in it.
func (s *Store) Inspect(backup string) (contents roster.Contents, err error) {
	if !s.Owns(backup) {
		return inspect(backup)
	}
	err = s.alone(func() (err error) {
		contents, err = inspect(backup)
		return err
	})
	return contents, err
}

func inspect(backup string) (contents roster.Contents, err error) {
	if info, err := os.Stat(backup); err != nil {
		return contents, classify(backup, err)
	} else if !info.Mode().IsRegular() {
		return contents, &storage.Error{Problem: storage.Damaged, Path: backup}
	}
	if err := checkLength(backup); err != nil {
		return contents, err
	}
	db := connectFrozen(backup)
	err = transact(db, func(tx *sql.Tx) error {
		version, err := builtInSchema().version(tx, backup)
		if err == nil && version == 0 {
			err = &storage.Error{Problem: storage.Partial, Path: backup}
		}
		if err == nil {
			err = checkPages(tx, backup)
		}
		if err == nil {
			contents.Learners, err = readEverything(tx, backup)
		}
		if err == nil && version >= classVersion {
			err = readClasses(tx, backup)
		}
		if err == nil && version >= classVersion {
			contents.Classes, err = selectClasses(tx)
		}
		if err == nil {
			err = readTournaments(tx, backup)
		}
		if err == nil {
			err = tx.QueryRow("SELECT coalesce(max(updated_at), 0) FROM attempt").Scan(moment{&contents.LastAnswer})
		}
		return err
	})
	return contents, classify(backup, errors.Join(err, db.Close()))
}

// readEverything finds what a check of the pages cannot, such as a missing table.
func readEverything(tx *sql.Tx, path string) ([]profile.Profile, error) {
	learners, err := selectLearners(tx, "")
	for _, learner := range learners {
		if _, err = selectRecord(tx, learner.ID); err == nil {
			_, err = selectGames(tx, learner.ID, everyGame)
		}
		if err == nil {
			_, err = selectTally(tx, learner.ID)
		}
		if err != nil {
			break
		}
	}
	if err != nil {
		return nil, &storage.Error{Problem: storage.Damaged, Path: path, Err: err}
	}
	return learners, nil
}
