package assignment

import (
	"slices"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
)

// Task is a piece of work, and how far one pupil has got with it.
type Task struct {
	Work
	// Solved is out of Total exercises or puzzles. Both are 0 for a lesson that is not loaded.
	Solved, Total int
	Done          bool
	// CountsFrom is set for a lesson that has to be done again: only work after it counts.
	CountsFrom progress.Order
	// Resume is the index of the first of a pack's Puzzles that is still to do, or else 0.
	Resume int
	// Took has the attempts that count towards work that asks for a number of anything.
	Took []*progress.Attempt
}

// Tasks returns how each piece of work that is for a pupil stands in their record, oldest
// first. One solved puzzle, or position of a drill, counts towards one task only.
func Tasks(work []Work, id profile.ID, record *progress.Record, lib *library.Library) (tasks []Task) {
	tasks = make([]Task, 0, len(work))
	for _, w := range work {
		if w.IsFor(id) {
			tasks = append(tasks, Task{Work: w})
		}
	}
	newMarker(record, lib).mark(tasks)
	return tasks
}

// Distinct shows a lesson or puzzle once, even if it was set for the class and then
// again for one pupil, or in two weeks.
func Distinct(tasks []Task) []Task {
	type named struct {
		kind  Kind
		item  string
		level int
	}
	distinct, places := make([]Task, 0, len(tasks)), make(map[named]int, len(tasks))
	for _, t := range tasks {
		name := named{t.Kind, textfile.IDKey(t.Item), t.Level}
		at, isShown := places[name]
		switch {
		case t.standsAlone():
			distinct = append(distinct, t)
		case !isShown:
			places[name] = len(distinct)
			distinct = append(distinct, t)
		case t.standsFor(&distinct[at]):
			distinct[at] = t
		}
	}
	return distinct
}

func (t *Task) standsAlone() bool { return t.isCounted() || t.Kind == Daily && t.IsPast() }

// IsShownAs reports whether one of the tasks that [Distinct] leaves is this one, or stands for it.
func (t *Task) IsShownAs(shown *Task) bool {
	return t.ID == shown.ID || !t.standsAlone() && !shown.standsAlone() && t.AsksTheSame(&shown.Assignment)
}

// standsFor reports whether a task is shown in place of an earlier one that names the same.
func (t *Task) standsFor(earlier *Task) bool {
	if t.IsPast() != earlier.IsPast() {
		return earlier.IsPast()
	}
	return t.Again || !earlier.Again && t.Due != 0
}

// Current leaves out the tasks that are past.
func Current(tasks []Task) []Task {
	return slices.DeleteFunc(slices.Clone(tasks), func(t Task) bool { return t.IsPast() })
}

// ToDo lists what a pupil is offered: the current work that is not done, and then only the
// oldest of the past work, so that the list stays short however much was left undone.
func ToDo(tasks []Task) (toDo []Task) {
	for _, t := range tasks {
		// Of two weeks' counts of the same thing, the first is filled first.
		isWaiting := slices.ContainsFunc(toDo, func(earlier Task) bool { return earlier.AsksTheSame(&t.Assignment) })
		if !t.IsPast() && t.isOpen() && !isWaiting {
			toDo = append(toDo, t)
		}
	}
	for _, t := range tasks {
		if t.IsPast() && t.isOpen() && t.Kind != Daily && !slices.ContainsFunc(toDo, t.yieldsTo) {
			return append(toDo, t)
		}
	}
	return toDo
}

func (t *Task) isOpen() bool { return !t.Done && t.Available() }

// yieldsTo reports whether what is solved for a past task might count for a current one instead.
func (t *Task) yieldsTo(current Task) bool {
	areTactics := t.Kind == Tactics && current.Kind == Tactics
	return t.AsksTheSame(&current.Assignment) || areTactics && (t.Item == "" || current.Item == "")
}

// Tally counts some tasks.
type Tally struct {
	// The others are out of Set. Absent are those of a pack that is not loaded.
	Set, Done, Late, Absent int
}

// TallyOf counts the tasks of one pupil.
func TallyOf(tasks []Task) Tally {
	tally := Tally{Set: len(tasks)}
	for _, t := range tasks {
		if t.Done {
			tally.Done++
		}
		if t.IsLate() {
			tally.Late++
		}
		if !t.Available() {
			tally.Absent++
		}
	}
	return tally
}
