package server

import (
	"time"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
)

// Store is what a classroom needs of the place where it is kept.
type Store interface {
	study.Store
	classroom.Store
	classroom.Register

	// Prepare does at once whatever the first write would have to.
	Prepare() error
	Pupil(id profile.ID) (roster.Pupil, error)
	// PupilWithCode takes a card's code however it was typed.
	PupilWithCode(typed string) (roster.Pupil, error)

	// Path is the store's file. Backup writes a copy of it to a new one.
	Path() string
	Backup(path string) error
	BackupName(at time.Time) string
	// Asides lists the files that were put aside by restoring, which erasing does not reach.
	Asides() []string
}
