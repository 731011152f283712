package classroom

import (
	"errors"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/sqlite"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

// errUnavailable is set work whose lesson or puzzles are in a pack that is not loaded.
var errUnavailable = errors.New("the work is not in the library")

// Work is an assignment, with its lesson or puzzle if it is of that kind.
type Work struct {
	sqlite.Assignment
	Lesson *lessons.Lesson
	Puzzle *puzzles.Puzzle
}

// Available is false of a lesson or puzzle from a pack that is not loaded.
func (w *Work) Available() bool {
	return w.Lesson != nil || w.Puzzle != nil || w.Kind == sqlite.MatesWork || w.Kind == sqlite.DailyWork
}

// Title names the work for a pupil or a teacher.
func (w *Work) Title(p present.Presenter) string {
	switch {
	case w.Lesson != nil:
		return p.Authored(w.Lesson.Title)
	case w.Puzzle != nil && p.Authored(w.Puzzle.Title) != "":
		return p.Authored(w.Puzzle.Title)
	case w.Puzzle != nil:
		return p.Say("puzzle.heading", locales.Args{Name: w.Item})
	case w.Kind == sqlite.MatesWork:
		return p.Say("class.work.mates", locales.Args{Title: p.MateIn(w.Mate), Number: w.Count})
	case w.Kind == sqlite.DailyWork:
		return p.Say("class.work.daily", locales.Args{Number: w.Mate})
	}
	return p.Say("class.work.unavailable", locales.Args{Name: w.Item})
}

// Work lists what a class has been set, oldest first.
func (s *School) Work(class sqlite.ClassID) ([]Work, error) {
	assignments, err := s.store.Assignments(class)
	work := make([]Work, len(assignments))
	for i, a := range assignments {
		work[i] = s.lookUp(a)
	}
	return work, err
}

func (s *School) lookUp(a sqlite.Assignment) Work {
	w := Work{Assignment: a}
	if a.Kind == sqlite.LessonWork {
		w.Lesson = s.library.Lesson(a.Item)
	}
	if a.Kind == sqlite.PuzzleWork {
		w.Puzzle = s.library.Puzzle(a.Item)
	}
	return w
}

// Task is a piece of work, and how far one pupil has got with it.
type Task struct {
	Work
	// Solved is out of Total exercises or puzzles.
	Solved, Total int
	Done          bool
}

// Tasks lists what a pupil has been set, oldest first, as it stands in their record.
func (s *School) Tasks(pupil sqlite.Pupil, record *progress.Record) ([]Task, error) {
	work, err := s.Work(pupil.Class)
	return s.tasks(work, pupil.ID, record), err
}

// tasks shows a lesson or puzzle once, even if it was set for the class and then again for this pupil.
func (s *School) tasks(work []Work, id sqlite.LearnerID, record *progress.Record) (tasks []Task) {
	seen := map[[2]string]int{}
	for _, w := range work {
		if !w.IsFor(id) || !w.Available() {
			continue
		}
		key := [2]string{string(w.Kind), w.Item}
		if at, again := seen[key]; again && w.Item != "" {
			if w.Again {
				tasks[at] = s.task(w, record)
			}
			continue
		}
		seen[key], tasks = len(tasks), append(tasks, s.task(w, record))
	}
	return tasks
}

func (s *School) task(w Work, record *progress.Record) Task {
	t := Task{Work: w, Total: 1}
	switch w.Kind {
	case sqlite.LessonWork:
		return lessonTask(w, record)
	case sqlite.PuzzleWork:
		if w.Again {
			record = record.Since(w.Set)
		}
		t.Solved = min(record.PuzzleStars(w.Puzzle), 1)
	case sqlite.MatesWork:
		t.Solved, t.Total = min(s.matesSolved(record.Since(w.Set), w.Mate), w.Count), w.Count
	case sqlite.DailyWork:
		if puzzle, err := library.Daily(w.Mate, s.now()); err == nil {
			t.Solved = min(record.PuzzleStars(puzzle), 1)
		}
	}
	t.Done = t.Solved == t.Total
	return t
}

func lessonTask(w Work, record *progress.Record) Task {
	standing := record.Standing(w.Lesson)
	t := Task{Work: w, Solved: standing.Solved, Total: standing.Exercises, Done: standing.Done}
	if !w.Again || !t.Done {
		return t
	}
	// What had been earned before the lesson was set again counts only if that go was still unfinished.
	before := progress.Record{}
	for _, a := range record.Attempts {
		if !a.Updated.After(w.Set) {
			before.Attempts = append(before.Attempts, a)
		}
	}
	if t.Total == 0 {
		t.Done = record.Place(w.Item).Ended.After(w.Set)
	} else if before.Standing(w.Lesson).Done {
		t.Solved = record.Since(w.Set).Standing(w.Lesson).Solved
		t.Done = t.Solved == t.Total
	}
	return t
}

func (s *School) matesSolved(record *progress.Record, mate int) int {
	solved := map[string]bool{}
	for _, a := range record.Attempts {
		if a.IsPuzzle() && a.Solved() && s.mateOf(a.Item) == mate {
			solved[a.Item] = true
		}
	}
	return len(solved)
}

// mateOf is 0 for a puzzle that is no mate, or is not in the library.
func (s *School) mateOf(id string) (mate int) {
	if known, ok := s.mates.Load(id); ok {
		return known.(int)
	}
	if puzzle := s.library.Puzzle(id); puzzle != nil {
		mate = puzzle.Mate
	}
	s.mates.Store(id, mate)
	return mate
}

func countDone(tasks []Task) (done int) {
	for _, t := range tasks {
		if t.Done {
			done++
		}
	}
	return done
}

// Start takes up the work where the learner left it. Mates go on past their count.
func (w *Work) Start(l *study.Learner, notation rules.Notation, now time.Time) (run *study.Run, err error) {
	switch {
	case w.Lesson != nil:
		run = l.Lesson(w.Lesson, notation)
	case w.Puzzle != nil:
		run = l.Puzzles([]*puzzles.Puzzle{w.Puzzle}, notation)
	case w.Kind == sqlite.MatesWork:
		run = l.Practice(library.Filter{Mate: w.Mate}, notation)
	case w.Kind == sqlite.DailyWork:
		return l.Daily(w.Mate, now, notation)
	}
	if run == nil {
		return nil, errUnavailable
	}
	return run, nil
}
