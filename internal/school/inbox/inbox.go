// Package inbox is the teacher's side of homework. It makes the links, and judges again
// what is handed in, for the teacher's pages and the class commands alike.
package inbox

import (
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
)

// Store is what homework needs of the place where classes are kept.
type Store interface {
	study.Store
	Assignments(class roster.ClassID) ([]assignment.Assignment, error)
	Classes() ([]roster.Class, error)
	Pupils(class roster.ClassID) ([]roster.Pupil, error)
	Pupil(id profile.ID) (roster.Pupil, error)
	PupilWithCode(typed string) (roster.Pupil, error)

	// HomeworkKeys lists the secrets that open hand-ins, in the order in which they were added.
	HomeworkKeys() ([][]byte, error)
	AddHomeworkKeys(keys ...[]byte) error
	Site() (string, error)
	SetSite(address string) error
	NoteHandIn(id profile.ID, h roster.HandIn) error
	HandedIn(class roster.ClassID) (map[profile.ID]time.Time, error)
	HandedInFor(class roster.ClassID) (map[int64][]profile.ID, error)
}

// Inbox is the homework of all the classes in one store. It is safe for concurrent use.
type Inbox struct {
	store   Store
	library *library.Library
	now     func() time.Time
}

// New does no I/O.
func New(s Store, lib *library.Library, now func() time.Time) *Inbox {
	return &Inbox{store: s, library: lib, now: now}
}

// HandedIn returns when each pupil's latest hand-in was collected, and leaves out those who have none.
func (in *Inbox) HandedIn(class roster.ClassID) (map[profile.ID]time.Time, error) {
	return in.store.HandedIn(class)
}

// keys has first the one that links are made with.
func (in *Inbox) keys() (keys []homework.Key, err error) {
	secrets, err := in.store.HomeworkKeys()
	for _, secret := range secrets {
		var key homework.Key
		copy(key[:], secret)
		keys = append(keys, key)
	}
	return keys, err
}

// publicKey makes a key when the first link needs one. If two programs do so at once, both use the first.
func (in *Inbox) publicKey() (homework.PublicKey, error) {
	for {
		keys, err := in.keys()
		if err != nil {
			return homework.PublicKey{}, err
		}
		if len(keys) > 0 {
			return keys[0].Public(), nil
		}
		fresh := homework.NewKey()
		if err := in.store.AddHomeworkKeys(fresh[:]); err != nil {
			return homework.PublicKey{}, err
		}
	}
}
