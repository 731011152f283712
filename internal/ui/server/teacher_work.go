package server

import (
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
	"ficheall/internal/ui/pages"
	"ficheall/puzzles"
)

// longestSetMate keeps the page from reading the longer mates of the bank, which few children can solve.
const longestSetMate = 3

type workView struct {
	classroom.Progress
	Name, Whiteboard string
}

type numberChoice struct {
	Number int
	Label  string
}

// tacticsChoice is in the same menu as the mates. Its value is a theme, or the number of the kind for a mixture.
type tacticsChoice struct{ Value, Label string }

func (v *teacherVisit) tacticsChoices() []tacticsChoice {
	choices := []tacticsChoice{{strconv.Itoa(puzzlekind.Tactic.Number()), v.TacticsName("")}}
	for _, theme := range tactic.Themes() {
		choices = append(choices, tacticsChoice{string(theme), v.TacticsName(theme)})
	}
	return choices
}

// chosenPuzzles reads that menu. What is no number is taken for a theme.
func chosenPuzzles(value string) library.Filter {
	if number, err := strconv.Atoi(value); err == nil {
		return library.Filter{Kind: puzzlekind.Numbered(number)}
	}
	return library.Filter{Kind: puzzlekind.Tactic, Theme: puzzles.Theme(value)}
}

func (v *teacherVisit) work() {
	all, err := v.school.Progress(v.class.ID)
	if v.failed(err) {
		return
	}
	page := struct {
		desk
		Work          []workView
		Parts         []library.Part
		Mates, Levels []numberChoice
		Tactics       []tacticsChoice
		Pupils        []roster.Pupil
		Count, Most   int
	}{desk: v.desk("/work", v.root()+"/work"), Pupils: v.pupils, Tactics: v.tacticsChoices(), Count: classroom.UsualMates, Most: classroom.MostMates}
	for _, w := range all {
		view := workView{Progress: w, Name: v.WorkTitle(&w.Work)}
		if w.Lesson != nil {
			view.Whiteboard = pages.LessonPath(pages.OnWhiteboard.Home, w.Lesson)
		}
		page.Work = append(page.Work, view)
	}
	page.Parts = v.server.library.Parts()
	for mate := 1; mate <= longestSetMate; mate++ {
		page.Mates = append(page.Mates, numberChoice{mate, v.MateIn(mate)})
	}
	for level := library.CaptureLevel; level <= library.DailyLevels; level++ {
		daily := assignment.Work{Assignment: assignment.Assignment{Kind: assignment.Daily, Level: level}}
		page.Levels = append(page.Levels, numberChoice{level, v.WorkTitle(&daily)})
	}
	v.show("teacher-work.html", page)
}

func (v *teacherVisit) setWork() {
	form := v.r.PostForm
	var only []profile.ID
	for _, id := range form["pupil"] {
		at := v.pupilWithID(id)
		if at < 0 {
			v.then(roster.ErrNoPupil, "", v.work)
			return
		}
		only = append(only, v.pupils[at].ID)
	}
	number := func(field string) int {
		n, err := strconv.Atoi(form.Get(field))
		if err != nil {
			return -1 // out of range even for a level
		}
		return n
	}
	var work []assignment.Assignment
	for _, id := range form["lesson"] {
		work = append(work, assignment.Assignment{Kind: assignment.Lesson, Item: id})
	}
	for _, id := range strings.Fields(strings.ReplaceAll(form.Get("puzzles"), ",", " ")) {
		work = append(work, assignment.Assignment{Kind: assignment.Puzzle, Item: id})
	}
	if form.Get("mate") != "" {
		work = append(work, assignment.Drawn(chosenPuzzles(form.Get("mate")), number("count")))
	}
	if form.Get("daily") != "" {
		work = append(work, assignment.Assignment{Kind: assignment.Daily, Level: number("daily")})
	}
	for i := range work {
		work[i].Again, work[i].Only = form.Has("again"), only
	}
	v.then(v.school.Assign(v.class.ID, work...), v.root()+"/work?done=set", v.work)
}

func (v *teacherVisit) unsetWork() {
	id, _ := strconv.ParseInt(v.r.PostFormValue("work"), 10, 64) // what is no number is not set
	v.then(v.store.Unassign(v.class.ID, id), v.root()+"/work?done=unset", v.work)
}

// Chosen reports whether a refused form had a value, so that the page can keep it.
func (d desk) Chosen(field, value string) bool { return slices.Contains(d.Posted[field], value) }
