package present

import (
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// WorkTitle names a piece of set work for a pupil or a teacher.
func (p Presenter) WorkTitle(w *assignment.Work) string {
	switch {
	case w.IsDrawn():
		return p.Say("class.work.mates", locales.Args{Title: p.DrawnName(&w.Assignment), Number: w.Count})
	case w.Kind == assignment.Daily:
		return p.Say("class.work.daily", locales.Args{Number: w.Level})
	case w.Lesson != nil:
		return p.Authored(w.Lesson.Title)
	case w.Puzzle != nil:
		return p.PuzzleTitle(w.Puzzle)
	}
	return p.Say("class.work.unavailable", locales.Args{Name: w.Item})
}

// DrawnName names the puzzles of set work that asks for a number of them.
func (p Presenter) DrawnName(a *assignment.Assignment) string {
	if a.Kind == assignment.Tactics {
		return p.TacticsName(a.Theme())
	}
	return p.KindName(a.Mates)
}

// TaskLabel names set work in a menu, and says how far the pupil has got with it.
func (p Presenter) TaskLabel(t *assignment.Task) string {
	title := p.WorkTitle(&t.Work)
	if t.Done {
		return p.Say("home.task-done", locales.Args{Title: title})
	}
	if soFar := p.TaskSoFar(t); soFar != "" {
		title += " (" + soFar + ")"
	}
	return p.Say("home.task", locales.Args{Title: title})
}

// TaskSoFar is "" unless a task is part-way done.
func (p Presenter) TaskSoFar(t *assignment.Task) string {
	if t.Done || t.Solved == 0 {
		return ""
	}
	return p.Say("progress.exercises", locales.Args{Number: t.Solved, Total: t.Total})
}

// Point states something to explain again, or quotes the question that was answered wrongly.
func (p Presenter) Point(point progress.Point) string {
	if point.Step == nil {
		return p.Text(point.Message)
	}
	question := textfile.OneLine(withoutEmphasis(p.Authored(point.Step.Text)))
	return p.Say("class.gap.step", locales.Args{Number: point.Number, Value: question})
}
