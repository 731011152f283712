package profile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"ficheall/internal/alphabet"
	"ficheall/internal/textfile"
)

// What can be wrong with a request about a learner.
var (
	ErrNoLearner = errors.New("no such learner")
	ErrBadName   = errors.New("a name must have from 1 to 80 characters")
	// ErrBlankName and ErrInvisibleName are each an ErrBadName.
	ErrBlankName     = fmt.Errorf("%w, and this has none", ErrBadName)
	ErrInvisibleName = fmt.Errorf("%w that can be seen", ErrBadName)
)

// AmbiguousError is a name that several learners have.
type AmbiguousError struct {
	Name     string
	Learners []Profile
}

func (e *AmbiguousError) Error() string {
	return fmt.Sprintf("%d learners are called %s", len(e.Learners), e.Name)
}

// IDs are what can be typed in place of the name.
func (e *AmbiguousError) IDs() []string {
	ids := make([]string, len(e.Learners))
	for i, learner := range e.Learners {
		ids[i] = learner.ID.String()
	}
	return ids
}

// LongestName is in characters.
const LongestName = 80

// CleanName returns a name as it is stored, or ErrBadName.
func CleanName(name string) (string, error) {
	typed := textfile.OneLine(name)
	name = textfile.Visible(typed)
	switch {
	case typed == "":
		return "", ErrBlankName
	case name == "":
		return "", ErrInvisibleName
	case utf8.RuneCountInString(name) > LongestName || IsID(name):
		return "", ErrBadName
	}
	return name, nil
}

// IsID reports whether a text is written as an id, such as "id:7", and so is no name.
func IsID(who string) bool { return strings.HasPrefix(who, idPrefix) }

// Find returns the learner with a name or an id, or else ErrNoLearner or an
// [*AmbiguousError]. It ignores case. A name typed without fadas also finds one that
// has them, if nobody is called just that.
func Find(all []Profile, who string) (Profile, error) {
	who = norm.NFC.String(textfile.OneLine(who))
	visible := textfile.Visible(who)
	tests := []func(Profile) bool{
		func(l Profile) bool { return l.Is(who) },
		func(l Profile) bool { return visible != "" && strings.EqualFold(textfile.Visible(l.Name), visible) },
		func(l Profile) bool {
			return textfile.Fold(l.Name) == strings.ReplaceAll(strings.ToLower(who), "’", "'")
		},
	}
	for _, test := range tests {
		found := slices.DeleteFunc(slices.Clone(all), func(l Profile) bool { return who == "" || !test(l) })
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return Profile{}, &AmbiguousError{who, found}
		}
	}
	return Profile{}, ErrNoLearner
}

// SortByName puts learners in the order of an Irish roll book, where a fada does not move a name.
func SortByName(learners []Profile) {
	alphabet.Sort(learners, func(learner Profile) string { return learner.Name })
}
