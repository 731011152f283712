package browser

import (
	"cmp"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

type storedWork struct {
	Kind        assignment.Kind `json:"kind"`
	Item        string          `json:"item,omitempty"`
	Mate        int             `json:"mate,omitempty"`
	Count       int             `json:"count,omitempty"`
	Level       int             `json:"level,omitempty"`
	Again       bool            `json:"again,omitempty"`
	Afresh      bool            `json:"afresh,omitempty"`
	Set         millis          `json:"set"`
	After       progress.Order  `json:"after"`
	Due         progress.Day    `json:"due,omitempty"`
	Week        int             `json:"week,omitempty"`
	PackPuzzles []string        `json:"pack_puzzles,omitempty"`
}

func storeWork(a *assignment.Assignment, after progress.Order) *storedWork {
	return &storedWork{
		Kind: a.Kind, Item: a.Item, Mate: a.Mates.Number(), Count: a.Count, Level: a.Level, Again: a.Again, Afresh: a.Afresh,
		Set: millisOf(a.Set), After: after, Due: a.Due, Week: a.Week, PackPuzzles: a.PackPuzzles,
	}
}

func (s *storedWork) assignment(id int64) assignment.Assignment {
	a := assignment.Assignment{
		ID: id, Kind: s.Kind, Item: s.Item, Count: s.Count, Level: s.Level, Again: s.Again, Afresh: s.Afresh,
		Set: s.Set.time(), After: s.After, Due: s.Due, Week: s.Week, PackPuzzles: s.PackPuzzles,
	}
	if a.Kind == assignment.Mates {
		a.Mates = puzzlekind.MateIn(s.Mate)
	}
	return a
}

// AssignedTo lists the work that has been set for a learner, oldest first.
func (s *Store) AssignedTo(id profile.ID) ([]assignment.Assignment, error) {
	return read(s, func() ([]assignment.Assignment, error) { return s.assignedTo(id) })
}

func (s *Store) assignedTo(id profile.ID) (all []assignment.Assignment, err error) {
	entries, err := s.entries(workPrefix(id))
	for _, entry := range entries {
		if stored, isSound := decode[storedWork](s, entry); isSound {
			work, _ := numberIn(entry.Key, workPrefix(id))
			all = append(all, stored.assignment(work))
		}
	}
	return all, err
}

// Assign sets work for one learner. It replaces nothing, since two teachers may set the same.
// It returns the work as AssignedTo will: with its ID and After, and with no Only.
func (s *Store) Assign(id profile.ID, work assignment.Assignment) (set assignment.Assignment, err error) {
	err = s.writeFor(id, func(w *writing) error {
		w.head.Last.Work++
		w.head.Order = w.head.Order.Next() // earlier work that comes from a file must fit in before this
		stored := storeWork(&work, w.head.Order)
		next := stored.assignment(w.head.Last.Work)
		add(w, numbered(workPrefix(id), next.ID), stored)
		w.onSuccess = func() { set = next }
		return nil
	})
	return set, err
}

// Unassign takes work away, or fails with [assignment.ErrNotSet]. What was done for it stays in the record.
func (s *Store) Unassign(id profile.ID, work int64) error {
	return s.writeFor(id, func(w *writing) error {
		key := numbered(workPrefix(id), work)
		_, isThere, err := get[storedWork](s, key)
		if !isThere {
			return cmp.Or(err, assignment.ErrNotSet)
		}
		w.remove(key)
		return nil
	})
}
