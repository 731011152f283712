package memory

import (
	"slices"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

// Save stores a change, and sets its attempt's ID and Inputs to match.
func (s *Store) Save(id profile.ID, change progress.Change) error {
	return s.change(id, func(l *learner) {
		if change.Attempt != nil {
			kept := s.saveAttempt(l, change.Attempt, change.Inputs)
			l.record = l.record.With([]progress.Attempt{kept}, nil)
		}
		if change.Place != nil {
			l.record = l.record.With(nil, []progress.Place{*change.Place})
		}
		s.latest = max(s.latest, change.Order())
	})
}

// LatestOrder is that of the latest work that is stored.
func (s *Store) LatestOrder() (progress.Order, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.latest, nil
}

// saveAttempt adds to an attempt, unless someone else has done so first. Then it
// makes a new one from the same beginning, so that both can be replayed.
func (s *Store) saveAttempt(l *learner, a *progress.Attempt, inputs []progress.Input) progress.Attempt {
	kept := s.attempt(a.ID)
	if kept == nil || kept.learner != l.ID || kept.Inputs != a.Inputs {
		kept = &attempt{learner: l.ID}
		s.attempts = append(s.attempts, kept)
		a.ID = int64(len(s.attempts))
	}
	firstNew := a.Inputs
	a.Inputs = len(inputs)
	kept.Attempt, kept.inputs = a.WithStumbles(kept.Stumbles, inputs, firstNew), slices.Clone(inputs)
	return kept.Attempt
}

// attempt returns nil if there is none with the id.
func (s *Store) attempt(id int64) *attempt {
	if id < 1 || int(id) > len(s.attempts) {
		return nil
	}
	return s.attempts[id-1]
}

// Record returns all of a learner's work, which is none if there is no such learner.
func (s *Store) Record(id profile.ID) (progress.Record, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	l := s.learner(id)
	if l == nil {
		return progress.Record{}, nil
	}
	return l.record, nil
}

// Inputs returns what was done in an attempt, in order.
func (s *Store) Inputs(id int64) ([]progress.Input, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if a := s.attempt(id); a != nil {
		return slices.Clone(a.inputs), nil
	}
	return nil, nil
}
