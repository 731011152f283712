package browser

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
)

const (
	// mostTries is how often a write may be overtaken. Each time, another tab has made one.
	mostTries = 100
	// longestYield is how long a write that was overtaken may stand back, so that tabs fall out of step.
	longestYield = 10 * time.Millisecond
)

// writing is one try at a change. Nothing is stored until the change has been worked out whole.
type writing struct {
	store *Store
	head  head
	batch Batch
	// onSuccess may be nil. It runs once the change is stored.
	onSuccess func()
}

// write makes all of a change or none of it. It works the change out again if another tab writes first.
func (s *Store) write(change func(*writing) error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	err := s.try(change)
	for tries := 1; errors.Is(err, ErrOvertaken) && tries < mostTries; tries++ {
		time.Sleep(rand.N(longestYield))
		err = s.try(change)
	}
	if errors.Is(err, ErrOvertaken) {
		err = failure(storage.Failed, err)
	}
	if storage.ProblemOf(err) != "" {
		s.writeFailure = err
	}
	return err
}

// writeFor is write, for a learner who must still exist.
func (s *Store) writeFor(id profile.ID, change func(*writing) error) error {
	return s.write(func(w *writing) error {
		if !w.head.has(id) {
			return profile.ErrNoLearner
		}
		return change(w)
	})
}

func (s *Store) try(change func(*writing) error) error {
	if err := s.catchUp(); err != nil {
		return err
	}
	w := s.begin()
	if err := change(w); err != nil || len(w.batch.Put)+len(w.batch.Delete) == 0 {
		return err
	}
	return s.commit(w)
}

func (s *Store) begin() *writing {
	w := &writing{store: s, head: s.head, batch: Batch{Guard: headPrefix, Expected: s.headCopies}}
	w.head.Version = version
	w.head.Revision++
	w.head.Stamp = strconv.FormatUint(rand.Uint64(), 16)
	if w.head.Origin == "" {
		w.head.Origin = w.head.Stamp
	}
	w.head.Learners = map[profile.ID]int64{}
	maps.Copy(w.head.Learners, s.head.Learners)
	return w
}

func (s *Store) commit(w *writing) error {
	for _, damaged := range s.damagedCopies {
		w.setAside(Entry{"old-" + damaged.Key, damaged.Value}) // out from under the guard
		w.remove(damaged.Key)
	}
	var copies []Entry
	for _, key := range headKeys {
		copies = append(copies, seal(key, &w.head))
	}
	w.batch.Put = append(w.batch.Put, copies...)
	if err := s.backend.Write(w.batch); err != nil && !s.hasHead(copies) {
		return err
	}
	s.head, s.headCopies, s.damagedCopies, s.writeFailure = w.head, copies, nil, nil
	s.learn(&w.batch)
	if w.onSuccess != nil {
		w.onSuccess()
	}
	s.dropStaleRecords()
	return nil
}

// hasHead finds out whether a write was made after all, and only its answer was lost.
func (s *Store) hasHead(copies []Entry) bool {
	stored, err := s.backend.Read(headPrefix)
	return err == nil && slices.Equal(stored, copies)
}

// add is for a key that has never been used.
func add[Value any](w *writing, key string, value Value) {
	w.batch.Put = append(w.batch.Put, seal(key, value))
}

// put sets aside a damaged value that is in the way.
func put[Value any](w *writing, key string, value Value) error {
	entries, err := w.store.entries(key)
	for _, old := range entries {
		if _, isSound := decode[Value](w.store, old); !isSound {
			w.setAside(old)
		}
	}
	add(w, key, value)
	return err
}

// setAside keeps a value under a key that begins as its own did, so that an erasure still reaches it.
func (w *writing) setAside(damaged Entry) {
	w.batch.Put = append(w.batch.Put, Entry{numbered(damaged.Key+asideMark, w.head.Revision), damaged.Value})
}

func (w *writing) remove(prefix string) { w.batch.Delete = append(w.batch.Delete, prefix) }
