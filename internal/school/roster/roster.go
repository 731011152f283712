// Package roster says what a class, a pupil and a pupil's card are.
package roster

import (
	"errors"

	"ficheall/internal/learn/profile"
	"ficheall/internal/textfile"
)

// What can be wrong with a request about a class.
var (
	ErrNoClass     = errors.New("no such class")
	ErrClassExists = errors.New("another class has the name")
	// ErrNoPupil is an id, a code or a login that belongs to nobody in a class.
	ErrNoPupil = errors.New("no such pupil")
)

// ClassID identifies a class for good.
type ClassID int64

// Class is a group of learners with one teacher.
type Class struct {
	ID   ClassID
	Name string
	Size int
}

// Is reports whether a text is the class's name, whatever its case and fadas.
func (c Class) Is(name string) bool {
	return textfile.Fold(c.Name) == textfile.Fold(textfile.Printable(name))
}

// Enrolment is what came of a class list.
type Enrolment struct {
	Class Class
	// Added and Known were on the list, and Unlisted are in the class but were not.
	Added, Known, Unlisted int
}

// Pupil is a learner who is in a class, and so has a card.
type Pupil struct {
	profile.Profile
	Class ClassID
	Code  Code
	Login Login
	// ListedAs is a hash of the name on the class list, which outlasts a change of name.
	ListedAs string
}
