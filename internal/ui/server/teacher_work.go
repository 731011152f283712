package server

import (
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/learn/library"
	"ficheall/internal/school/classroom"
	"ficheall/internal/store/sqlite"
	"ficheall/lessons"
)

// longestSetMate keeps the page from reading the longer mates of the bank, which few children can solve.
const longestSetMate = 3

type workView struct {
	classroom.Progress
	Name, Whiteboard string
}

type unitChoice struct {
	Title   string
	Lessons []*lessons.Lesson
}

type numberChoice struct {
	Number int
	Label  string
}

func (v *teacherVisit) work() {
	all, err := v.school.Progress(v.class.ID)
	if v.failed(err) {
		return
	}
	page := struct {
		desk
		Work          []workView
		Units         []unitChoice
		Mates, Levels []numberChoice
		Pupils        []sqlite.Pupil
		Count, Most   int
	}{desk: v.desk("/work", v.root()+"/work"), Pupils: v.pupils, Count: classroom.UsualMates, Most: classroom.MostMates}
	for _, w := range all {
		view := workView{Progress: w, Name: w.Title(v.Presenter)}
		if w.Lesson != nil {
			view.Whiteboard = lessonPath(onWhiteboard.Home, w.Lesson)
		}
		page.Work = append(page.Work, view)
	}
	for _, lesson := range v.server.library.Lessons() {
		if title := v.UnitTitle(lesson.Unit); len(page.Units) == 0 || page.Units[len(page.Units)-1].Title != title {
			page.Units = append(page.Units, unitChoice{Title: title})
		}
		unit := &page.Units[len(page.Units)-1]
		unit.Lessons = append(unit.Lessons, lesson)
	}
	for mate := 1; mate <= longestSetMate; mate++ {
		page.Mates = append(page.Mates, numberChoice{mate, v.MateIn(mate)})
	}
	for level := 1; level <= library.DailyLevels; level++ {
		daily := classroom.Work{Assignment: sqlite.Assignment{Kind: sqlite.DailyWork, Mate: level}}
		page.Levels = append(page.Levels, numberChoice{level, daily.Title(v.Presenter)})
	}
	v.show("teacher-work.html", page)
}

func (v *teacherVisit) setWork() {
	form := v.r.PostForm
	base := sqlite.Assignment{Again: form.Has("again")}
	for _, id := range form["pupil"] {
		at := v.pupilWithID(id)
		if at < 0 {
			v.then(sqlite.ErrNoPupil, "", v.work)
			return
		}
		base.Only = append(base.Only, v.pupils[at].ID)
	}
	var work []sqlite.Assignment
	add := func(kind sqlite.WorkKind, item, mate, count string) {
		a := base
		a.Kind, a.Item = kind, item
		a.Mate, _ = strconv.Atoi(mate) // what is no number is out of range
		a.Count, _ = strconv.Atoi(count)
		work = append(work, a)
	}
	for _, id := range form["lesson"] {
		add(sqlite.LessonWork, id, "", "")
	}
	for _, id := range strings.Fields(strings.ReplaceAll(form.Get("puzzles"), ",", " ")) {
		add(sqlite.PuzzleWork, id, "", "")
	}
	if mate := form.Get("mate"); mate != "" {
		add(sqlite.MatesWork, "", mate, form.Get("count"))
	}
	if level := form.Get("daily"); level != "" {
		add(sqlite.DailyWork, "", level, "")
	}
	v.then(v.school.Assign(v.class.ID, work...), v.root()+"/work?done=set", v.work)
}

func (v *teacherVisit) unsetWork() {
	id, _ := strconv.ParseInt(v.r.PostFormValue("work"), 10, 64) // what is no number is not set
	v.then(v.store.Unassign(v.class.ID, id), v.root()+"/work?done=unset", v.work)
}

// Chosen reports whether a refused form had a value, so that the page can keep it.
func (d desk) Chosen(field, value string) bool { return slices.Contains(d.Posted[field], value) }
