package assignment

import (
	"slices"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
)

// marker marks one pupil's tasks.
type marker struct {
	record  *progress.Record
	library *library.Library
	// spent holds when each puzzle that a task has taken was solved, by its key.
	spent map[string]progress.Order
	// spentOnTheme is the same for tasks that name a theme. They are marked out of turn, so
	// they must leave an earlier solution of the same puzzle to the task that it was for.
	spentOnTheme map[string]progress.Order
	// dailies take their puzzle on every day for which they were set, not only today.
	dailies []*Work
	// earmarked has the attempts that were handed in for some task, and so count for no other.
	earmarked map[*progress.Attempt]bool
}

func newMarker(record *progress.Record, lib *library.Library) *marker {
	return &marker{
		record: record, library: lib,
		spent: map[string]progress.Order{}, spentOnTheme: map[string]progress.Order{}, earmarked: map[*progress.Attempt]bool{},
	}
}

func (m *marker) mark(tasks []Task) {
	// Those that name their puzzles have the first call on them.
	var onTheme, mixed []*Task
	for i := range tasks {
		switch t := &tasks[i]; {
		case t.Theme() != "":
			onTheme = append(onTheme, t)
		case t.isCounted():
			mixed = append(mixed, t)
		default:
			m.markNamed(t)
		}
	}
	// A fork counts for the forks before it does for a mixture.
	counted := slices.Concat(onTheme, mixed)
	for _, t := range counted {
		m.takeEarmarked(t)
	}
	for _, t := range counted {
		m.markCounted(t, 0, t.pastFrom())
	}
	// Work that had folded away gets only what the work of the day did not need.
	for _, t := range counted {
		if !t.Done {
			m.markCounted(t, t.pastFrom(), never)
		}
	}
}

func (m *marker) markNamed(t *Task) {
	switch t.Kind {
	case Lesson:
		m.markLesson(t)
	case Daily:
		m.markDaily(t)
		m.markHandedInDaily(t)
	default:
		m.markPuzzles(t)
	}
}

func (m *marker) markLesson(t *Task) {
	if t.Lesson == nil {
		t.Done = m.record.Place(t.Item).Done && (!t.Again || m.record.FinishedSince(t.Item, t.After))
		return
	}
	standing := m.record.Standing(t.Lesson)
	if t.Afresh {
		standing, t.CountsFrom = m.record.StandingSince(t.Lesson, t.After), t.After
	} else if t.Again {
		again, wasFinished := m.record.StandingAgain(t.Lesson, t.After)
		if wasFinished {
			standing, t.CountsFrom = again, t.After
		}
	}
	t.Solved, t.Total, t.Done = standing.Solved, standing.Exercises, standing.Done
}

func (m *marker) markDaily(t *Task) {
	m.dailies = append(m.dailies, &t.Work)
	if !t.IsPast() {
		m.markPuzzles(t)
		return
	}
	t.Total = 1
	if m.record.DailyDoneIn(progress.DayOf(t.Set), t.pastFrom()) {
		t.Solved, t.Done = 1, true
	}
}

func (m *marker) markPuzzles(t *Task) {
	all := m.solutionsOfEach(&t.Work)
	counts := func(a *progress.Attempt) bool { return t.Kind == Daily || !t.Again || a.Order > t.After }
	for i, solutions := range slices.Backward(all) {
		if at := slices.IndexFunc(solutions, counts); at >= 0 {
			t.Solved++
			m.spend(solutions[at], t)
		} else {
			t.Resume = i
		}
	}
	t.Total = len(all)
	t.Done = t.Solved == t.Total
}

// solutionsOfEach has a list for each puzzle that the work names. One that is not loaded goes by its id.
func (m *marker) solutionsOfEach(w *Work) (all [][]*progress.Attempt) {
	switch {
	case w.Puzzle != nil:
		return append(all, m.record.Solutions(w.Puzzle))
	case w.Kind != Pack:
		return append(all, m.record.SolutionsByID(w.Item))
	case w.Available():
		for _, p := range w.Puzzles {
			all = append(all, m.record.Solutions(p))
		}
	default:
		for _, id := range w.PackPuzzles {
			all = append(all, m.record.SolutionsByID(id))
		}
	}
	return all
}

// spend leaves alone a puzzle that was solved before the task was set, so that setting
// more work never undoes what was done.
func (m *marker) spend(a *progress.Attempt, on *Task) {
	spent := m.spent
	if on.Theme() != "" {
		spent = m.spentOnTheme
	}
	if a.Order > on.After {
		spent[a.Step.Key] = max(spent[a.Step.Key], a.Order)
	}
}

// isTaken reports whether a task has had a solution of the puzzle since this one was set.
func (m *marker) isTaken(t *Task, a *progress.Attempt) bool {
	onTheme := m.spentOnTheme[a.Step.Key]
	return m.spent[a.Step.Key] > t.After || onTheme > t.After && a.Order >= onTheme
}

// markCounted adds what was solved after the task was set, from one day up to another.
func (m *marker) markCounted(t *Task, first, end progress.Day) {
	t.Total = t.Count
	for _, a := range m.candidates(t) {
		if t.Solved == t.Total {
			break
		}
		isInTime := a.Order > t.After && first <= a.Day && a.Day < end
		if isInTime && m.canCount(t, a) && !m.earmarked[a] && !m.isTaken(t, a) && !m.isSetDaily(a) {
			t.take(a)
			m.spend(a, t)
		}
	}
	t.Done = t.Solved == t.Total
}

// canCount takes one of the task's candidates. No puzzle counts twice towards one task.
func (m *marker) canCount(t *Task, a *progress.Attempt) bool {
	isSamePuzzle := func(took *progress.Attempt) bool { return took.Step.Key == a.Step.Key }
	return a.Solved() && !slices.ContainsFunc(t.Took, isSamePuzzle) && m.isOnTheme(t, a)
}

func (t *Task) take(a *progress.Attempt) {
	t.Took = append(t.Took, a)
	t.Solved++
}

// candidates are the attempts of the kind that a counted task asks for.
func (m *marker) candidates(t *Task) []*progress.Attempt {
	if t.Kind == Drill {
		return m.record.DrillAttempts(t.Item)
	}
	ofKind := m.record.SolvedOfKind(m.library, t.Filter().Kind)
	if len(t.PackPuzzles) == 0 {
		return ofKind
	}
	unknown := slices.Clone(m.record.SolvedOfKind(m.library, puzzlekind.Any))
	return slices.Concat(ofKind, slices.DeleteFunc(unknown, func(a *progress.Attempt) bool { return !t.tookIn(a) }))
}

func (t *Task) tookIn(a *progress.Attempt) bool {
	return slices.ContainsFunc(t.PackPuzzles, func(id string) bool { return textfile.SameID(id, a.Item) })
}

func (m *marker) isOnTheme(t *Task, a *progress.Attempt) bool {
	if t.Theme() == "" {
		return true
	}
	if puzzle := m.library.Puzzle(a.Item); puzzle != nil {
		return t.Filter().Takes(puzzle)
	}
	return t.tookIn(a)
}

func (m *marker) isSetDaily(a *progress.Attempt) bool {
	return a.IsPuzzle() && slices.ContainsFunc(m.dailies, func(work *Work) bool {
		if a.Order <= work.After || a.Day >= work.pastFrom() {
			return false
		}
		daily, err := library.Daily(work.Level, a.Day.Time())
		return err == nil && progress.PuzzleStep(daily).Key == a.Step.Key
	})
}
