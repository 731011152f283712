package weekplan

import (
	"cmp"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/plan"
	"ficheall/puzzles"
)

// Assignments lists what a week of the plan asks for, each thing once.
func Assignments(week *plan.Week) (work []assignment.Assignment) {
	add := func(a assignment.Assignment) {
		a.Week = week.Number
		if !a.IsAmong(work) {
			work = append(work, a)
		}
	}
	count := cmp.Or(week.Work.Count, assignment.UsualCount)
	for _, lesson := range week.Work.Lessons {
		add(assignment.Assignment{Kind: assignment.Lesson, Item: lesson.Text})
	}
	for _, skill := range week.Work.Drills {
		add(assignment.Assignment{Kind: assignment.Drill, Item: skill.Text, Count: count})
	}
	for _, theme := range week.Work.Themes {
		add(assignment.Drawn(library.Filter{Kind: puzzlekind.Tactic, Theme: puzzles.Theme(theme.Text)}, count))
	}
	if week.Work.Mate > 0 {
		add(assignment.Drawn(library.Filter{Kind: puzzlekind.MateIn(week.Work.Mate)}, count))
	}
	for _, puzzle := range week.Work.Puzzles {
		add(assignment.Assignment{Kind: assignment.Puzzle, Item: puzzle.Text})
	}
	return work
}

// Work is what a week asks for, together with what each thing names.
func Work(lib *library.Library, week *plan.Week) []assignment.Work {
	var anyDay time.Time // a week sets no daily puzzle
	return assignment.LookUp(lib, anyDay, Assignments(week)...)
}
