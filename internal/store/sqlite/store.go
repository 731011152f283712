// Package sqlite keeps learners and their work in one SQLite file.
//
// To keep something new, add the next numbered file to migrations/ and methods
// that go through read and write. A table that speaks of a learner refers to
// learner with ON DELETE CASCADE, so that erasing reaches it. A game is the one
// exception, since it may be another learner's too.
package sqlite

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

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
}

// Open does no I/O. The file is opened by the first read, and made by the first write.
func Open(folder string) *Store {
	return &Store{path: filepath.Join(folder, FileName), schema: builtInSchema()}
}

// Path returns the database's file.
func (s *Store) Path() string { return s.path }

// Owns reports whether a path leads to the database or its log.
func (s *Store) Owns(path string) bool {
	other, err := os.Stat(path)
	return err == nil && slices.ContainsFunc([]string{"", logSuffix, indexSuffix}, func(suffix string) bool {
		own, err := os.Stat(s.path + suffix)
		return err == nil && os.SameFile(own, other)
	})
}

// Close lets go of the file.
func (s *Store) Close() error {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	return classify(s.path, s.disconnect())
}

func (s *Store) disconnect() (err error) {
	// The writer goes last, to fold the log in.
	for _, db := range []*sql.DB{s.reader, s.writer} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	s.reader, s.writer = nil, nil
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
// the file. A server calls it before the pupils come.
func (s *Store) Prepare() error { return s.write(func(*sql.Tx) error { return nil }) }

// guard runs one operation, and gives its error a type.
func (s *Store) guard(operation func() error) error {
	s.inUse.RLock()
	defer s.inUse.RUnlock()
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
	return s.guard(func() error {
		outdated := false
		err := s.snapshot(func(tx *sql.Tx, version int) error {
			outdated = version < len(s.schema)
			if outdated {
				return nil
			}
			return queries(tx)
		})
		if err != nil || !outdated {
			return err
		}
		// If the file cannot be migrated, the tables that it does have can still be read.
		if err := s.commit(func(*sql.Tx) error { return nil }); unusable(classify(s.path, err)) {
			return err
		}
		return s.snapshot(func(tx *sql.Tx, _ int) error { return queries(tx) })
	})
}

func (s *Store) snapshot(queries func(tx *sql.Tx, version int) error) error {
	return s.withReader(func(db *sql.DB) error {
		return transact(db, func(tx *sql.Tx) error {
			version, err := s.schema.version(tx, s.path)
			if err != nil || version == 0 {
				return err
			}
			return queries(tx, version)
		})
	})
}

func (s *Store) withReader(use func(*sql.DB) error) error {
	s.opening.Lock()
	if s.reader == nil && exists(s.path) {
		s.reader = connectReader(s.path)
	}
	reader := s.reader
	s.opening.Unlock()
	if reader == nil {
		return nil
	}
	err := classify(s.path, use(reader))
	if problem := storage.ProblemOf(err); problem == storage.ReadOnly || problem == storage.Full || problem == storage.Failed {
		frozen := connectFrozen(s.path)
		return errors.Join(use(frozen), frozen.Close())
	}
	return err
}

// write makes all of a change or none of it.
func (s *Store) write(change func(*sql.Tx) error) error {
	return s.guard(func() error { return s.commit(change) })
}

func (s *Store) commit(change func(*sql.Tx) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.writer == nil {
		// Writing to a damaged file could destroy what might yet be rescued.
		err := s.snapshot(func(tx *sql.Tx, version int) error {
			if version < len(s.schema) {
				return checkPages(tx, s.path) // a migration happens once, and may touch any page
			}
			return checkPagesIfFew(tx, s.path)
		})
		if err != nil {
			return err
		}
		if s.writer, err = connectWriter(s.path); err != nil {
			return err
		}
	}
	return transact(s.writer, func(tx *sql.Tx) error {
		// Every time, since a later release may have migrated the file meanwhile.
		if err := s.schema.migrate(tx, s.path); err != nil {
			return err
		}
		return change(tx)
	})
}
