package progress

import (
	"slices"
	"time"

	"ficheall/lessons"
)

// Overview is a learner's progress at a glance.
type Overview struct {
	Course []Standing
	// CarryOn is the lesson to go on with, or nil when all are done.
	CarryOn *Standing
	// Advice holds only lessons that are in the course.
	Advice                            []Advised
	LessonsDone, Stars, PuzzlesSolved int
	Streak, Level                     int
	DailyDone                         bool
	// Recent is the last fortnight, ending today.
	Recent [14]DayCount
}

// Advised is a lesson worth taking, and the number of slips that say so.
type Advised struct {
	Lesson *lessons.Lesson
	Slips  int
}

// DayCount is how many exercises and puzzles were solved on a day.
type DayCount struct {
	Day    Day
	Solved int
}

// Overview sums up the record against a course.
func (r *Record) Overview(course []*lessons.Lesson, now time.Time) Overview {
	today := DayOf(now)
	o := Overview{
		Course: r.Course(course), PuzzlesSolved: r.PuzzlesSolved(), Streak: r.Streak(today), Level: r.Level(), DailyDone: r.DailyDone(today),
	}
	if at := r.CarryOn(o.Course); at >= 0 {
		o.CarryOn = &o.Course[at]
	}
	inCourse := map[string]bool{}
	for _, standing := range o.Course {
		inCourse[standing.Lesson.ID] = true
		o.Stars += standing.Stars
		if standing.Done {
			o.LessonsDone++
		}
	}
	// A pack's lesson stays done when the pack is not loaded.
	for _, place := range r.Places {
		if place.Done && !inCourse[place.Lesson] {
			o.LessonsDone++
		}
	}
	for _, advice := range r.Advice(now) {
		if at := slices.IndexFunc(course, func(l *lessons.Lesson) bool { return l.ID == advice.Lesson }); at >= 0 {
			o.Advice = append(o.Advice, Advised{course[at], advice.Slips})
		}
	}
	solved := r.solvedByDay()
	for i := range o.Recent {
		day := today - Day(len(o.Recent)-1-i)
		o.Recent[i] = DayCount{day, solved[day]}
	}
	return o
}

// Grade is the lesson's stars out of MostStars: the average, rounded, once it is done.
func (s *Standing) Grade() int {
	switch {
	case !s.Done:
		return 0
	case s.Solved == 0:
		return MostStars
	}
	return (2*s.Stars + s.Solved) / (2 * s.Solved)
}
