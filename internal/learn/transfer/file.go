package transfer

import (
	"bytes"
	"maps"
	"slices"

	"ficheall/internal/learn/export"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
)

// File is a learner's work, read and found sound.
type File struct {
	// Name is whose it is, or "" for a learner who has given none.
	Name string
	kept *export.Kept
}

// Save returns the file that holds a learner's work. It has nothing of their class.
func Save(s study.Store, id profile.ID) ([]byte, error) {
	who, err := learnerWith(s, id)
	if err != nil {
		return nil, err
	}
	kept := export.Kept{Profile: who, Inputs: map[int64][]progress.Input{}}
	if kept.Record, err = s.Record(id); err != nil {
		return nil, err
	}
	for _, a := range kept.Record.Attempts {
		inputs, err := s.Inputs(a.ID)
		if err != nil {
			return nil, err
		}
		// The learner may have answered since the record was read.
		kept.Inputs[a.ID] = inputs[:min(len(inputs), a.Inputs)]
	}
	if kept.Games, err = s.Games(id, everyGame); err != nil {
		return nil, err
	}
	if kept.Tally, err = s.Tally(id); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = export.Of(&kept).WriteJSON(&file)
	return file.Bytes(), err
}

func learnerWith(s study.Store, id profile.ID) (profile.Profile, error) {
	everyone, err := s.Learners()
	if err != nil {
		return profile.Profile{}, err
	}
	at := slices.IndexFunc(everyone, func(p profile.Profile) bool { return p.ID == id })
	if at < 0 {
		return profile.Profile{}, profile.ErrNoLearner
	}
	return everyone[at], nil
}

// IsOf reports whether the file has a learner's name. A fada counts, since Sean may be another child than Seán.
func (f *File) IsOf(who profile.Profile) bool { return who.Is(f.Name) }

// Into merges the file with a learner's work. What they have chosen to prefer here stays.
func (f *File) Into(s study.Store, id profile.ID, lib *library.Library) (Added, error) {
	who, err := learnerWith(s, id)
	if err != nil {
		return Added{}, err
	}
	work := f.work(lib)
	merging.Lock()
	defer merging.Unlock()
	if err := f.keepEarned(s, id, &work, lib); err != nil {
		return Added{}, err
	}
	added, err := merge(s, id, work)
	if err != nil {
		return added, err
	}
	added.noteShortfall(&work, lib)
	if added.Games, err = mergeGames(s, id, f.kept.Games); err != nil {
		return added, err
	}
	if preferred := who.Over(f.kept.Profile.Preferences); preferred != who.Preferences {
		err = s.Prefer(id, preferred)
	}
	return added, err
}

// keepEarned keeps the badges of both sides, which the work of the two together might not show.
func (f *File) keepEarned(s study.Store, id profile.ID, work *Work, lib *library.Library) error {
	kept, err := s.Tally(id)
	if err != nil {
		return err
	}
	earned := kept.With(f.kept.Tally)
	if len(f.kept.Tally) == 0 {
		earned = earned.With(study.TallyShown(export.Owner, work.record(), f.kept.Games, lib))
	}
	if len(kept) == 0 {
		shown, err := tallyShownIn(s, id, lib)
		if err != nil {
			return err
		}
		earned = earned.With(shown)
	}
	if maps.Equal(earned, kept) {
		return nil
	}
	return s.RaiseTally(id, earned)
}

func tallyShownIn(s study.Store, id profile.ID, lib *library.Library) (progress.Tally, error) {
	record, err := s.Record(id)
	if err != nil {
		return nil, err
	}
	games, err := s.Games(id, everyGame)
	return study.TallyShown(id, &record, games, lib), err
}

func (w *Work) record() *progress.Record {
	attempts := make([]progress.Attempt, len(w.Attempts))
	for i := range attempts {
		attempts[i] = w.Attempts[i].Attempt
	}
	return new(progress.RecordOf(attempts, w.Places))
}

func (f *File) work(lib *library.Library) Work {
	var work Work
	for _, a := range f.kept.Record.Attempts {
		isEarly := a.Order == 0 && a.Step.Key == ""
		work.Attempts = append(work.Attempts, Attempt{Attempt: a, Given: f.kept.Inputs[a.ID], isEarly: isEarly})
	}
	findSteps(work.Attempts, lib)
	for _, place := range f.kept.Record.Places {
		work.Places = append(work.Places, withKey(place, lib))
	}
	return work
}
