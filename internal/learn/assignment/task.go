package assignment

import (
	"slices"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/puzzles"
)

// Task is a piece of work, and how far one pupil has got with it.
type Task struct {
	Work
	// Solved is out of Total exercises or puzzles.
	Solved, Total int
	Done          bool
	// CountsFrom is set for a lesson that has to be done again: only work after it counts.
	CountsFrom progress.Order
}

// Tasks returns how each piece of work that is available and is for a pupil stands in
// their record, oldest first. One solved puzzle counts towards one task only.
func Tasks(work []Work, id profile.ID, record *progress.Record, lib *library.Library) (tasks []Task) {
	tasks = make([]Task, 0, len(work))
	for _, w := range work {
		if w.IsFor(id) && w.Available() {
			tasks = append(tasks, Task{Work: w})
		}
	}
	m := marker{record: record, library: lib, spent: map[string]progress.Order{}, spentOnTheme: map[string]progress.Order{}}
	// Those that name their puzzles have the first call on them.
	for i := range tasks {
		m.markNamed(&tasks[i])
	}
	// Then come those that name a theme, so that a fork counts for the forks before it does for a mixture.
	for i := range tasks {
		if tasks[i].Theme() != "" {
			m.markDrawn(&tasks[i])
		}
	}
	for i := range tasks {
		if tasks[i].IsDrawn() && tasks[i].Theme() == "" {
			m.markDrawn(&tasks[i])
		}
	}
	return tasks
}

// Distinct shows a lesson or puzzle once, even if it was set for the class and then
// again for one pupil.
func Distinct(tasks []Task) []Task {
	type named struct {
		lesson *lessons.Lesson
		puzzle *puzzles.Puzzle
	}
	distinct, places := make([]Task, 0, len(tasks)), make(map[named]int, len(tasks))
	for _, t := range tasks {
		name := named{t.Lesson, t.Puzzle}
		at, isShown := places[name]
		switch {
		case t.Item == "" || t.IsDrawn():
			distinct = append(distinct, t)
		case !isShown:
			places[name] = len(distinct)
			distinct = append(distinct, t)
		case t.Again:
			distinct[at] = t
		}
	}
	return distinct
}

// CountDone counts the tasks that are done.
func CountDone(tasks []Task) (done int) {
	for _, t := range tasks {
		if t.Done {
			done++
		}
	}
	return done
}

// marker marks one pupil's tasks.
type marker struct {
	record  *progress.Record
	library *library.Library
	// spent holds when each puzzle that a task has taken was solved, by its key.
	spent map[string]progress.Order
	// spentOnTheme is the same for tasks that name a theme. They are marked out of turn, so
	// they must leave an earlier solution of the same puzzle to the task that it was for.
	spentOnTheme map[string]progress.Order
	// dailies take their puzzle on every day since they were set, not only today.
	dailies []Assignment
}

func (m *marker) markNamed(t *Task) {
	switch {
	case t.Lesson != nil:
		m.markLesson(t)
	case t.Puzzle != nil:
		m.markPuzzle(t)
	}
	if t.Kind == Daily {
		m.dailies = append(m.dailies, t.Assignment)
	}
}

func (m *marker) markLesson(t *Task) {
	standing := m.record.Standing(t.Lesson)
	// What was earned before a lesson was set again counts only if it was still unfinished then.
	if t.Again && standing.Done && m.record.HadSolved(t.Lesson, t.After) {
		t.CountsFrom = t.After
		standing = m.record.StandingSince(t.Lesson, t.After)
	}
	t.Solved, t.Total, t.Done = standing.Solved, standing.Exercises, standing.Done
}

func (m *marker) markPuzzle(t *Task) {
	t.Total = 1
	for _, a := range m.record.Solutions(t.Puzzle) {
		if isTooEarly := t.Kind == Puzzle && t.Again && a.Order <= t.After; !isTooEarly {
			t.Solved, t.Done = 1, true
			m.spend(a, t)
			return
		}
	}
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

// isNewTo reports whether a solution came after a task was set, and no task has taken it.
func (m *marker) isNewTo(t *Task, a *progress.Attempt) bool {
	onTheme := m.spentOnTheme[a.Step.Key]
	isTaken := m.spent[a.Step.Key] > t.After || onTheme > t.After && a.Order >= onTheme
	return a.Order > t.After && !isTaken
}

func (m *marker) markDrawn(t *Task) {
	t.Total = t.Count
	for _, a := range m.record.SolvedOfKind(m.library, t.Filter().Kind) {
		if t.Solved == t.Total {
			break
		}
		if m.isNewTo(t, a) && m.isOnTheme(t, a) && !m.isSetDaily(a) {
			t.Solved++
			m.spend(a, t)
		}
	}
	t.Done = t.Solved == t.Total
}

func (m *marker) isOnTheme(t *Task, a *progress.Attempt) bool {
	if t.Theme() == "" {
		return true
	}
	puzzle := m.library.Puzzle(a.Item)
	return puzzle != nil && t.Filter().Takes(puzzle)
}

func (m *marker) isSetDaily(a *progress.Attempt) bool {
	return slices.ContainsFunc(m.dailies, func(work Assignment) bool {
		daily, err := library.Daily(work.Level, a.Day.Time())
		return err == nil && a.Order > work.After && progress.PuzzleStep(daily).Key == a.Step.Key
	})
}
