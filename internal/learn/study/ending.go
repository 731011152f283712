package study

import (
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/locales"
)

// Ending is how a go at a lesson stands, and what to do next.
type Ending struct {
	// Standing counts this go alone.
	progress.Standing
	// StillToDo is false if the lesson is done, even though this go may have left exercises out.
	StillToDo bool
	// Advice is a lesson that would help after a go that had slips, or nil.
	Advice *lessons.Lesson
	// Offers lead to no lesson twice, other than back to this one.
	Offers []Offer
}

// Ending scores the latest go at a lesson.
func (l *Learner) Ending(lesson *lessons.Lesson) Ending { return l.ending(lesson, 0) }

// ending takes when a go began that may not have been saved yet.
func (l *Learner) ending(lesson *lessons.Lesson, unsavedGo progress.Order) Ending {
	record := l.Record()
	tasks := l.tasks(record)
	this := latestGo(lesson, record, tasks)
	if !this.isOwed {
		this.began = max(this.began, unsavedGo)
	}
	e := Ending{Standing: record.StandingSince(lesson, this.began), StillToDo: this.isOwed || !record.Standing(lesson).Done}
	if record.SlippedIn(lesson, this.began) {
		e.Advice = l.adviceOtherThan(record, lesson)
	}
	if unsolved := e.Unsolved(); !e.Done && len(unsolved) > 0 {
		e.Offers = append(e.Offers, Offer{To: ToRest, Lesson: lesson, Bookmark: stepBookmark(unsolved[0])})
	}
	next, hasNext := l.after(lesson, record, tasks)
	// A lesson that is both is offered as set work if it is that, and otherwise as advice.
	if hasNext && (next.To == ToTask || next.Lesson != e.Advice) {
		e.Offers = append(e.Offers, next)
	}
	if e.Advice != nil && (next.To != ToTask || next.Lesson != e.Advice) {
		e.Offers = append(e.Offers, Offer{To: ToAdvice, Lesson: e.Advice})
	}
	if drill, has := l.drillAfter(lesson); has && e.Done && !next.isSetDrillOf(drill.Lesson) {
		e.Offers = append(e.Offers, drill)
	}
	e.Offers = append(e.Offers, Offer{To: ToAgain, Lesson: lesson}, Offer{To: ToHome})
	return e
}

// after offers the first of the set work that is still to do, or else the next lesson.
func (l *Learner) after(lesson *lessons.Lesson, record *progress.Record, tasks []assignment.Task) (Offer, bool) {
	for _, task := range assignment.ToDo(tasks) {
		if !task.IsPast() && task.Lesson != lesson {
			return taskOffer(task), true
		}
	}
	next := l.library.LessonAfter(lesson)
	if next == nil {
		return Offer{}, false
	}
	return Offer{To: ToNextLesson, Lesson: next, Standing: new(record.Standing(next))}, true
}

// adviceOtherThan returns the lesson that is most needed, leaving out some, or nil.
func (l *Learner) adviceOtherThan(record *progress.Record, left ...*lessons.Lesson) *lessons.Lesson {
	return firstOtherThan(record.Advice(l.library, l.now()), left)
}

func firstOtherThan(advice []progress.Need, left []*lessons.Lesson) *lessons.Lesson {
	for _, need := range advice {
		if !slices.Contains(left, need.Lesson) {
			return need.Lesson
		}
	}
	return nil
}

// Summary tells how the go went.
func (e *Ending) Summary(p present.Presenter) string {
	title := p.Authored(e.Lesson.Title)
	switch {
	case e.Done:
		return p.Say("lesson.finished", locales.Args{Title: title, Number: e.Stars, Total: progress.MostStars * e.Exercises})
	case e.Exercises == 0 && !e.StillToDo:
		return title
	case e.Exercises == 0:
		return title + "\n" + p.Text("web.end.unfinished")
	}
	return p.Say("lesson.unfinished", locales.Args{Title: title, Number: e.Solved, Total: e.Exercises})
}
