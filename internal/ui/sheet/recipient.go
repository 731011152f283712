package sheet

import (
	"ficheall/internal/learn/present"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
)

// highestNumber is where the numbers of a school's pupils begin again, since every
// sheet before a pupil's has to be dealt to reach it.
const highestNumber = 999

// recipient is whoever gets one copy of the sheets.
type recipient struct {
	// name goes on a certificate, and label, which tells namesakes apart, on all else.
	// Both are empty if the name is to be written by hand.
	name, label string
	// number decides, with the seed, which puzzles they are dealt.
	number int
}

// recipients gives a pupil of a class a number that follows from who they are, and not
// from their place in the list, so that their puzzles stay theirs when the class changes.
func (o *Order) recipients(p present.Presenter) (all []recipient) {
	labels, last := classroom.LabelsOf(p, o.Class), 0
	for _, pupil := range o.Class {
		all = append(all, recipient{printedName(pupil.Name), printedName(labels[pupil.ID]), numberOf(pupil)})
		last = max(last, numberOf(pupil))
	}
	for i, name := range o.Others {
		all = append(all, recipient{printedName(name), printedName(name), last + 1 + i})
	}
	return all
}

func numberOf(pupil roster.Pupil) int { return int((pupil.ID-1)%highestNumber) + 1 }

func namesOf(class []roster.Pupil) (names []string) {
	for _, pupil := range class {
		names = append(names, pupil.Name)
	}
	return names
}
