package study

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/locales"
)

// Learner is one person's work, saved as it happens. Failing to save never stops
// the work: it is kept in memory, tried again with each later save, and told of by
// [Learner.Warning]. A Learner is safe for concurrent use.
type Learner struct {
	store Store
	// keeper is the store, if that looks after unsaved work, or else nil.
	keeper  *Keeper
	library *library.Library
	now     func() time.Time
	// isNewcomer keeps one who has yet to be stored from being taken for a namesake.
	isNewcomer bool
	// isClass is set for a whole class at a whiteboard, where the teacher does the explaining.
	isClass bool
	// isGuest is set if the store lasts no longer than the program.
	isGuest bool

	mutex sync.Mutex
	who   profile.Profile
	// saved is the record as it was last read.
	saved   progress.Record
	unsaved unsaved
	// order is that of the latest thing that the learner is known to have done.
	order progress.Order
	// trouble is why the latest save failed, or a read since then.
	trouble error
	// passing is why work will not last even though it is saved, or nil.
	passing error
}

// NewLearner does no I/O. Someone without an id is added to the store by their first save.
func NewLearner(s Store, who profile.Profile, lib *library.Library, now func() time.Time) *Learner {
	keeper, _ := s.(*Keeper)
	return &Learner{store: s, keeper: keeper, who: who, library: lib, now: now}
}

// NewClass returns the learner that stands for a class at a whiteboard.
func NewClass(s Store, lib *library.Library, now func() time.Time) *Learner {
	return &Learner{store: s, library: lib, now: now, isClass: true}
}

// NewGuest returns the learner at a computer that has nowhere to save.
func NewGuest(scratch Store, lib *library.Library, now func() time.Time) *Learner {
	return &Learner{store: scratch, library: lib, now: now, isGuest: true}
}

// IsGuest reports whether the learner's work lasts no longer than the program.
func (l *Learner) IsGuest() bool { return l.isGuest }

// Now reads the learner's clock.
func (l *Learner) Now() time.Time { return l.now() }

func (l *Learner) today() progress.Day { return progress.DayOf(l.now()) }

// Usual returns who is working when nobody has said: the only learner there is, or
// else the unnamed one. It reports whether there are several to choose from.
func Usual(all []profile.Profile) (who profile.Profile, several bool) {
	if len(all) == 1 {
		return all[0], false
	}
	if i := slices.IndexFunc(all, func(l profile.Profile) bool { return l.Name == "" }); i >= 0 {
		who = all[i]
	}
	return who, len(all) > 1
}

// Who returns the learner's id, name and preferences.
func (l *Learner) Who() profile.Profile {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.who
}

// Other returns someone else at the same computer.
func (l *Learner) Other(who profile.Profile) *Learner {
	other := NewLearner(l.store, who, l.library, l.now)
	other.isGuest = l.isGuest
	return other
}

// Everyone lists the learners in the store, in the order of their names.
func (l *Learner) Everyone() []profile.Profile {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	all, err := l.store.Learners()
	l.trouble = cmp.Or(err, l.trouble)
	profile.SortByName(all)
	return all
}

// Add returns a new learner with a language, even if another has the name. Its only error
// is [profile.ErrBadName]: one who cannot be stored works unsaved, with a warning.
func (l *Learner) Add(name string, language locales.Language) (*Learner, error) {
	name, err := profile.CleanName(name)
	if err != nil {
		return nil, err
	}
	added := l.Other(profile.Profile{Name: name})
	added.isNewcomer = true
	added.Prefer(profile.Preferences{Language: string(language)})
	return added, nil
}

// Rename gives the learner a name, or another one. They keep their work.
func (l *Learner) Rename(name string) error {
	name, err := profile.CleanName(name)
	if err != nil {
		return err
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if err = l.enrol(); err == nil {
		err = l.store.Rename(l.who.ID, name)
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
	return cmp.Or(l.trouble, l.passing)
}

// WarnOf gives the reason why the store will not keep what it takes, as in a browser's private window. It may be nil.
func (l *Learner) WarnOf(cause error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.passing = cause
}

// Record returns all the learner's work, with what other programs have added.
func (l *Learner) Record() *progress.Record {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.trouble = cmp.Or(l.followReplacement(), l.trouble)
	if saved, err := l.store.Record(l.who.ID); err == nil {
		l.saved = saved
	} else {
		l.trouble = err
	}
	l.order = max(l.order, l.saved.Whereabouts().Order)
	return new(l.unsaved.over(&l.saved))
}
