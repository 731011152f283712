package study

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
)

// Learner is one person's work, saved as it happens. Failing to save never stops
// the work: it is kept in memory, tried again with each later save, and told of by
// [Learner.Warning]. A Learner is safe for concurrent use.
type Learner struct {
	store   *sqlite.Store
	library *library.Library
	now     func() time.Time

	mutex sync.Mutex
	who   sqlite.Learner
	// saved is the record as it was last read.
	saved progress.Record
	// These wait to be saved.
	attempts    []*attempt
	places      progress.Record
	preferences sqlite.Preferences
	game        *sqlite.Game
	gameChanged bool
	// trouble is why the latest save failed, or a read since then.
	trouble error
}

// attempt is an attempt with all its inputs, saved or not.
type attempt struct {
	progress.Attempt
	inputs []progress.Input
}

// NewLearner does no I/O. With a nil store, work lasts as long as the Learner
// does. Someone without an id is added to the store by their first save.
func NewLearner(s *sqlite.Store, who sqlite.Learner, lib *library.Library, now func() time.Time) *Learner {
	return &Learner{store: s, who: who, library: lib, now: now}
}

// Usual returns who is working when nobody has said: the only learner there is, or
// else the unnamed one. It reports whether there are several to choose from.
func Usual(all []sqlite.Learner) (who sqlite.Learner, several bool) {
	if len(all) == 1 {
		return all[0], false
	}
	if i := slices.IndexFunc(all, func(l sqlite.Learner) bool { return l.Name == "" }); i >= 0 {
		who = all[i]
	}
	return who, len(all) > 1
}

// Who returns the learner's id, name and preferences.
func (l *Learner) Who() sqlite.Learner {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.who
}

// Store returns where the work is saved, which may be nil.
func (l *Learner) Store() *sqlite.Store { return l.store }

// Other returns someone else at the same computer.
func (l *Learner) Other(who sqlite.Learner) *Learner {
	return NewLearner(l.store, who, l.library, l.now)
}

// Everyone lists the learners in the store, in the order of their names.
func (l *Learner) Everyone() []sqlite.Learner {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.store == nil {
		return nil
	}
	all, err := l.store.Learners()
	l.trouble = cmp.Or(err, l.trouble)
	sqlite.SortByName(all)
	return all
}

// Add returns a new learner with a language, even if another has the name. Its only error
// is [sqlite.ErrBadName]: one who cannot be stored works unsaved, with a warning.
func (l *Learner) Add(name string, language locales.Language) (*Learner, error) {
	name, err := sqlite.CleanName(name)
	if err != nil {
		return nil, err
	}
	added := l.Other(sqlite.Learner{Name: name})
	if l.store != nil {
		added.who, added.trouble = l.store.Add(name)
		if added.trouble != nil {
			// Saving later, by name, might mix their work with a namesake's.
			added.who.Name, added.store = name, nil
		}
	}
	added.Prefer(sqlite.Preferences{Language: string(language)})
	return added, nil
}

// Rename gives the learner a name, or another one. They keep their work.
func (l *Learner) Rename(name string) error {
	name, err := sqlite.CleanName(name)
	if err != nil {
		return err
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.store != nil {
		if err = l.enrol(); err == nil {
			err = l.store.Rename(l.who.ID, name)
		}
	}
	if err == nil {
		l.who.Name = name
	}
	return err
}

// Trouble returns why work is not being saved, or nil.
func (l *Learner) Trouble() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.trouble
}

// Record returns all the learner's work, with what other programs have added.
func (l *Learner) Record() *progress.Record {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.store != nil {
		if saved, err := l.store.Record(l.who.ID); err == nil {
			l.saved = saved
		} else {
			l.trouble = err
		}
	}
	r := &progress.Record{Attempts: slices.Clone(l.saved.Attempts), Slips: slices.Clone(l.saved.Slips), Places: slices.Clone(l.saved.Places)}
	for _, a := range l.attempts {
		r.Attempts = append(slices.DeleteFunc(r.Attempts, func(old progress.Attempt) bool { return a.ID != 0 && old.ID == a.ID }), a.Attempt)
		for _, in := range a.inputs[a.Inputs:] {
			if in.IsSlip() {
				r.Slips = append(r.Slips, progress.Slip{At: in.At, Fault: in.Fault})
			}
		}
	}
	for _, place := range l.places.Places {
		r.SetPlace(place)
	}
	return r
}
