// Package sqlite keeps learners and their work in one SQLite file.
//
// To keep something new, add the next numbered file to migrations/ and methods
// that go through read and write. A table that speaks of a learner refers to
// learner with ON DELETE CASCADE, so that erasing reaches it. Games and tournaments
// are the exceptions, since they may be another learner's too.
package sqlite

import (
	"cmp"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"ficheall/internal/draft"
	"ficheall/internal/learn/storage"
)

// FileName is the database's name within the data folder.
const FileName = "ficheall.db"

// Store is the database in one folder. It is safe for concurrent use, and several
// programs may have it open. What a method has saved survives a kill.
type Store struct {
	path   string
	schema schema

	// inUse is held by every read and write, and outright to close or replace the file.
	inUse sync.RWMutex
	// refusal keeps a file that was once found unusable from being touched again.
	refusal atomic.Pointer[storage.Error]

	opening sync.Mutex
	reader  *sql.DB

	writing sync.Mutex
	writer  *sql.DB

	records recordCache
	// folding is set off by each write, to fold the log in once the writes pause.
	folding *time.Timer
	// trouble is why the latest write failed, if the file or the disk was to blame.
	trouble atomic.Pointer[storage.Error]

	// received holds a backup that waits to be restored.
	received atomic.Pointer[draft.Folder]
}

// Open does no I/O. The file is opened by the first read, and made by the first write.
func Open(folder string) *Store {
	return &Store{path: filepath.Join(folder, FileName), schema: builtInSchema()}
}

// Path returns the database's file.
func (s *Store) Path() string { return s.path }

func (s *Store) folder() string { return filepath.Dir(s.path) }

// Owns reports whether a path leads to the database or its log.
func (s *Store) Owns(path string) bool {
	other, err := os.Stat(path)
	return err == nil && slices.ContainsFunc([]string{"", logSuffix, indexSuffix}, func(suffix string) bool {
		own, err := os.Stat(s.path + suffix)
		return err == nil && os.SameFile(own, other)
	})
}

// Close lets go of the file, with everything in it and nothing only in its log.
// A later read or write opens it again.
func (s *Store) Close() error {
	s.DropReceived()
	s.inUse.Lock()
	defer s.inUse.Unlock()
	return classify(s.path, s.disconnect())
}

// disconnect needs inUse held outright.
func (s *Store) disconnect() (err error) {
	s.fold()
	// The writer goes last, to remove the log.
	for _, db := range []*sql.DB{s.reader, s.writer} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	s.reader, s.writer = nil, nil
	s.records.forget()
	return err
}

// Check reads the whole file, if there is one, for damage.
func (s *Store) Check() error {
	return s.read(func(tx *sql.Tx) error { return checkPages(tx, s.path) })
}

// Glance finds what damage it can in a time that does not grow with the file.
func (s *Store) Glance() error {
	return s.read(func(tx *sql.Tx) error { return checkPagesIfFew(tx, s.path) })
}

// Prepare does at once what the first write would: it checks, makes or migrates
// the file, and finds out whether the disk takes a write.
func (s *Store) Prepare() error { return s.write(s.schema.stamp) }

// Trouble returns why nothing can be saved, as of the latest try, or nil.
func (s *Store) Trouble() error {
	if e := cmp.Or(s.refusal.Load(), s.trouble.Load()); e != nil {
		return e
	}
	return nil
}

// guard runs one operation, and gives its error a type.
func (s *Store) guard(operation func() error) error {
	s.inUse.RLock()
	defer s.inUse.RUnlock()
	return s.unlessRefused(operation)
}

func (s *Store) unlessRefused(operation func() error) error {
	if refusal := s.refusal.Load(); refusal != nil {
		return refusal
	}
	err := classify(s.path, operation())
	if e, ok := errors.AsType[*storage.Error](err); ok && unusable(e) && e.Path == s.path {
		s.refusal.Store(e)
	}
	return err
}

// read runs queries on one snapshot. While nothing has been saved it does not
// call them at all, and it may call them twice.
func (s *Store) read(queries func(*sql.Tx) error) error {
	outdated := false
	err := s.look(s.snapshot(func(tx *sql.Tx, version int) error {
		outdated = version < len(s.schema)
		if outdated {
			return nil
		}
		return queries(tx)
	}))
	if err != nil || !outdated {
		return err
	}
	// If the file cannot be migrated, the tables that it does have can still be read.
	if err := s.Prepare(); unusable(err) {
		return err
	}
	return s.look(s.snapshot(func(tx *sql.Tx, _ int) error { return queries(tx) }))
}

// snapshot makes one transaction of queries, which it passes over if the database is empty.
func (s *Store) snapshot(queries func(tx *sql.Tx, version int) error) func(*sql.DB) error {
	return func(db *sql.DB) error {
		return transact(db, func(tx *sql.Tx) error {
			version, err := s.schema.version(tx, s.path)
			if err != nil || version == 0 {
				return err
			}
			return queries(tx, version)
		})
	}
}

// look reads the file if there is one, even on a disk that takes nothing.
func (s *Store) look(use func(*sql.DB) error) error {
	err := s.guard(func() error { return s.withReader(use) })
	if !refusedByDisk(err) {
		return err
	}
	return s.alone(func() error {
		return s.unlessRefused(func() error {
			defer s.records.forget() // with no connection open, another program may replace the file
			frozen := connectFrozen(s.path)
			return errors.Join(use(frozen), frozen.Close())
		})
	})
}

// alone closes every connection, and keeps them closed during an operation. Only then may
// the file be opened by other means, since closing it drops this program's POSIX locks.
func (s *Store) alone(operation func() error) error {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	if err := s.disconnect(); err != nil {
		return classify(s.path, err)
	}
	return operation()
}

func (s *Store) withReader(use func(*sql.DB) error) error {
	reader, err := s.openReader()
	if reader == nil {
		return err
	}
	return use(reader)
}

// openReader returns nil if there is no file yet.
func (s *Store) openReader() (*sql.DB, error) {
	s.opening.Lock()
	defer s.opening.Unlock()
	if s.reader == nil && exists(s.path) {
		if err := checkLength(s.path); err != nil {
			return nil, err
		}
		s.reader = connectReader(s.path)
	}
	return s.reader, nil
}
