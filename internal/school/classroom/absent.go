package classroom

import (
	"slices"
	"strconv"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/locales"
)

// This file tells a teacher what belongs to packs that are not loaded.

// absentIn names the set work, and the lessons with stars, that are not loaded.
func (s *School) absentIn(g *glance) (names []string) {
	for _, w := range g.work {
		if !w.Available() {
			names = append(names, w.Item)
		}
	}
	for _, record := range g.records {
		for _, lesson := range record.AbsentLessons(s.library) {
			names = append(names, lesson.ID)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// addAbsent gives the rows of a class's CSV a column for each such lesson, and one for such work.
func addAbsent(rows [][]string, p present.Presenter, roll []Entry) {
	addColumn := func(heading string, cell func(*Entry) string) {
		rows[0] = append(rows[0], heading)
		for i := range roll {
			rows[i+1] = append(rows[i+1], cell(&roll[i]))
		}
	}
	var ids []string
	hasAbsentWork := false
	for _, e := range roll {
		for _, lesson := range e.Absent {
			ids = append(ids, lesson.ID)
		}
		hasAbsentWork = hasAbsentWork || assignment.TallyOf(e.Tasks).Absent > 0
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		addColumn(p.Say("class.work.unavailable", locales.Args{Name: id}), func(e *Entry) string { return e.absentStars(id) })
	}
	if hasAbsentWork {
		addColumn(p.Text("work.absent.column"), func(e *Entry) string { return strconv.Itoa(assignment.TallyOf(e.Tasks).Absent) })
	}
}

func (e *Entry) absentStars(id string) string {
	at := slices.IndexFunc(e.Absent, func(lesson progress.AbsentLesson) bool { return lesson.ID == id })
	if at < 0 {
		return ""
	}
	return strconv.Itoa(e.Absent[at].Stars)
}

// AbsentNote says what the report has had to pass over, or is "".
func (r *Report) AbsentNote(p present.Presenter) string {
	if len(r.Absent) == 0 {
		return ""
	}
	return p.Say("work.absent.report", locales.Args{List: p.List(r.Absent)})
}
