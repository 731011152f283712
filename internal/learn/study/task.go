package study

import (
	"cmp"
	"context"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

// tasks returns the learner's set work as it stands in a record, oldest first.
func (l *Learner) tasks(record *progress.Record) []assignment.Task {
	l.mutex.Lock()
	id := l.who.ID
	assigned, err := l.store.AssignedTo(id)
	l.trouble = cmp.Or(err, l.trouble)
	l.mutex.Unlock()
	if len(assigned) == 0 {
		return nil
	}
	work := assignment.LookUp(l.library, l.now(), assigned...)
	return assignment.Distinct(assignment.Tasks(work, id, record, l.library))
}

// Task returns a piece of work that was set for this learner, and for nobody else.
func (l *Learner) Task(id int64) (assignment.Task, bool) {
	for _, task := range l.tasks(l.Record()) {
		if task.ID == id {
			return task, true
		}
	}
	return assignment.Task{}, false
}

// StartTask takes up set work where the learner left it.
func (l *Learner) StartTask(task assignment.Task, notation rules.Notation) (Run, error) {
	if !task.Available() {
		return nil, ErrNoPuzzles
	}
	switch task.Kind {
	case assignment.Lesson:
		return l.Lesson(task.Lesson, notation), nil
	case assignment.Puzzle:
		return l.Puzzles([]*puzzles.Puzzle{task.Puzzle}, notation), nil
	case assignment.Pack:
		r := l.puzzleRun(task.Puzzles, notation)
		r.open(task.Resume)
		return r, nil
	case assignment.Daily:
		return l.Daily(task.Level, l.now(), notation)
	}
	endless, err := l.withoutEnd(&task, notation)
	if err != nil {
		return nil, err
	}
	return &countedRun{endless, task}, nil
}

// withoutEnd starts the drill or the practice that a task asks for a number of.
func (l *Learner) withoutEnd(task *assignment.Task, notation rules.Notation) (Run, error) {
	if task.Kind == assignment.Drill {
		return l.Drill(task.Item, DrillOptions{}, notation)
	}
	return l.puzzlePractice(task.Filter(), l.namedInTasks(), notation)
}

// namedInTasks has the puzzles that count for the work that names them, and so towards no other.
func (l *Learner) namedInTasks() puzzleSet {
	named := puzzleSet{}
	for _, task := range l.tasks(l.Record()) {
		if task.Puzzle != nil {
			named[task.Puzzle] = true
		}
		for _, p := range task.Puzzles {
			named[p] = true
		}
	}
	return named
}

// AbsentWork tells a pupil of current work whose pack is not loaded, or is "".
func (h *Home) AbsentWork(p present.Presenter) string {
	var names []string
	for _, task := range h.tasks {
		if !task.Available() && !task.IsPast() {
			names = append(names, task.Item)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return p.Say("work.absent.pupil", locales.Args{List: p.List(names)})
}

// countedRun is practice or a drill that ends once as many as were set are solved.
type countedRun struct {
	Run
	task assignment.Task
}

func (r *countedRun) Do(ctx context.Context, in exercise.Input) {
	r.Run.Do(ctx, in)
	if !r.State().Solved {
		return
	}
	if task, stillSet := r.Learner().Task(r.task.ID); stillSet {
		r.task = task
	}
}

func (r *countedRun) isComplete() bool { return r.task.Done && r.Done() }

func (r *countedRun) HasMore() bool { return !r.isComplete() && r.Run.HasMore() }

func (r *countedRun) Next() bool { return !r.isComplete() && r.Run.Next() }

// number counts the puzzle on screen among those that were set, from 1.
func (r *countedRun) number() int {
	if r.Done() {
		return max(r.task.Solved, 1)
	}
	return min(r.task.Solved+1, r.task.Total)
}

func (r *countedRun) Trail() (trail []Stop) {
	for i := 0; i < r.task.Total && r.task.Total > 1; i++ {
		trail = append(trail, Stop{Current: i+1 == r.number(), Solved: i < r.task.Solved})
	}
	return trail
}

func (r *countedRun) Screen(p present.Presenter) present.Screen {
	screen := r.Run.Screen(p)
	if r.task.Total > 1 {
		screen.Title = p.Say("lesson.heading", locales.Args{Title: p.CountedName(&r.task.Work), Number: r.number(), Total: r.task.Total})
	}
	return screen
}
