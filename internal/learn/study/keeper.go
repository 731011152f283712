package study

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
)

// retryPause is how long work that could not be saved waits before it is tried again.
const retryPause = 2 * time.Second

// Keeper is a store that holds on to every learner whose work could not be saved, even
// after they have left, and keeps trying. It is safe for concurrent use.
type Keeper struct {
	Store

	// rounds is held by whatever goes round the waiting learners. It comes before a learner's mutex.
	rounds sync.Mutex
	// replacing is held by every save, and outright while the store's contents are replaced.
	replacing sync.RWMutex
	// era counts those replacements, each of which may give an id to somebody else.
	era atomic.Int64

	mutex   sync.Mutex
	waiting []Unsaved
	timer   *time.Timer
	closed  bool
}

// Unsaved says whose work waits to be saved, and why.
type Unsaved struct {
	Who     profile.Profile
	Cause   error
	learner *Learner
}

// NewKeeper does no I/O.
func NewKeeper(s Store) *Keeper { return &Keeper{Store: s} }

// Learner is [NewLearner] for someone whose work the keeper looks after, as it does
// that of anyone to whom they hand over.
func (k *Keeper) Learner(who profile.Profile, lib *library.Library, now func() time.Time) *Learner {
	l := NewLearner(k, who, lib, now)
	l.unsaved.era = k.era.Load()
	return l
}

// Unsaved lists the learners who are waiting, the earliest first. It never waits for the store.
func (k *Keeper) Unsaved() []Unsaved {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return slices.Clone(k.waiting)
}

// Holds reports whether a learner is waiting.
func (k *Keeper) Holds(l *Learner) bool {
	return slices.ContainsFunc(k.Unsaved(), func(u Unsaved) bool { return u.learner == l })
}

// note takes the outcome of a learner's save. Their mutex must be held.
func (k *Keeper) note(l *Learner, cause error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	at := slices.IndexFunc(k.waiting, func(u Unsaved) bool { return u.learner == l })
	switch {
	case cause == nil && at >= 0:
		k.waiting = slices.Delete(k.waiting, at, at+1)
	case cause != nil && at >= 0:
		k.waiting[at] = Unsaved{l.who, cause, l}
	case cause != nil:
		k.waiting = append(k.waiting, Unsaved{l.who, cause, l})
	}
	k.retryLater()
}

// retryLater needs the mutex held.
func (k *Keeper) retryLater() {
	if k.timer != nil || k.closed || len(k.waiting) == 0 {
		return
	}
	k.timer = time.AfterFunc(retryPause, func() {
		k.Retry()
		k.mutex.Lock()
		defer k.mutex.Unlock()
		k.timer = nil
		k.retryLater()
	})
}

// Retry tries now to save all that is waiting.
func (k *Keeper) Retry() {
	k.rounds.Lock()
	defer k.rounds.Unlock()
	for _, u := range k.Unsaved() {
		if storage.ProblemOf(u.learner.retry()) == storage.InUse {
			return // each of the others would wait for the same lock
		}
	}
}

// Close tries one last time, and returns what is still unsaved.
func (k *Keeper) Close() []Unsaved {
	k.mutex.Lock()
	k.closed = true
	if k.timer != nil {
		k.timer.Stop()
	}
	k.mutex.Unlock()
	k.Retry()
	return k.Unsaved()
}

// CopyWithUnsaved adds the waiting work to a copy of the store. That work is held still
// meanwhile, so it is in the copy exactly once. Someone who has no id yet is left out.
func (k *Keeper) CopyWithUnsaved(copyStore func() (storage.Copy, error)) (storage.Copy, error) {
	k.rounds.Lock()
	defer k.rounds.Unlock()
	waiting := k.Unsaved()
	for _, u := range waiting {
		u.learner.mutex.Lock()
		defer u.learner.mutex.Unlock()
	}
	copied, err := copyStore()
	if err != nil {
		return nil, err
	}
	for _, u := range waiting {
		id := u.learner.who.ID
		if id == 0 {
			continue
		}
		err := u.learner.unsaved.clone().saveTo(copied, id)
		if err != nil && !errors.Is(err, profile.ErrNoLearner) {
			return nil, errors.Join(err, copied.Close())
		}
	}
	return copied, nil
}

// Replace holds back every save while the store's contents are replaced, as by a backup.
// From then on, a learner keeps their id only if it still goes with their name.
func (k *Keeper) Replace(replace func() error) error {
	defer k.Retry()
	k.rounds.Lock()
	defer k.rounds.Unlock()
	k.replacing.Lock()
	defer k.replacing.Unlock()
	err := replace()
	if err == nil {
		k.era.Add(1)
	}
	return err
}
