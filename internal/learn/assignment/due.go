package assignment

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"ficheall/internal/learn/progress"
)

// This file holds the one rule for when work is late, and when it is past and so folds away.

const (
	currentWeeks = 2
	pastAfterDue = progress.Week
	// pastAfterSet is for work that has no due date.
	pastAfterSet = currentWeeks * progress.Week

	never progress.Day = math.MaxInt32
)

// DueDate is YYYY-MM-DD, or "".
func (a *Assignment) DueDate() string {
	if a.Due == 0 {
		return ""
	}
	return a.Due.String()
}

// CompareDue puts first the work that is due soonest, and last what has no due day.
func (a *Assignment) CompareDue(b *Assignment) int {
	return cmp.Compare(cmp.Or(a.Due, never), cmp.Or(b.Due, never))
}

// pastFrom is the first day on which the work is past.
func (w *Work) pastFrom() progress.Day { return min(w.oldFrom(), cmp.Or(w.overtakenOn, never)) }

// oldFrom goes by the work's own dates. The daily puzzle is new each day, so it is never
// late: it stands until its due date or, outside a plan, until it is taken away.
func (a *Assignment) oldFrom() progress.Day {
	switch {
	case a.Kind == Daily && a.Due != 0:
		return a.Due + 1
	case a.Kind == Daily && a.Week == 0:
		return never
	case a.Due != 0:
		return a.Due + pastAfterDue
	}
	return progress.DayOf(a.Set) + pastAfterSet
}

// markOvertaken finds, for the work of each week of the plan, the day by which enough of the
// weeks that were set after it have begun. A class that hurries through the plan then has no
// more on its screens than one that takes a week for each.
func markOvertaken(work []Work) {
	begins := map[int]progress.Day{}
	for i := range slices.Backward(work) {
		w := &work[i]
		if w.Week == 0 {
			continue
		}
		delete(begins, w.Week)
		if later := slices.Sorted(maps.Values(begins)); len(later) >= currentWeeks {
			w.overtakenOn = later[currentWeeks-1]
		}
		begins[w.Week] = max(progress.DayOf(w.Set), w.Due-progress.Week)
	}
}

// IsPast reports whether the work is folded away. It can still be done, and still counts.
func (w *Work) IsPast() bool { return w.Today >= w.pastFrom() }

// Spans reports whether a day is one on which the work was current.
func (w *Work) Spans(day progress.Day) bool {
	return progress.DayOf(w.Set) <= day && day < w.pastFrom()
}

// IsOverdue reports whether whoever has not done the work is late with it. Nobody is
// while its pack is missing, since nobody can do it.
func (w *Work) IsOverdue() bool {
	return w.Due != 0 && w.Today > w.Due && w.Kind != Daily && w.Available()
}

// IsLate reports whether the due date has gone and the pupil has not done the work.
func (t *Task) IsLate() bool { return t.IsOverdue() && !t.Done }
