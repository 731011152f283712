package browser

import (
	"cmp"
	"maps"
	"slices"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

// knownRecord is a learner's record as of a revision.
type knownRecord struct {
	progress.Record
	revision int64
}

// Save stores a change, and sets its attempt's ID and Inputs to match. If it fails,
// the same change, or more, can be given again.
func (s *Store) Save(id profile.ID, change progress.Change) error {
	return s.writeFor(id, func(w *writing) error {
		attempts, err := w.saveAttempt(id, change.Attempt, change.Inputs)
		if err != nil {
			return err
		}
		places, err := w.savePlace(id, change.Place)
		w.head.Order = max(w.head.Order, change.Order())
		w.head.Learners[id] = w.head.Revision
		w.onSuccess = func() {
			if known, isKnown := s.records[id]; isKnown {
				s.records[id] = knownRecord{known.With(attempts, places), w.head.Revision}
			}
			for _, saved := range attempts {
				change.Attempt.ID, change.Attempt.Inputs = saved.ID, saved.Inputs
			}
		}
		return err
	})
}

// saveAttempt adds to an attempt, unless someone else has done so first. Then it makes a new
// one from the same beginning, so that both can be replayed. It returns what will be read back.
func (w *writing) saveAttempt(learner profile.ID, a *progress.Attempt, inputs []progress.Input) ([]progress.Attempt, error) {
	if a == nil {
		return nil, nil
	}
	kept, err := w.store.attemptToExtend(learner, a)
	if err != nil {
		return nil, err
	}
	next := a.WithStumbles(kept.Stumbles, inputs, a.Inputs)
	next.Inputs = len(inputs)
	id, stored := kept.ID, storeAttempt(&next)
	if id == 0 {
		w.head.Last.Attempt++
		id = w.head.Last.Attempt
		add(w, inputsKey(id), storeInputs(inputs))
	} else {
		err = put(w, inputsKey(id), storeInputs(inputs))
	}
	add(w, numbered(attemptPrefix(learner), id), stored) // any value that is there was just found sound
	return []progress.Attempt{stored.attempt(id)}, err
}

// attemptToExtend is empty unless the attempt is stored just as its holder last saw it.
func (s *Store) attemptToExtend(learner profile.ID, a *progress.Attempt) (progress.Attempt, error) {
	if a.ID == 0 {
		return progress.Attempt{}, nil
	}
	stored, isThere, err := get[storedAttempt](s, numbered(attemptPrefix(learner), a.ID))
	if !isThere || stored.Inputs != a.Inputs {
		return progress.Attempt{}, err
	}
	return stored.attempt(a.ID), nil
}

// savePlace returns what will be read back.
func (w *writing) savePlace(learner profile.ID, place *progress.Place) ([]progress.Place, error) {
	if place == nil {
		return nil, nil
	}
	key := placeKey(learner, place.Lesson)
	old, _, err := get[storedPlace](w.store, key)
	if err != nil {
		return nil, err
	}
	old.Lesson = place.Lesson
	stored := storePlace(&progress.MergePlaces([]progress.Place{old.place()}, *place)[0])
	return []progress.Place{stored.place()}, put(w, key, stored)
}

// LatestOrder is that of the latest work that is stored.
func (s *Store) LatestOrder() (progress.Order, error) {
	return read(s, func() (progress.Order, error) { return s.head.Order, nil })
}

// Record returns all of a learner's work, which is none if there is no such learner. It is
// read when it is first asked for, and again only if another tab has added to it.
func (s *Store) Record(id profile.ID) (progress.Record, error) {
	return read(s, func() (progress.Record, error) {
		if known, isKnown := s.records[id]; isKnown || !s.head.has(id) {
			return known.Record, nil
		}
		record, err := s.readRecord(id)
		if err != nil {
			return progress.Record{}, err
		}
		if s.records == nil {
			s.records = map[profile.ID]knownRecord{}
		}
		s.records[id] = knownRecord{record, s.head.Learners[id]}
		return record, nil
	})
}

func (s *Store) readRecord(id profile.ID) (progress.Record, error) {
	entries, err := s.readAfresh(recordPrefix(id))
	var attempts []progress.Attempt
	var places []progress.Place
	prefix := attemptPrefix(id)
	for _, entry := range entries {
		if attempt, isAttempt := numberIn(entry.Key, prefix); isAttempt {
			if stored, isSound := decode[storedAttempt](s, entry); isSound {
				attempts = append(attempts, stored.attempt(attempt))
			}
		} else if stored, isSound := decode[storedPlace](s, entry); isSound {
			places = append(places, stored.place())
		}
	}
	// Sorted first, since the later of two spellings must be laid over the earlier.
	slices.SortStableFunc(places, func(a, b progress.Place) int { return cmp.Compare(a.Order, b.Order) })
	return new(progress.Record).With(attempts, places), err
}

func (s *Store) dropStaleRecords() {
	maps.DeleteFunc(s.records, func(id profile.ID, known knownRecord) bool { return known.revision != s.head.Learners[id] })
}

// Inputs returns what was done in an attempt, in order. It returns none if they are damaged.
func (s *Store) Inputs(attempt int64) ([]progress.Input, error) {
	return read(s, func() (inputs []progress.Input, err error) {
		stored, _, err := get[[]storedInput](s, inputsKey(attempt))
		for i := range stored {
			inputs = append(inputs, stored[i].input())
		}
		return inputs, err
	})
}
