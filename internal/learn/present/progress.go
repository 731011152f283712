package present

import (
	"strings"

	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/locales"
)

// Totals are the figures of a learner's progress, each with its label.
func (p Presenter) Totals(o *progress.Overview) []string {
	totals := []string{
		p.Say("progress.lessons", locales.Args{Number: o.LessonsDone, Total: max(len(o.Course), o.LessonsDone)}),
		p.Say("progress.stars", locales.Args{Number: o.TotalStars()}),
		p.Say("progress.puzzles", locales.Args{Number: o.PuzzlesSolved}),
		p.Say("progress.streak", locales.Args{Number: o.Streak}),
	}
	if len(o.Absent) == 0 {
		return totals
	}
	stars := 0
	for _, lesson := range o.Absent {
		stars += lesson.Stars
	}
	return append(totals, p.Say("work.absent.stars", locales.Args{Number: stars}))
}

// CarryOn names the lesson to go on with, and the step if it is under way.
func (p Presenter) CarryOn(s *progress.Standing) string {
	if s.Resume == 0 {
		return p.Say("home.lesson", locales.Args{Title: p.Authored(s.Lesson.Title)})
	}
	return p.Say("progress.carry-on", locales.Args{Title: p.Authored(s.Lesson.Title), Number: s.Resume + 1, Total: len(s.Lesson.Steps)})
}

// Advice suggests a lesson. It does not count the child's mistakes back to them.
func (p Presenter) Advice(lesson *lessons.Lesson) string {
	return p.Say("progress.advice", locales.Args{Title: p.Authored(lesson.Title)})
}

// ExercisesDone says how many of a lesson's exercises are solved.
func (p Presenter) ExercisesDone(s *progress.Standing) string {
	return p.Say("progress.exercises", locales.Args{Number: s.Solved, Total: s.Exercises})
}

// Weekday is the short name of a day, for a chart.
func (p Presenter) Weekday(day progress.Day) string {
	return p.Text(locales.ID("progress.day." + strings.ToLower(day.Time().Weekday().String())))
}
