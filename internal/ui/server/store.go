package server

import (
	"io"
	"time"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/hall"
	"ficheall/internal/school/inbox"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/tournament"
)

// Store is what a classroom needs of the place where it is kept.
type Store interface {
	study.Store
	classroom.Store
	classroom.Register
	hall.Store
	inbox.Store
	tournament.Store

	// Prepare does at once whatever the first write would have to.
	Prepare() error
	// Trouble returns why nothing can be saved, as of the latest try, or nil.
	Trouble() error
	Pupil(id profile.ID) (roster.Pupil, error)
	// PupilWithCode takes a card's code however it was typed.
	PupilWithCode(typed string) (roster.Pupil, error)

	// Path is the store's file. Copy needs no room on any disk.
	Path() string
	Copy() (storage.Copy, error)
	BackupName(at time.Time) string

	// Receive keeps a backup until the next comes or it is dropped, and returns its path.
	Receive(backup io.Reader) (path string, err error)
	DropReceived()
	// Inspect checks a backup, and says what is in it.
	Inspect(backup string) (roster.Contents, error)
	// Restore replaces everything with a backup, and returns where it put what was there.
	Restore(backup string, now time.Time) (aside string, err error)
	// Asides lists the files that were put aside by restoring, which erasing does not reach.
	Asides() []string
}
