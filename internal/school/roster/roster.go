// Package roster says what a class, a pupil and a pupil's card are.
package roster

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/learn/profile"
	"ficheall/internal/textfile"
)

// What can be wrong with a request about a class.
var (
	ErrNoClass      = errors.New("no such class")
	ErrClassExists  = errors.New("another class has the name")
	ErrSameClass    = errors.New("the pupils are in that class already")
	ErrNobodyChosen = errors.New("no pupil was chosen")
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

// FindClass returns the class with a name, even one that a new class could not be given.
func FindClass(all []Class, name string) (Class, bool) {
	cleaned, _ := profile.CleanName(name) // no class is called ""
	for _, wanted := range []string{name, cleaned} {
		if at := slices.IndexFunc(all, func(c Class) bool { return c.Is(wanted) }); at >= 0 {
			return all[at], true
		}
	}
	return Class{}, false
}

// Labels is what to call each pupil of a class. Namesakes are numbered in the order
// in which they came, as in "Seán Ó Sé (2)".
func Labels(pupils []Pupil) []string {
	called := map[string][]int{}
	for i, pupil := range pupils {
		called[strings.ToLower(pupil.Name)] = append(called[strings.ToLower(pupil.Name)], i)
	}
	labels := make([]string, len(pupils))
	for name, namesakes := range called {
		if len(namesakes) == 1 {
			labels[namesakes[0]] = pupils[namesakes[0]].Name
			continue
		}
		slices.SortFunc(namesakes, func(a, b int) int { return cmp.Compare(pupils[a].ID, pupils[b].ID) })
		number := 1
		for _, i := range namesakes {
			for called[numbered(name, number)] != nil { // a teacher gave someone that very name
				number++
			}
			labels[i] = numbered(pupils[i].Name, number)
			number++
		}
	}
	return labels
}

func numbered(name string, number int) string { return name + " (" + strconv.Itoa(number) + ")" }

// Pupil is a learner who is in a class, and so has a card.
type Pupil struct {
	profile.Profile
	Class ClassID
	Code  Code
	Login Login
	// ListedAs is a hash of the name on the class list, which outlasts a change of name.
	ListedAs string
}
