package classroom

import (
	"slices"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/plan"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/weekplan"
	"ficheall/internal/school/roster"
	"ficheall/lessons"
)

// MonthLayout is how a month is written in a flag or an address.
const MonthLayout = "2006-01"

// Month is what a class did in a calendar month, from its pupils' records. It names no pupil.
type Month struct {
	// First is its first day. Counted is its last, or today if that is sooner.
	First, Counted progress.Day
	// Active of the class's Pupils worked on an exercise in the month.
	Pupils, Active int
	// Weeks are in the order in which they were set.
	Weeks []MonthWeek
	// Other is the work that came from no week of the plan.
	Other []WorkTally
	// Unasked are the lessons that pupils finished in the month, and that no tally has.
	Unasked []LessonTally
}

// MonthWeek is a week of the plan whose work was set in a month, or was finished in it by somebody.
type MonthWeek struct {
	*plan.Week
	Work []WorkTally
}

// WorkTally is a piece of work, with how many of those that it was for had finished it.
type WorkTally struct {
	assignment.Work
	Done, Of int
}

// LessonTally is a lesson, with how many pupils finished it.
type LessonTally struct {
	Lesson *lessons.Lesson
	Done   int
}

// IsEmpty reports whether there is no work to tell of.
func (m *Month) IsEmpty() bool { return len(m.Weeks)+len(m.Other)+len(m.Unasked) == 0 }

// Month tells of the month that a day is in. Work that was finished after it does not count.
func (s *School) Month(class roster.ClassID, day time.Time) (Month, error) {
	first := firstOfMonth(day)
	month := Month{First: progress.DayOf(first)}
	month.Counted = min(progress.DayOf(first.AddDate(0, 1, -1)), progress.DayOf(s.now()))
	if month.Counted < month.First {
		return month, &WorkError{id: "plan.month.to-come"}
	}
	g, err := s.glanceAtWork(class)
	if err != nil {
		return month, err
	}
	work := slices.DeleteFunc(g.work, func(w assignment.Work) bool { return progress.DayOf(w.Set) > month.Counted })
	count := newMonthCount(s, &month, work)
	for _, pupil := range g.pupils {
		count.add(pupil, g.recordOf(pupil))
	}
	count.listWork()
	count.listUnasked()
	return month, nil
}

// Months lists the first day of this month and of each before it, back to that in which the class was first set work.
func (s *School) Months(class roster.ClassID) (months []time.Time, err error) {
	const most = 24 // a wrong clock may have dated work long ago
	set, err := s.store.Assignments(class)
	earliest := s.now()
	for i := range set {
		if set[i].Set.Before(earliest) {
			earliest = set[i].Set
		}
	}
	for month := firstOfMonth(s.now()); !month.Before(firstOfMonth(earliest)) && len(months) < most; month = month.AddDate(0, -1, 0) {
		months = append(months, month)
	}
	return months, err
}

func firstOfMonth(day time.Time) time.Time {
	return time.Date(day.Year(), day.Month(), 1, 0, 0, 0, 0, time.UTC)
}

// monthCount fills in a month, pupil by pupil.
type monthCount struct {
	school *School
	month  *Month
	work   []assignment.Work
	// These are by the id of the work. Advanced is whether anybody finished it in the month.
	done, of map[int64]int
	advanced map[int64]bool
	// finished counts who finished each lesson in the month.
	finished map[*lessons.Lesson]int
}

func newMonthCount(s *School, month *Month, work []assignment.Work) *monthCount {
	return &monthCount{s, month, work, map[int64]int{}, map[int64]int{}, map[int64]bool{}, map[*lessons.Lesson]int{}}
}

func (c *monthCount) add(pupil roster.Pupil, record *progress.Record) {
	before, after := record.Until(c.month.First-1), record.Until(c.month.Counted)
	c.month.Pupils++
	if len(after.Attempts) > len(before.Attempts) {
		c.month.Active++
	}
	wasDone, isDone := c.doneBy(pupil, &before), c.doneBy(pupil, &after)
	for i := range c.work {
		work := &c.work[i]
		if !work.IsFor(pupil.ID) {
			continue
		}
		if work.Kind == assignment.Daily {
			wasDone[work.ID], isDone[work.ID] = false, c.solvedADaily(work, &after)
		}
		c.of[work.ID]++
		if isDone[work.ID] {
			c.done[work.ID]++
			c.advanced[work.ID] = c.advanced[work.ID] || !wasDone[work.ID]
		}
	}
	for _, lesson := range c.school.library.Lessons() {
		// By the exercises alone, since a place that has moved since is in neither record.
		if hasSolvedAll(&after, lesson) && !hasSolvedAll(&before, lesson) {
			c.finished[lesson]++
		}
	}
}

func hasSolvedAll(record *progress.Record, lesson *lessons.Lesson) bool {
	standing := record.Standing(lesson)
	return standing.Solved == standing.Exercises
}

func (c *monthCount) doneBy(pupil roster.Pupil, record *progress.Record) map[int64]bool {
	done := map[int64]bool{}
	for _, task := range assignment.Tasks(c.work, pupil.ID, record, c.school.library) {
		done[task.ID] = task.Done
	}
	return done
}

// solvedADaily stands in for having finished the daily puzzle, which has no end.
func (c *monthCount) solvedADaily(work *assignment.Work, record *progress.Record) bool {
	return slices.ContainsFunc(record.Attempts, func(a progress.Attempt) bool {
		return a.Occasion == progress.InDaily && a.Solved() && a.Day >= c.month.First && a.Order > work.After
	})
}

func (c *monthCount) listWork() {
	for _, work := range c.work {
		if progress.DayOf(work.Set) < c.month.First && !c.advanced[work.ID] {
			continue
		}
		tally := WorkTally{work, c.done[work.ID], c.of[work.ID]}
		if work.Kind == assignment.Lesson {
			delete(c.finished, work.Lesson)
		}
		if week := c.weekOf(&work.Assignment); week != nil {
			week.Work = append(week.Work, tally)
		} else {
			c.month.Other = append(c.month.Other, tally)
		}
	}
}

// weekOf is nil unless the plan, which a pack may since have replaced, has that work in that week.
func (c *monthCount) weekOf(work *assignment.Assignment) *MonthWeek {
	week := c.school.library.Plan().Week(work.Week)
	if week == nil || !work.IsAmong(weekplan.Assignments(week)) {
		return nil
	}
	at := slices.IndexFunc(c.month.Weeks, func(w MonthWeek) bool { return w.Week == week })
	if at < 0 {
		at = len(c.month.Weeks)
		c.month.Weeks = append(c.month.Weeks, MonthWeek{Week: week})
	}
	return &c.month.Weeks[at]
}

func (c *monthCount) listUnasked() {
	for _, lesson := range c.school.library.Lessons() {
		if done := c.finished[lesson]; done > 0 {
			c.month.Unasked = append(c.month.Unasked, LessonTally{lesson, done})
		}
	}
}
