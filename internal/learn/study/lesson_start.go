package study

import (
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/rules"
)

// oneGo is a pass through a lesson, which is scored from the work done after it began.
type oneGo struct {
	began progress.Order
	// isOwed is set while the teacher, having set the lesson again, is waiting for it.
	isOwed bool
}

func latestGo(lesson *lessons.Lesson, record *progress.Record, tasks []assignment.Task) oneGo {
	for _, task := range tasks {
		if task.Lesson == lesson && task.CountsFrom != 0 && !task.Done {
			return oneGo{began: task.CountsFrom, isOwed: true}
		}
	}
	return oneGo{began: record.Place(lesson.ID).Began}
}

// next returns a new go, unless this one is owed: that must be finished first.
func (g oneGo) next(lesson *lessons.Lesson, record *progress.Record) oneGo {
	if g.isOwed {
		return g
	}
	return oneGo{began: record.LastIn(lesson)}
}

// Lesson takes up a lesson where the learner left it, part-way through a step if need
// be. One that was finished, or has been set again, starts a new go at its first step.
func (l *Learner) Lesson(lesson *lessons.Lesson, notation rules.Notation) *LessonRun {
	record := l.Record()
	this := latestGo(lesson, record, l.tasks(record))
	if record.Place(lesson.ID).Step.Key == "" && record.Standing(lesson).Done {
		this = this.next(lesson, record)
	}
	r, resume := l.lessonRun(lesson, notation, record, this)
	r.begin(resume)
	return r
}

// LessonAt goes on with the latest go at a lesson, even one whose end was reached, at
// the step with a bookmark.
func (l *Learner) LessonAt(lesson *lessons.Lesson, bookmark string, notation rules.Notation) *LessonRun {
	record := l.Record()
	this := latestGo(lesson, record, l.tasks(record))
	// A new go is not saved until something is done in it, so one may be waiting at the first step.
	isBackAtTop := bookmark == stepBookmark(0) && len(lesson.Steps) > 1 && record.Place(lesson.ID).Step.Key == ""
	if isBackAtTop && !slices.Contains(new(record.StandingSince(lesson, this.began)).Unsolved(), 0) {
		this = this.next(lesson, record)
	}
	r, resume := l.lessonRun(lesson, notation, record, this)
	r.begin(resume)
	r.GoTo(bookmark)
	return r
}

// Restart begins a new go at a lesson, from its first step. Stars already earned are kept.
func (l *Learner) Restart(lesson *lessons.Lesson, notation rules.Notation) *LessonRun {
	record := l.Record()
	this := latestGo(lesson, record, l.tasks(record)).next(lesson, record)
	r, _ := l.lessonRun(lesson, notation, record, this)
	// An owed go carries on, but its unfinished exercises start afresh too.
	r.earlier = &progress.Record{}
	r.begin(0)
	return r
}

// lessonRun returns a run with no step open yet, and the step at which the go was left.
func (l *Learner) lessonRun(lesson *lessons.Lesson, notation rules.Notation, record *progress.Record, this oneGo) (r *LessonRun, resume int) {
	r = &LessonRun{
		series: l.newSeries(notation), lesson: lesson, steps: progress.Steps(lesson),
		place: record.Place(lesson.ID), earlier: record,
	}
	r.place.Began, r.place.Asked, r.place.Done = this.began, this.isOwed, record.Standing(lesson).Done
	standing := record.StandingSince(lesson, this.began)
	for i, stars := range standing.StepStars {
		if stars > 0 {
			r.stars[i] = stars
		}
	}
	return r, standing.Resume
}
