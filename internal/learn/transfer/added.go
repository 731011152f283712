package transfer

import (
	"slices"
	"strings"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// Added is what a merge found to be new.
type Added struct {
	// Attempts were not there at all, and Extended were there in part.
	Attempts, Extended int
	// Places counts the lessons in which the learner has moved, and Games those that are new or longer.
	Places, Games int

	// Absent has the ids of the file's lessons that are not loaded. Their work is kept.
	Absent []string
	// IsEarly is set for a file that an earlier release wrote. Unplaced counts its solutions
	// whose exercise could not be found, and which therefore show no stars there.
	IsEarly  bool
	Unplaced int
}

// IsNothing reports whether the store had all of the work already.
func (a Added) IsNothing() bool { return a.Attempts+a.Extended+a.Places+a.Games == 0 }

func (a *Added) count(change progress.Change, isNew bool) {
	switch {
	case isNew:
		a.Attempts++
	case change.Attempt != nil:
		a.Extended++
	}
	if change.Place != nil {
		a.Places++
	}
}

func (a *Added) noteShortfall(work *Work, lib *library.Library) {
	for _, place := range work.Places {
		a.IsEarly = a.IsEarly || place.Order == 0
		if lib.Lesson(place.Lesson) == nil {
			a.Absent = append(a.Absent, place.Lesson)
		}
	}
	for i := range work.Attempts {
		attempt := &work.Attempts[i]
		a.IsEarly = a.IsEarly || attempt.isEarly
		if attempt.isEarly && isLost(attempt.Step) && attempt.Solved() && attempt.Occasion != progress.InDrill {
			a.Unplaced++
		}
	}
}

// mostNamed keeps the list of absent lessons to a line or two.
const mostNamed = 5

// Lines tells what was new, and then what falls short.
func (a Added) Lines(p present.Presenter) (lines []string) {
	tell := func(id locales.ID, count int) {
		if count > 0 {
			lines = append(lines, p.Say(id, locales.Args{Number: count}))
		}
	}
	if a.IsNothing() {
		lines = append(lines, p.Text("transfer.nothing"))
	}
	tell("transfer.attempts", a.Attempts+a.Extended)
	tell("transfer.lessons", a.Places)
	tell("transfer.games", a.Games)
	if len(a.Absent) > 0 {
		lines = append(lines, p.Say("transfer.absent", locales.Args{List: a.namesOfAbsent()}))
	}
	if a.IsEarly {
		lines = append(lines, p.Text("transfer.early"))
	}
	tell("transfer.unplaced", a.Unplaced)
	return lines
}

func (a Added) namesOfAbsent() string {
	names := slices.Clone(a.Absent[:min(len(a.Absent), mostNamed)])
	for i := range names {
		names[i] = textfile.Excerpt(names[i])
	}
	if len(a.Absent) > mostNamed {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

// Words is [Added.Lines] as one paragraph.
func (a Added) Words(p present.Presenter) string { return strings.Join(a.Lines(p), " ") }
