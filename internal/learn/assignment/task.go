package assignment

import (
	"slices"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

// Task is a piece of work, and how far one pupil has got with it.
type Task struct {
	Work
	// Solved is out of Total exercises or puzzles.
	Solved, Total int
	Done          bool
	// CountsFrom is set for a lesson that has to be done again: only work after it counts.
	CountsFrom time.Time
}

// Tasks returns how each piece of work that is available and is for a pupil stands in
// their record, oldest first. One solved puzzle counts towards one task only.
func Tasks(work []Work, id profile.ID, record *progress.Record, lib *library.Library) (tasks []Task) {
	for _, w := range work {
		if w.IsFor(id) && w.Available() {
			tasks = append(tasks, Task{Work: w})
		}
	}
	m := marker{record: record, library: lib, spent: map[string]time.Time{}}
	// Those that name their puzzles have the first call on them.
	for i := range tasks {
		m.markNamed(&tasks[i])
	}
	for i := range tasks {
		if tasks[i].Kind == Mates {
			m.markMates(&tasks[i])
		}
	}
	return tasks
}

// Distinct shows a lesson or puzzle once, even if it was set for the class and then
// again for one pupil.
func Distinct(tasks []Task) (distinct []Task) {
	for _, t := range tasks {
		at := slices.IndexFunc(distinct, func(other Task) bool { return t.Item != "" && other.AsksTheSame(&t.Assignment) })
		if at < 0 {
			distinct = append(distinct, t)
		} else if t.Again {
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
	spent map[string]time.Time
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
	if t.Again && standing.Done && m.record.HadSolved(t.Lesson, t.Set) {
		t.CountsFrom = t.Set
		standing = m.record.StandingSince(t.Lesson, t.Set)
	}
	t.Solved, t.Total, t.Done = standing.Solved, standing.Exercises, standing.Done
}

func (m *marker) markPuzzle(t *Task) {
	t.Total = 1
	key := progress.PuzzleStep(t.Puzzle).Key
	for _, a := range m.record.Attempts {
		isTooEarly := t.Kind == Puzzle && t.Again && !a.Updated.After(t.Set)
		if a.IsPuzzle() && a.Solved() && a.Step.Key == key && !isTooEarly {
			t.Solved, t.Done = 1, true
			m.spend(&a, t)
			return
		}
	}
}

// spend leaves alone a puzzle that was solved before the task was set, so that setting
// more work never undoes what was done.
func (m *marker) spend(a *progress.Attempt, on *Task) {
	if a.Updated.After(on.Set) && a.Updated.After(m.spent[a.Step.Key]) {
		m.spent[a.Step.Key] = a.Updated
	}
}

func (m *marker) markMates(t *Task) {
	t.Total = t.Count
	for i := 0; i < len(m.record.Attempts) && t.Solved < t.Total; i++ {
		a := &m.record.Attempts[i]
		isNew := a.IsPuzzle() && a.Solved() && a.Updated.After(t.Set) && !m.spent[a.Step.Key].After(t.Set)
		if isNew && m.isFreeMate(a, t.Mates) {
			t.Solved++
			m.spend(a, t)
		}
	}
	t.Done = t.Solved == t.Total
}

func (m *marker) isFreeMate(a *progress.Attempt, kind puzzlekind.Kind) bool {
	puzzle := m.library.Puzzle(a.Item)
	if puzzle == nil || puzzlekind.Of(puzzle) != kind {
		return false
	}
	return !slices.ContainsFunc(m.dailies, func(work Assignment) bool {
		daily, err := library.Daily(work.Level, a.Day.Time())
		return err == nil && a.Updated.After(work.Set) && progress.PuzzleStep(daily).Key == a.Step.Key
	})
}
