// Package browser keeps learners and their work as keys and values: in a browser's
// IndexedDB for the offline edition, or else in memory. Any number of tabs may share them.
package browser

import (
	"cmp"
	"slices"
	"sync"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
)

// Store is safe for concurrent use. The zero Store is empty, and keeps its work in memory.
type Store struct {
	mutex   sync.Mutex
	backend Backend

	// head is what was made of headCopies, when they were last read or written.
	head          head
	headCopies    []Entry
	damagedCopies []Entry
	// known has what was read under that head, by prefix.
	known   map[string][]Entry
	records map[profile.ID]knownRecord

	// unusable is why the store is in memory, and not on the backend that it was given.
	unusable error
	// refusal is why the backend is never touched again.
	refusal error
	// writeFailure is that of the latest write.
	writeFailure error
	damage       error
}

// New returns a store on a backend. If that cannot be used, the store leaves it alone and
// keeps its work in memory, and [Store.Trouble] says why.
func New(backend Backend) *Store {
	s := &Store{backend: backend}
	if err := s.catchUp(); err != nil {
		return &Store{unusable: err}
	}
	return s
}

// Trouble says why work is not being saved, or is nil if it is.
func (s *Store) Trouble() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return cmp.Or(s.unusable, s.refusal, s.writeFailure)
}

// Damage is not nil once a damaged value has been met and passed over. New work is still saved.
func (s *Store) Damage() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.damage
}

func failure(problem storage.Problem, cause error) error {
	return &storage.Error{Problem: problem, Path: storage.Browser, Err: cause}
}

func (s *Store) noteDamage() { s.damage = failure(storage.Damaged, nil) }

// catchUp forgets whatever another tab may have changed.
func (s *Store) catchUp() error {
	if s.backend == nil {
		s.backend = &Memory{}
	}
	if s.refusal != nil {
		return s.refusal
	}
	copies, err := s.backend.Read(headPrefix)
	if err == nil && (s.known == nil || !slices.Equal(copies, s.headCopies)) {
		err = s.adopt(copies)
	}
	if storage.ProblemOf(err).IsLasting() {
		s.refusal = err
	}
	return err
}

func (s *Store) adopt(copies []Entry) error {
	found, damaged, err := readHead(copies)
	if err != nil {
		return err
	}
	if s.head.Origin != "" && found.Origin != s.head.Origin {
		return failure(storage.Cleared, nil) // the ids that were handed out may now be other children's
	}
	if len(copies) == 0 {
		if err := s.checkEmpty(); err != nil {
			return err
		}
	}
	if len(damaged) > 0 {
		s.noteDamage()
	}
	s.head, s.headCopies, s.damagedCopies, s.known = found, copies, damaged, map[string][]Entry{}
	s.dropStaleRecords()
	return nil
}

// checkEmpty tells a new store from one that has lost its head, and would give its ids again.
func (s *Store) checkEmpty() error {
	learners, err := s.backend.Read(profilePrefix)
	if err != nil || len(learners) == 0 {
		return err
	}
	copies, err := s.backend.Read(headPrefix) // another tab may have just made the first write
	if err != nil || len(copies) > 0 {
		return err
	}
	return failure(storage.Damaged, nil)
}

// read answers a question. While the backend is out of reach, it makes do with what is known.
func read[Answer any](s *Store, ask func() (Answer, error)) (answer Answer, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := s.catchUp(); storage.ProblemOf(err).IsLasting() {
		return answer, err
	}
	return ask()
}
