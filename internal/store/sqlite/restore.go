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

	"ficheall/internal/disk"
	"ficheall/internal/draft"
	"ficheall/internal/learn/storage"
)

const asidePrefix = "before-restore-"

// Restore replaces everything with a backup, once that has passed [Store.Inspect]. What
// was there, even if damaged, is kept in the file whose path it returns. It is
// refused while another program has the database open. It closes this store's
// connections, and the next read or write opens the new file. The keys to homework
// are kept too, since the links that children hold may be newer than the backup.
func (s *Store) Restore(backup string, now time.Time) (aside string, err error) {
	if _, err := s.Inspect(backup); err != nil {
		return "", err
	}
	keys := s.keysToKeep()
	aside, err = s.replaceWith(backup, now)
	if err == nil && len(keys) > 0 {
		_ = s.AddHomeworkKeys(keys...) // the backup is restored even so, and a new link mends a lost key
	}
	return aside, err
}

// keysToKeep leaves the file as it is, and finds none in one that is damaged.
func (s *Store) keysToKeep() (keys [][]byte) {
	_ = s.look(s.snapshot(func(tx *sql.Tx, version int) (err error) {
		if version >= homeworkVersion {
			keys, err = selectHomeworkKeys(tx)
		}
		return err
	}))
	return keys
}

func (s *Store) replaceWith(backup string, now time.Time) (aside string, err error) {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	if err := errors.Join(s.release(), os.MkdirAll(s.folder(), 0o700)); err != nil {
		return "", classify(s.path, err)
	}
	err = place(s.path, func(whole string) error {
		source := connectFrozen(backup)
		if err := errors.Join(copyDatabase(source, whole), source.Close()); err != nil {
			return err
		}
		if !exists(s.path) {
			return s.removeLog()
		}
		aside = s.asidePath(now)
		if err := s.putAside(aside); err != nil {
			return errors.Join(err, disk.RemoveAll(aside), disk.RemoveAll(aside+logSuffix))
		}
		return s.removeLog()
	})
	// If the file was not replaced, its copy is one more to erase. Only a log in it would be missed.
	if err != nil && aside != "" && !exists(aside+logSuffix) {
		_ = disk.RemoveAll(aside) // the failure that led here is the one to report
		aside = ""
	}
	s.refusal.Store(nil)
	s.trouble.Store(nil)
	return aside, err
}

// release closes the database and makes sure, if it is sound, that nobody else has it open.
func (s *Store) release() error {
	sound := s.withReader(s.snapshot(func(tx *sql.Tx, _ int) error { return checkPages(tx, s.path) })) == nil
	if err := s.disconnect(); err != nil || !sound || !exists(s.path) {
		return err
	}
	return s.checkAlone()
}

// checkAlone folds the log into the database, since whoever closes it last does that.
func (s *Store) checkAlone() error {
	last := connect(s.path, "mode=rw")
	_, err := last.Exec("SELECT count(*) FROM sqlite_schema")
	if err = errors.Join(err, last.Close()); err == nil && exists(s.path+logSuffix) {
		err = &storage.Error{Problem: storage.InUse, Path: s.path}
	}
	return classify(s.path, err)
}

func (s *Store) putAside(aside string) error {
	for _, suffix := range []string{"", logSuffix} {
		if err := copyFile(s.path+suffix, aside+suffix); err != nil {
			return err
		}
	}
	// Another program may be using a damaged file without having met the damage. Finding
	// out changes the file, so it has had to wait for the copy.
	if err := s.checkAlone(); storage.ProblemOf(err) == storage.InUse {
		return err
	}
	return nil
}

func (s *Store) removeLog() error {
	return errors.Join(disk.RemoveAll(s.path+logSuffix), disk.RemoveAll(s.path+indexSuffix))
}

func (s *Store) asidePath(now time.Time) string {
	stem := filepath.Join(s.folder(), asidePrefix+now.Format("2006-01-02-150405"))
	path := stem + ".db"
	for n := 2; exists(path); n++ {
		path = fmt.Sprintf("%s-%d.db", stem, n)
	}
	return path
}

// Asides lists the files that Restore has kept. Erasing does not reach them.
func (s *Store) Asides() (paths []string) {
	entries, _ := os.ReadDir(s.folder()) // no folder, no files
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, asidePrefix) && strings.HasSuffix(name, ".db") {
			paths = append(paths, filepath.Join(s.folder(), name))
		}
	}
	return paths
}

// Receive keeps a backup beside the database, in place of the last one received, and
// returns its path. Erasing and closing drop it.
func (s *Store) Receive(backup io.Reader) (path string, err error) {
	s.DropReceived()
	if err := os.MkdirAll(s.folder(), 0o700); err != nil {
		return "", classify(s.path, err)
	}
	drafts, err := draft.New(s.folder())
	if err != nil {
		return "", classify(s.path, err)
	}
	path = drafts.Path(FileName)
	if err := create(path, backup); err != nil {
		drafts.Discard()
		return "", classify(s.path, err)
	}
	s.received.Swap(drafts).Discard()
	return path, nil
}

// DropReceived removes what [Store.Receive] kept, if anything.
func (s *Store) DropReceived() { s.received.Swap(nil).Discard() }

// copyFile copies a file if it is there.
func copyFile(from, to string) error {
	if !exists(from) {
		return nil
	}
	return place(to, func(whole string) error {
		source, err := disk.Open(from)
		if err != nil {
			return err
		}
		return errors.Join(create(whole, source), source.Close())
	})
}

func create(path string, contents io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, contents)
	return errors.Join(err, file.Close())
}
