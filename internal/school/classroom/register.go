package classroom

import (
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
)

// Register is how a teacher changes who is in their classes.
type Register interface {
	Classes() ([]roster.Class, error)
	// EnrolList makes a class if need be, and adds those on a list who are not in it yet.
	EnrolList(className string, list roster.List) (roster.Enrolment, error)
	// Enrol is EnrolList for names that have no aliases.
	Enrol(className string, names []string) (roster.Enrolment, error)
	// Move takes pupils to another class, which it makes if that has no id. It returns that class.
	Move(from roster.ClassID, to roster.Class, ids ...profile.ID) (roster.Class, error)
	RenameClass(id roster.ClassID, name string) error
	EraseClass(id roster.ClassID) error
	AddPupil(class roster.ClassID, name string) (roster.Pupil, error)
	ReplaceCard(id profile.ID) (roster.Pupil, error)
	Erase(ids ...profile.ID) error
	Unassign(class roster.ClassID, ids ...int64) error
}
