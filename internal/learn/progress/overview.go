package progress

import (
	"time"
)

// Overview is a learner's progress at a glance.
type Overview struct {
	Course []Standing
	// Parts hold the same standings, under the course's headings.
	Parts []PartStanding
	// Absent are the lessons of packs that are not loaded. They still count in the totals.
	Absent []AbsentLesson
	// CarryOn is the lesson to go on with, or nil when all are done.
	CarryOn *Standing
	// Advice is what the learner needs help with.
	Advice                            []Need
	LessonsDone, Stars, PuzzlesSolved int
	Streak, Rating                    int
	DailyDone                         bool
	// PuzzleStars and DrillStars are not among Stars, which are those of lessons.
	PuzzleStars, DrillStars int
	// Recent is the last fortnight, ending today.
	Recent [RecentDays]DayCount
}

// DayCount is how many exercises and puzzles were solved on a day.
type DayCount struct {
	Day    Day
	Solved int
}

// Overview sums up the record against a course.
func (r *Record) Overview(content Content, now time.Time) Overview {
	today := DayOf(now)
	o := Overview{
		Course: r.Course(content.Lessons()), Advice: r.Advice(content, now),
		PuzzlesSolved: r.PuzzlesSolved(), Streak: r.Streak(today), Rating: r.Rating(), DailyDone: r.DailyDone(today),
	}
	o.Parts = inParts(o.Course, content.Parts())
	o.PuzzleStars, o.DrillStars = r.starsOutsideLessons()
	if at := r.CarryOn(o.Course); at >= 0 {
		o.CarryOn = &o.Course[at]
	}
	for _, standing := range o.Course {
		o.Stars += standing.Stars
		if standing.Done {
			o.LessonsDone++
		}
	}
	o.Absent = r.AbsentLessons(content)
	for _, lesson := range o.Absent {
		o.Stars += lesson.Stars
		if lesson.Done {
			o.LessonsDone++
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
