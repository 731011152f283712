package roster

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
)

// Listed is a pupil on a class list.
type Listed struct {
	Name string
	// Aliases are other names under which they may be in the class already. They are never stored.
	Aliases []string
}

// List is a class list that is ready to be enrolled.
type List struct {
	Pupils []Listed
	// Rename gives the name on the list to each pupil who is in the class under an alias.
	Rename bool
}

// NameKey ignores case and the shape of an apostrophe. Seán and Sean may be two children.
func NameKey(name string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(strings.ToLower(name), "’", "'")))
	return fmt.Sprintf("%x", sum[:8])
}

// Match is someone on a list, and who they are in a class.
type Match struct {
	Listed
	// Pupil is nil for a newcomer.
	Pupil *Pupil
	// shares is true of the second of two children whose names were once stored as one pupil's.
	shares bool
}

// IsUnderAlias is true of a pupil who has a name from an earlier list, and not one that a teacher gave them.
func (m Match) IsUnderAlias() bool {
	if m.Pupil == nil || NameKey(m.Pupil.Name) == NameKey(m.Name) {
		return false
	}
	return slices.ContainsFunc(m.Aliases, func(alias string) bool { return NameKey(alias) == NameKey(m.Pupil.Name) })
}

// Match pairs the list with a class, each pupil with one name. The names that pupils were listed under
// come first, so that an unchanged list adds nobody, whoever has been renamed.
func (l List) Match(pupils []Pupil) []Match {
	list := l.Pupils
	matches := make([]Match, len(list))
	names, aliases := make([][]string, len(list)), make([][]string, len(list))
	for i, listed := range list {
		matches[i].Listed, names[i] = listed, []string{NameKey(listed.Name)}
		for _, alias := range listed.Aliases {
			aliases[i] = append(aliases[i], NameKey(alias))
		}
	}
	listedAs := func(p *Pupil) string { return p.ListedAs }
	called := func(p *Pupil) string { return NameKey(p.Name) }
	pair(matches, names, pupils, listedAs)
	pair(matches, aliases, pupils, listedAs)
	pair(matches, names, pupils, called)
	pair(matches, aliases, pupils, called)
	if !l.Rename {
		shareDoubleNames(matches)
	}
	return matches
}

// shareDoubleNames finds those who are in the class as part of the name of the pupil before them on their line.
func shareDoubleNames(matches []Match) {
	for i := 1; i < len(matches); i++ {
		first, second := matches[i-1], matches[i]
		if second.Pupil != nil || first.Name == second.Name {
			continue
		}
		second.Pupil, second.shares = first.Pupil, true
		if second.IsUnderAlias() && strings.Contains(first.Pupil.Name, second.Name) {
			matches[i] = second
		}
	}
}

// pair gives each match that has no pupil yet a free one who has one of its keys.
func pair(matches []Match, keys [][]string, pupils []Pupil, keyOf func(*Pupil) string) {
	taken := map[*Pupil]bool{}
	for _, m := range matches {
		taken[m.Pupil] = true
	}
	free := map[string][]*Pupil{}
	for i := range pupils {
		if p := &pupils[i]; !taken[p] {
			free[keyOf(p)] = append(free[keyOf(p)], p)
		}
	}
	for i := range matches {
		for _, key := range keys[i] {
			if matches[i].Pupil == nil && len(free[key]) > 0 {
				matches[i].Pupil, free[key] = free[key][0], free[key][1:]
			}
		}
	}
}

// Enrolment is what came of a class list.
type Enrolment struct {
	Class Class
	// Added and Known were on the list, and Unlisted are in the class but were not.
	Added, Known, Unlisted int
	// UnderAlias counts the known who still have another name than the list's, and Renamed those who were given it.
	UnderAlias, Renamed int
}

// Enrolment is what would come of a list whose matches in a class are known.
func (l List) Enrolment(class Class, matches []Match) Enrolment {
	e := Enrolment{Class: class, Unlisted: class.Size}
	for _, m := range matches {
		if m.Pupil != nil && !m.shares {
			e.Unlisted--
		}
		switch {
		case m.Pupil == nil:
			e.Added++
		case m.IsUnderAlias() && l.Rename:
			e.Renamed++
		case m.IsUnderAlias():
			e.UnderAlias++
		}
	}
	e.Known = len(matches) - e.Added
	e.Class.Size += e.Added
	return e
}
