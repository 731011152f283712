// Package classroom is what the teacher's pages and the class commands share: set
// work, who is stuck, and what to teach again.
package classroom

import (
	"cmp"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
)

// Store is what a school needs of the place where classes are kept.
type Store interface {
	// Pupils lists a class in the order of their names.
	Pupils(class roster.ClassID) ([]roster.Pupil, error)
	// Assignments lists a class's work, in the order in which it was set.
	Assignments(class roster.ClassID) ([]assignment.Assignment, error)
	// Assign sets all of some work or none, and takes away what it [assignment.Assignment.Replaces].
	Assign(class roster.ClassID, work ...assignment.Assignment) error
	Record(id profile.ID) (progress.Record, error)
	// Records returns each pupil's record, and must be quick about those that have not changed.
	Records(class roster.ClassID) (map[profile.ID]*progress.Record, error)
	// Opened returns what each pupil last opened, and leaves out those who have opened nothing.
	Opened(class roster.ClassID) (map[profile.ID]progress.Whereabouts, error)
}

// School is the classes in one store. It is safe for concurrent use.
type School struct {
	store   Store
	library *library.Library
	now     func() time.Time
}

// New does no I/O.
func New(s Store, lib *library.Library, now func() time.Time) *School {
	return &School{store: s, library: lib, now: now}
}

// Work lists what a class has been set, oldest first.
func (s *School) Work(class roster.ClassID) ([]assignment.Work, error) {
	assignments, err := s.store.Assignments(class)
	return assignment.LookUp(s.library, s.now(), assignments...), err
}

// glance is a class with its records.
type glance struct {
	pupils  []roster.Pupil
	work    []assignment.Work
	records map[profile.ID]*progress.Record
}

func (s *School) glance(class roster.ClassID) (g glance, err error) {
	if g.pupils, err = s.store.Pupils(class); err != nil {
		return g, err
	}
	g.records, err = s.store.Records(class)
	return g, err
}

// glanceAtWork is a glance that takes in the class's set work too.
func (s *School) glanceAtWork(class roster.ClassID) (g glance, err error) {
	if g, err = s.glance(class); err != nil {
		return g, err
	}
	g.work, err = s.Work(class)
	return g, err
}

func (g *glance) recordOf(pupil roster.Pupil) *progress.Record {
	return cmp.Or(g.records[pupil.ID], &progress.Record{})
}

// tasks is a pupil's set work, as their own home shows it.
func (s *School) tasks(work []assignment.Work, pupil roster.Pupil, record *progress.Record) []assignment.Task {
	return assignment.Distinct(assignment.Tasks(work, pupil.ID, record, s.library))
}
