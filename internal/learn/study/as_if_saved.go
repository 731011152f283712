package study

import (
	"cmp"
	"math"
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/storage"
)

// standInID is for a learner whom the store has not been able to give one.
const standInID profile.ID = math.MaxInt32

// asIfSaved lays one learner's unsaved work over what is read from a store.
type asIfSaved struct {
	Store
	who     profile.Profile
	waiting *unsaved
}

// AsIfSaved returns the learner's id and a store, only for reading their work, in which all
// of it has been saved. A file made from it thus holds what a full store could not take.
func (l *Learner) AsIfSaved() (Store, profile.ID) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	view := asIfSaved{l.store, l.who, l.unsaved.clone()}
	view.who.ID = cmp.Or(l.who.ID, standInID)
	for i, a := range view.waiting.attempts {
		a.ID = cmp.Or(a.ID, int64(-1-i))
	}
	return view, view.who.ID
}

func (s asIfSaved) Learners() ([]profile.Profile, error) { return []profile.Profile{s.who}, nil }

func (s asIfSaved) Record(id profile.ID) (progress.Record, error) {
	saved, err := s.Store.Record(id)
	return s.waiting.over(&saved), unlessLasting(err)
}

func (s asIfSaved) Inputs(id int64) ([]progress.Input, error) {
	for _, a := range s.waiting.attempts {
		if a.ID == id {
			return a.inputs, nil
		}
	}
	return s.Store.Inputs(id)
}

func (s asIfSaved) Games(id profile.ID, most int) ([]game.Record, error) {
	games, err := s.Store.Games(id, most)
	for _, kept := range s.waiting.games {
		record := kept.toSave(id, s.waiting.era)
		games = slices.DeleteFunc(games, func(stored game.Record) bool { return stored.ID == record.ID && record.ID != 0 })
		games = append(games, record)
	}
	return games[max(len(games)-most, 0):], unlessLasting(err)
}

func (s asIfSaved) Tally(id profile.ID) (progress.Tally, error) {
	tally, err := s.Store.Tally(id)
	return tally.With(s.waiting.tally), unlessLasting(err)
}

// unlessLasting takes a store that will never be read again for an empty one, so that the unsaved work can still be had.
func unlessLasting(err error) error {
	if storage.ProblemOf(err).IsLasting() {
		return nil
	}
	return err
}
