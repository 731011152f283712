package browser

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

type storedProfile struct {
	Name       string             `json:"name"`
	Language   string             `json:"language,omitempty"`
	Letters    string             `json:"letters,omitempty"`
	BoardStyle profile.BoardStyle `json:"board_style,omitempty"`
}

func storeProfile(who profile.Profile) storedProfile {
	return storedProfile{who.Name, who.Language, who.Letters, who.BoardStyle}
}

func (p storedProfile) profile(id profile.ID) profile.Profile {
	preferences := profile.Preferences{Language: p.Language, Letters: p.Letters, BoardStyle: p.BoardStyle}
	return profile.Profile{ID: id, Name: p.Name, Preferences: preferences}
}

// Learners lists everyone, in the order in which they came.
func (s *Store) Learners() ([]profile.Profile, error) { return read(s, s.everyone) }

func (s *Store) everyone() (all []profile.Profile, err error) {
	entries, err := s.entries(profilePrefix)
	if err != nil {
		return nil, err
	}
	byID := map[profile.ID]Entry{}
	for _, entry := range entries {
		id, _ := numberIn(entry.Key, profilePrefix)
		byID[profile.ID(id)] = entry
	}
	for _, id := range slices.Sorted(maps.Keys(s.head.Learners)) {
		stored, isSound := unseal[storedProfile](byID[id])
		if !isSound {
			stored = standIn(id)
		}
		if !isSound && byID[id].Key != "" { // one that is missing may have just been erased
			s.noteDamage()
		}
		all = append(all, stored.profile(id))
	}
	return all, nil
}

// standIn lets a learner whose name is damaged still reach their work.
func standIn(id profile.ID) storedProfile {
	return storedProfile{Name: "? " + strconv.FormatInt(int64(id), 10)}
}

// profile is for a learner who exists.
func (s *Store) profile(id profile.ID) (profile.Profile, error) {
	stored, isThere, err := get[storedProfile](s, profileKey(id))
	if !isThere {
		stored = standIn(id)
	}
	return stored.profile(id), err
}

// findOrAdd adds a learner with the name if find gives [profile.ErrNoLearner].
func (s *Store) findOrAdd(find func([]profile.Profile) (profile.Profile, error), name func() (string, error)) (profile.Profile, error) {
	var who profile.Profile
	err := s.write(func(w *writing) error {
		all, err := s.everyone()
		if err != nil {
			return err
		}
		who, err = find(all)
		if !errors.Is(err, profile.ErrNoLearner) {
			return err
		}
		w.head.Last.Learner++
		who = profile.Profile{ID: w.head.Last.Learner}
		who.Name, err = name()
		w.head.Learners[who.ID] = w.head.Revision
		add(w, profileKey(who.ID), storeProfile(who))
		return err
	})
	if err != nil {
		return profile.Profile{}, err // someone else will get the id
	}
	return who, nil
}

// Add adds a learner, even if another has the name.
func (s *Store) Add(name string) (profile.Profile, error) {
	nobody := func([]profile.Profile) (profile.Profile, error) { return profile.Profile{}, profile.ErrNoLearner }
	return s.findOrAdd(nobody, func() (string, error) { return profile.CleanName(name) })
}

// FindOrAdd is [profile.Find], but adds a name that is new. It never adds an id.
func (s *Store) FindOrAdd(who string) (profile.Profile, error) {
	find := func(all []profile.Profile) (profile.Profile, error) { return profile.Find(all, who) }
	return s.findOrAdd(find, func() (string, error) {
		if profile.IsID(who) {
			return "", profile.ErrNoLearner
		}
		return profile.CleanName(who)
	})
}

// Unnamed returns the learner who has no name, adding them if need be.
func (s *Store) Unnamed() (profile.Profile, error) {
	find := func(all []profile.Profile) (profile.Profile, error) {
		if i := slices.IndexFunc(all, func(p profile.Profile) bool { return p.Name == "" }); i >= 0 {
			return all[i], nil
		}
		return profile.Profile{}, profile.ErrNoLearner
	}
	return s.findOrAdd(find, func() (string, error) { return "", nil })
}

func (s *Store) changeProfile(id profile.ID, change func(*profile.Profile)) error {
	return s.writeFor(id, func(w *writing) error {
		who, err := s.profile(id)
		if err != nil {
			return err
		}
		change(&who)
		return put(w, profileKey(id), storeProfile(who))
	})
}

// Rename changes a learner's name, or gives the unnamed one theirs.
func (s *Store) Rename(id profile.ID, name string) error {
	name, err := profile.CleanName(name)
	if err != nil {
		return err
	}
	return s.changeProfile(id, func(who *profile.Profile) { who.Name = name })
}

// Prefer remembers the preferences that are set, and leaves the others.
func (s *Store) Prefer(id profile.ID, p profile.Preferences) error {
	return s.changeProfile(id, func(who *profile.Profile) { who.Preferences = p.Over(who.Preferences) })
}

// Tally returns the most that each measure of a learner's has been.
func (s *Store) Tally(id profile.ID) (progress.Tally, error) {
	return read(s, func() (progress.Tally, error) {
		tally, _, err := get[progress.Tally](s, tallyKey(id))
		return tally, err
	})
}

// RaiseTally never lowers a measure, which another tab may have raised further.
func (s *Store) RaiseTally(id profile.ID, tally progress.Tally) error {
	return s.writeFor(id, func(w *writing) error {
		stored, _, err := get[progress.Tally](s, tallyKey(id))
		if err != nil {
			return err
		}
		return put(w, tallyKey(id), stored.With(tally))
	})
}

// SaveOpened keeps nothing, since no teacher is watching.
func (s *Store) SaveOpened(profile.ID, progress.Whereabouts) error { return nil }
