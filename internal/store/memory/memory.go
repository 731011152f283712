// Package memory keeps learners and their work for as long as the program runs. It
// serves the whiteboard, and a computer that has nowhere to save.
package memory

import (
	"errors"
	"slices"
	"sync"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

// Store is safe for concurrent use. The zero Store is empty and ready.
type Store struct {
	mutex sync.Mutex
	// A learner's id is one more than their index, and so are those of attempts and games.
	learners []*learner
	attempts []*attempt
	games    []game.Record
	latest   progress.Order
}

type learner struct {
	profile.Profile
	record progress.Record
	tally  progress.Tally
	// games are ids, in the order in which they were last saved.
	games []int64
}

type attempt struct {
	progress.Attempt
	learner profile.ID
	inputs  []progress.Input
}

// Learners lists everyone, in the order in which they came.
func (s *Store) Learners() ([]profile.Profile, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.everyone(), nil
}

func (s *Store) everyone() (all []profile.Profile) {
	for _, l := range s.learners {
		all = append(all, l.Profile)
	}
	return all
}

// learner returns nil if there is none with the id.
func (s *Store) learner(id profile.ID) *learner {
	if id < 1 || int(id) > len(s.learners) {
		return nil
	}
	return s.learners[id-1]
}

func (s *Store) insert(name string) profile.Profile {
	who := profile.Profile{ID: profile.ID(len(s.learners) + 1), Name: name}
	s.learners = append(s.learners, &learner{Profile: who})
	return who
}

func (s *Store) add(name string) (profile.Profile, error) {
	name, err := profile.CleanName(name)
	if err != nil {
		return profile.Profile{}, err
	}
	return s.insert(name), nil
}

// Add adds a learner, even if another has the name.
func (s *Store) Add(name string) (profile.Profile, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.add(name)
}

// FindOrAdd is [profile.Find], but adds a name that is new. It never adds an id.
func (s *Store) FindOrAdd(who string) (profile.Profile, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	found, err := profile.Find(s.everyone(), who)
	if !errors.Is(err, profile.ErrNoLearner) || profile.IsID(who) {
		return found, err
	}
	return s.add(who)
}

// Unnamed returns the learner who has no name, adding them if need be.
func (s *Store) Unnamed() (profile.Profile, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if i := slices.IndexFunc(s.learners, func(l *learner) bool { return l.Name == "" }); i >= 0 {
		return s.learners[i].Profile, nil
	}
	return s.insert(""), nil
}

func (s *Store) change(id profile.ID, change func(*learner)) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	l := s.learner(id)
	if l == nil {
		return profile.ErrNoLearner
	}
	change(l)
	return nil
}

// Rename changes a learner's name, or gives the unnamed one theirs.
func (s *Store) Rename(id profile.ID, name string) error {
	name, err := profile.CleanName(name)
	if err != nil {
		return err
	}
	return s.change(id, func(l *learner) { l.Name = name })
}

// Prefer remembers the preferences that are set, and leaves the others.
func (s *Store) Prefer(id profile.ID, p profile.Preferences) error {
	return s.change(id, func(l *learner) { l.Preferences = p.Over(l.Preferences) })
}

// Tally returns the most that each measure of a learner's has been.
func (s *Store) Tally(id profile.ID) (progress.Tally, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if l := s.learner(id); l != nil {
		return l.tally, nil
	}
	return nil, nil
}

// RaiseTally never lowers a measure.
func (s *Store) RaiseTally(id profile.ID, tally progress.Tally) error {
	return s.change(id, func(l *learner) { l.tally = l.tally.With(tally) })
}

// AssignedTo returns no work, since this store holds no classes.
func (s *Store) AssignedTo(profile.ID) ([]assignment.Assignment, error) { return nil, nil }

// SaveOpened keeps nothing, since nobody here has a teacher.
func (s *Store) SaveOpened(profile.ID, progress.Whereabouts) error { return nil }
