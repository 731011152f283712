package sqlite

import (
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
)

// BackupName is what to call a backup that is made at a time.
func (s *Store) BackupName(at time.Time) string { return at.Format("ficheall-2006-01-02-150405.db") }

// Backup writes a consistent copy to a new file, even while others are saving.
func (s *Store) Backup(path string) error {
	if exists(path) {
		return &storage.Error{Problem: storage.Exists, Path: path}
	}
	if err := s.Check(); err != nil {
		return err
	}
	if !exists(s.path) {
		return &storage.Error{Problem: storage.Missing, Path: s.path}
	}
	return s.guard(func() error {
		return place(path, func(draft string) error {
			return s.withReader(func(db *sql.DB) error { return copyDatabase(db, draft) })
		})
	})
}

func copyDatabase(db *sql.DB, to string) error {
	if err := os.Truncate(to, 0); err != nil {
		return err
	}
	_, err := db.Exec("VACUUM INTO ?", to)
	return err
}

// place makes a file appear whole, on the disk, or not at all.
func place(path string, fill func(draft string) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".ficheall-*")
	if err != nil {
		return classify(path, err)
	}
	// The name is absolute so that SQLite cannot take it for a URI.
	draft, err := filepath.Abs(file.Name())
	defer func() { _ = os.Remove(file.Name()) }() // gone already if all went well
	if err = errors.Join(err, file.Close()); err == nil {
		err = fill(draft)
	}
	if err == nil {
		if file, err = os.OpenFile(draft, os.O_RDWR, 0); err == nil {
			err = errors.Join(file.Sync(), file.Close())
		}
	}
	if err == nil {
		err = os.Rename(draft, path)
	}
	return classify(path, err)
}

// Inspect checks a backup through and through, and lists who is in it.
func (s *Store) Inspect(backup string) (learners []profile.Profile, err error) {
	if info, err := os.Stat(backup); err != nil {
		return nil, classify(backup, err)
	} else if !info.Mode().IsRegular() {
		return nil, &storage.Error{Problem: storage.Damaged, Path: backup}
	}
	db := connectFrozen(backup)
	err = transact(db, func(tx *sql.Tx) error {
		version, err := builtInSchema().version(tx, backup)
		if err == nil && version == 0 {
			err = &storage.Error{Problem: storage.Damaged, Path: backup, Err: errors.New("empty")}
		}
		if err == nil {
			err = checkPages(tx, backup)
		}
		if err == nil {
			learners, err = readEverything(tx, backup)
		}
		if err == nil && version >= classVersion {
			err = readClasses(tx, backup)
		}
		return err
	})
	return learners, classify(backup, errors.Join(err, db.Close()))
}

// readEverything finds what a check of the pages cannot, such as a missing table.
func readEverything(tx *sql.Tx, path string) ([]profile.Profile, error) {
	learners, err := selectLearners(tx, "")
	for _, learner := range learners {
		if _, err = selectRecord(tx, learner.ID); err == nil {
			_, err = selectGames(tx, learner.ID, everyGame)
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

const asidePrefix = "before-restore-"

// Restore replaces everything with a backup, once that has passed [Store.Inspect]. What
// was there, even if damaged, is kept in the file whose path it returns. It is
// refused while another program has the database open.
func (s *Store) Restore(backup string, now time.Time) (aside string, err error) {
	if _, err := s.Inspect(backup); err != nil {
		return "", err
	}
	s.inUse.Lock()
	defer s.inUse.Unlock()
	if err := errors.Join(s.release(), os.MkdirAll(filepath.Dir(s.path), 0o700)); err != nil {
		return "", classify(s.path, err)
	}
	err = place(s.path, func(draft string) error {
		source := connectFrozen(backup)
		if err := errors.Join(copyDatabase(source, draft), source.Close()); err != nil {
			return err
		}
		if !exists(s.path) {
			return s.removeLog()
		}
		aside = s.asidePath(now)
		for _, suffix := range []string{"", logSuffix} {
			if err := copyFile(s.path+suffix, aside+suffix); err != nil {
				return err
			}
		}
		return s.removeLog()
	})
	s.refusal.Store(nil)
	return aside, err
}

// release closes the database and makes sure that nobody else has it open.
func (s *Store) release() error {
	sound := s.snapshot(func(tx *sql.Tx, _ int) error { return checkPages(tx, s.path) }) == nil
	if err := s.disconnect(); err != nil || !sound || !exists(s.path) {
		return err
	}
	// Whoever closes the database last removes its log.
	last := connect(s.path, "mode=rw")
	_, err := last.Exec("SELECT count(*) FROM sqlite_schema")
	if err = errors.Join(err, last.Close()); err == nil && exists(s.path+logSuffix) {
		err = &storage.Error{Problem: storage.InUse, Path: s.path}
	}
	return err
}

func (s *Store) removeLog() error {
	return errors.Join(os.RemoveAll(s.path+logSuffix), os.RemoveAll(s.path+indexSuffix))
}

func (s *Store) asidePath(now time.Time) string {
	stem := filepath.Join(filepath.Dir(s.path), asidePrefix+now.Format("2006-01-02-150405"))
	path := stem + ".db"
	for n := 2; exists(path); n++ {
		path = fmt.Sprintf("%s-%d.db", stem, n)
	}
	return path
}

// Asides lists the files that Restore has kept. Erasing does not reach them.
func (s *Store) Asides() (paths []string) {
	entries, _ := os.ReadDir(filepath.Dir(s.path)) // no folder, no files
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, asidePrefix) && strings.HasSuffix(name, ".db") {
			paths = append(paths, filepath.Join(filepath.Dir(s.path), name))
		}
	}
	return paths
}

// copyFile copies a file if it is there.
func copyFile(from, to string) error {
	if !exists(from) {
		return nil
	}
	return place(to, func(draft string) error {
		source, err := os.Open(from)
		if err != nil {
			return err
		}
		target, err := os.OpenFile(draft, os.O_WRONLY, 0)
		if err == nil {
			_, err = io.Copy(target, source)
			err = errors.Join(err, target.Close())
		}
		return errors.Join(err, source.Close())
	})
}
