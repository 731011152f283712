package classlist

import (
	"slices"
	"strings"
)

func byName(pupils []*entry) map[string][]*entry {
	called := map[string][]*entry{}
	for _, e := range pupils {
		called[strings.ToLower(e.Name)] = append(called[strings.ToLower(e.Name)], e)
	}
	return called
}

// keepMarks gives back the "(A)" or "(Óg)" with which a teacher tells namesakes apart.
func keepMarks(pupils []*entry) {
	for _, namesakes := range byName(pupils) {
		for _, e := range namesakes {
			if len(namesakes) > 1 && namesakeMark.MatchString(e.note) {
				e.Name, e.HadNote = e.Name+" "+e.note, false
			}
		}
	}
}

// findRepeats tells a child who has a line for each parent from two children with one name.
func (l *layout) findRepeats(pupils []*entry) {
	ids, births := l.headings.with(pupilID), l.headings.with(birthDate)
	mayHaveParents := l.headings.areOfAdults() || l.headings == nil && l.doubt != nil && widthOf(l.body) > 2
	for _, namesakes := range byName(pupils) {
		for i, e := range namesakes {
			at := slices.IndexFunc(namesakes[:i], func(earlier *entry) bool {
				return compare(e, earlier, ids) != different && compare(e, earlier, births) != different && earlier.Class == e.Class
			})
			if at < 0 {
				continue
			}
			sameBirth := compare(e, namesakes[at], births) == same
			switch {
			case compare(e, namesakes[at], ids) == same, sameBirth && mayHaveParents:
				e.Out, e.Doubt = Repeated, nil
			case sameBirth, mayHaveParents:
				e.Out = Repeated
				e.doubt(MaybeRepeated)
			}
		}
	}
}

type likeness int

const (
	unknown likeness = iota
	same
	different
)

// compare looks at the cells that both pupils have in some columns.
func compare(a, b *entry, columns []int) likeness {
	found := unknown
	for _, i := range columns {
		switch x, y := a.record.cell(i), b.record.cell(i); {
		case isBlank(x) || isBlank(y):
		case x != y:
			return different
		default:
			found = same
		}
	}
	return found
}
