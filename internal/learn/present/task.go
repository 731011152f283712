package present

import (
	"strings"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// TaskTitle names a piece of set work for a pupil or a parent, to whom a level means nothing.
func (p Presenter) TaskTitle(w *assignment.Work) string {
	if w.Kind == assignment.Daily {
		return p.Say("home.daily-kind", locales.Args{Title: p.KindName(library.KindOfLevel(w.Level))})
	}
	return p.WorkTitle(w)
}

// WorkTitle names a piece of set work for a teacher.
func (p Presenter) WorkTitle(w *assignment.Work) string {
	switch {
	case w.IsDrawn(), w.Skill != nil:
		return p.Say("class.work.mates", locales.Args{Title: p.CountedName(w), Number: w.Count})
	case len(w.Puzzles) > 0:
		return p.Say("work.pack", locales.Args{Name: w.Item, Count: len(w.Puzzles)})
	case w.Kind == assignment.Daily:
		return p.Say("class.work.daily", locales.Args{Number: w.Level})
	case w.Lesson != nil:
		return p.Authored(w.Lesson.Title)
	case w.Puzzle != nil:
		return p.PuzzleTitle(w.Puzzle)
	}
	return p.Say("class.work.unavailable", locales.Args{Name: w.Item})
}

// CountedName names the puzzles or the drill of set work that asks for a number.
func (p Presenter) CountedName(w *assignment.Work) string {
	switch {
	case w.Skill != nil:
		return p.DrillTitle(w.Skill.Lesson)
	case w.Kind == assignment.Tactics:
		return p.TacticsName(w.Theme())
	}
	return p.KindName(w.Mates)
}

// TaskLabel names set work in a menu, and says how far the pupil has got with it.
func (p Presenter) TaskLabel(t *assignment.Task) string {
	title := p.TaskTitle(&t.Work)
	if t.Done {
		return p.Say("home.task-done", locales.Args{Title: title})
	}
	if detail := p.TaskDetail(t); detail != "" {
		title += " (" + detail + ")"
	}
	return p.Say("home.task", locales.Args{Title: title})
}

// TaskDetail tells a pupil how far they have got with a task, and when it is due. It may be "".
func (p Presenter) TaskDetail(t *assignment.Task) string {
	if t.Done {
		return ""
	}
	var parts []string
	if t.Solved > 0 {
		parts = append(parts, p.Say("progress.exercises", locales.Args{Number: t.Solved, Total: t.Total}))
	}
	if when := p.whenToDo(t); when != "" {
		parts = append(parts, when)
	}
	return strings.Join(parts, ", ")
}

// whenToDo never tells a child that they are late.
func (p Presenter) whenToDo(t *assignment.Task) string {
	switch daysLeft := t.Due - t.Today; {
	case t.IsPast():
		return p.Text("work.when.older")
	case t.Due == 0 || t.Kind == assignment.Daily:
		return ""
	case daysLeft < 0:
		return p.Text("work.when.still")
	case daysLeft == 0:
		return p.Text("work.when.today")
	case daysLeft == 1:
		return p.Text("work.when.tomorrow")
	case daysLeft == progress.Week:
		return p.Text("work.when.in-a-week")
	case daysLeft < progress.Week:
		weekday := p.Text(locales.ID("date.day." + strings.ToLower(t.Due.Time().Weekday().String())))
		return p.Say("work.when.weekday", locales.Args{Name: weekday})
	}
	return p.Say("work.when.date", locales.Args{Date: t.Due.Time()})
}

// WorkDates tells a teacher the week and the due date of some work. It may be "".
func (p Presenter) WorkDates(a *assignment.Assignment) string {
	var parts []string
	if a.Week != 0 {
		parts = append(parts, p.Say("work.week", locales.Args{Number: a.Week}))
	}
	if a.Due != 0 {
		parts = append(parts, p.Say("work.due.date", locales.Args{Date: a.Due.Time()}))
	}
	return strings.Join(parts, " · ")
}

// WorkTally tells a teacher how much of their work a pupil has done. It is "" if they have none.
func (p Presenter) WorkTally(tally assignment.Tally) string {
	if tally.Set == 0 {
		return ""
	}
	parts := []string{p.Say("class.work.tally", locales.Args{Number: tally.Done, Total: tally.Set})}
	if tally.Late > 0 {
		parts = append(parts, p.Say("work.tally.late", locales.Args{Number: tally.Late}))
	}
	if tally.Absent > 0 {
		parts = append(parts, p.Say("work.tally.absent", locales.Args{Number: tally.Absent}))
	}
	return strings.Join(parts, "; ")
}

// Point states something to explain again, or quotes the question that was answered wrongly.
func (p Presenter) Point(point progress.Point) string {
	if point.Step == nil {
		return p.Text(point.Message)
	}
	question := textfile.OneLine(withoutEmphasis(p.Authored(point.Step.Text)))
	return p.Say("class.gap.step", locales.Args{Number: point.Number, Value: question})
}
