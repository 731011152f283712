package assignment

import (
	"math"

	"ficheall/internal/learn/progress"
)

// This file holds the one rule for when work is late, and when it is past and so folds away.

const (
	pastAfterDue = 7
	// pastAfterSet is for work that has no due date.
	pastAfterSet = 14

	never progress.Day = math.MaxInt32
)

// DueDate is YYYY-MM-DD, or "".
func (a *Assignment) DueDate() string {
	if a.Due == 0 {
		return ""
	}
	return a.Due.String()
}

// pastFrom is the first day on which the work is past. The daily puzzle is new each day,
// so it is never late: it stands until its due date or, outside a plan, until it is taken away.
func (a *Assignment) pastFrom() progress.Day {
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

// IsPast reports whether the work is folded away. It can still be done, and still counts.
func (w *Work) IsPast() bool { return w.Today >= w.pastFrom() }

// IsOverdue reports whether whoever has not done the work is late with it.
func (w *Work) IsOverdue() bool { return w.Due != 0 && w.Today > w.Due && w.Kind != Daily }

// IsLate reports whether the due date has gone and the pupil has not done the work.
func (t *Task) IsLate() bool { return t.IsOverdue() && !t.Done }
