package server

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/skill"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
	"ficheall/puzzles"
)

// longestSetMate keeps the page from reading the longer mates of the bank, which few children can solve.
const longestSetMate = 3

type workView struct {
	*classroom.Progress
	Name, Dates, Whiteboard string
	Root                    string
	Labels                  classroom.Labels
}

func (d desk) workViews(p present.Presenter, all []classroom.Progress) (views []workView) {
	for i := range all {
		w := &all[i]
		view := workView{Progress: w, Name: p.WorkTitle(&w.Work), Dates: p.WorkDates(&w.Assignment), Root: d.Root, Labels: d.Labels}
		if w.Lesson != nil {
			view.Whiteboard = pages.LessonPath(pages.OnWhiteboard.Home, w.Lesson)
		}
		views = append(views, view)
	}
	return views
}

type numberChoice struct {
	Number int
	Label  string
}

type workChoice struct{ Value, Label string }

// tacticsChoices are in the same menu as the mates. A value is a theme, or the number of the kind for a mixture.
func (v *teacherVisit) tacticsChoices() []workChoice {
	themes := tactic.Themes()
	for _, p := range v.server.library.PackPuzzles(library.Filter{Kind: puzzlekind.Tactic}) {
		for _, theme := range p.Themes {
			if !slices.Contains(themes, theme) {
				themes = append(themes, theme)
			}
		}
	}
	choices := []workChoice{{strconv.Itoa(puzzlekind.Tactic.Number()), v.TacticsName("")}}
	for _, theme := range themes {
		choices = append(choices, workChoice{string(theme), v.TacticsName(theme)})
	}
	return choices
}

func (v *teacherVisit) drillChoices() (choices []workChoice) {
	for _, s := range skill.Drilled(v.server.library.Lessons()) {
		choices = append(choices, workChoice{s.ID(), v.Authored(s.Lesson.Title)})
	}
	return choices
}

func (v *teacherVisit) packChoices() (choices []workChoice) {
	for _, pack := range v.server.library.Packs() {
		if len(pack.Puzzles) > 0 {
			choices = append(choices, workChoice{pack.Name, v.Say("work.pack", locales.Args{Name: pack.Name, Count: len(pack.Puzzles)})})
		}
	}
	return choices
}

// chosenPuzzles reads the menu of mates and tactics. What is no number is taken for a theme.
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
		Work, Past             []workView
		Parts                  []library.Part
		Mates, Levels          []numberChoice
		Tactics, Drills, Packs []workChoice
		Today                  string
		Pupils                 []roster.Pupil
		Count, Most            int
	}{desk: v.desk("/work", v.root()+"/work"), Pupils: v.pupils, Tactics: v.tacticsChoices(), Count: classroom.UsualMates, Most: classroom.MostMates}
	current, past := classroom.Fold(all)
	slices.Reverse(past)
	page.Work, page.Past = page.workViews(v.Presenter, current), page.workViews(v.Presenter, past)
	page.Drills, page.Packs, page.Today = v.drillChoices(), v.packChoices(), v.server.now().Format(time.DateOnly)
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
	due, err := v.school.ReadDue(form.Get("due"))
	if err != nil {
		v.then(err, "", v.work)
		return
	}
	var only []profile.ID
	for _, id := range form["pupil"] {
		at := v.pupilWithID(id)
		if at < 0 {
			v.then(roster.ErrNoPupil, "", v.work)
			return
		}
		only = append(only, v.pupils[at].ID)
	}
	work := chosenWork(form)
	for i := range work {
		work[i].Again, work[i].Only, work[i].Due = form.Has("again"), only, due
	}
	v.then(v.school.Assign(v.class.ID, work...), v.root()+"/work?done=set", v.work)
}

func chosenWork(form url.Values) (work []assignment.Assignment) {
	number := func(field string) int {
		n, err := strconv.Atoi(form.Get(field))
		if err != nil {
			return -1 // out of range even for a level
		}
		return n
	}
	for _, id := range form["lesson"] {
		work = append(work, assignment.Assignment{Kind: assignment.Lesson, Item: id})
	}
	for _, id := range strings.Fields(strings.ReplaceAll(form.Get("puzzles"), ",", " ")) {
		work = append(work, assignment.Assignment{Kind: assignment.Puzzle, Item: id})
	}
	if form.Get("mate") != "" {
		work = append(work, assignment.Drawn(chosenPuzzles(form.Get("mate")), number("count")))
	}
	if id := form.Get("drill"); id != "" {
		work = append(work, assignment.Assignment{Kind: assignment.Drill, Item: id, Count: number("positions")})
	}
	if name := form.Get("pack"); name != "" {
		work = append(work, assignment.Assignment{Kind: assignment.Pack, Item: name})
	}
	if form.Get("daily") != "" {
		work = append(work, assignment.Assignment{Kind: assignment.Daily, Level: number("daily")})
	}
	return work
}

func (v *teacherVisit) unsetWork() {
	id, _ := strconv.ParseInt(v.r.PostFormValue("work"), 10, 64) // what is no number is not set
	v.then(v.store.Unassign(v.class.ID, id), v.root()+"/work?done=unset", v.work)
}

// Chosen reports whether a refused form had a value, so that the page can keep it.
func (d desk) Chosen(field, value string) bool { return slices.Contains(d.Posted[field], value) }
