package server

import (
	"html/template"
	"slices"
	"strings"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/classroom"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

func (v *pupilVisit) chrome() chrome { return chrome{v.pupil.Name, "/"} }

// offer is the one thing that a page most wants a child to do next.
type offer struct {
	tile
	Picture template.HTML
}

func (v *pupilVisit) offerLesson(standing *progress.Standing) *offer {
	board := present.BoardOf(new(rules.Start()), rules.White, rules.NoMove)
	steps := standing.Lesson.Steps
	if i := slices.IndexFunc(steps, func(s lessons.Step) bool { return s.Position != nil && s.Position.Occupied() != 0 }); i >= 0 {
		board = present.BoardOf(steps[i].Position, steps[i].View, rules.NoMove)
	}
	return &offer{lessonTile(v.Presenter, "", standing), picture(&board, false)}
}

func (v *pupilVisit) home() {
	s, record := v.server, v.seat.learner.Record()
	overview := record.Overview(s.library.Lessons(), s.now())
	tasks, err := s.school.Tasks(v.pupil, record)
	if err != nil {
		v.storeTrouble(err)
		return
	}
	page := struct {
		chrome
		Totals              []string
		Warning             string
		Work, Advice, Daily []tile
		WorkToDo, Begun     bool
		CarryOn             *offer
	}{chrome: v.chrome(), Totals: v.Totals(&overview), Warning: v.seat.learner.Warning(v.Presenter), Daily: s.dailyTiles(v.Presenter, "", record)}
	// What is still to do comes first, and only the latest of what is done.
	for i := range tasks {
		if !tasks[i].Done {
			page.Work, page.WorkToDo = append(page.Work, v.taskTile(&tasks[i])), true
		}
	}
	for i, room := len(tasks)-1, len(page.Work)+3; i >= 0 && len(page.Work) < room; i-- {
		if tasks[i].Done {
			page.Work = append(page.Work, v.taskTile(&tasks[i]))
		}
	}
	if next := overview.CarryOn; next != nil {
		page.CarryOn, page.Begun = v.offerLesson(next), next.Started
	}
	if len(overview.Advice) > 0 {
		page.Advice = []tile{lessonTile(v.Presenter, "", &progress.Standing{Lesson: overview.Advice[0].Lesson})}
	}
	v.page("home.html", page)
}

func (v *pupilVisit) taskTile(task *classroom.Task) tile {
	t := tile{URL: "/work/" + idText(task.ID), Title: task.Title(v.Presenter), TitleIn: v.Language(), Icon: "target"}
	if task.Lesson != nil {
		t = lessonTile(v.Presenter, "", &progress.Standing{Lesson: task.Lesson})
	}
	t.Done = task.Done
	if task.Solved > 0 && !task.Done {
		t.Detail = v.Say("progress.exercises", locales.Args{Number: task.Solved, Total: task.Total})
	}
	return t
}

func (v *pupilVisit) course() {
	v.page("course.html", struct {
		chrome
		Units []unitView
	}{v.chrome(), unitViews(v.Presenter, "", v.seat.learner.Home().Course)})
}

// lessonEnd tells how a lesson went, and offers what is left of it, or the next of
// the set work, or the next lesson.
func (v *pupilVisit) lessonEnd() {
	s, record := v.server, v.seat.learner.Record()
	lesson := s.library.Lesson(v.r.PathValue("id"))
	if lesson == nil {
		v.notFound()
		return
	}
	standing := record.Standing(lesson)
	page := struct {
		chrome
		Lesson  tile
		Summary string
		Next    *tile
	}{chrome: v.chrome(), Lesson: lessonTile(v.Presenter, "", &standing)}
	page.Summary = v.Say("web.end.exercises", locales.Args{Number: standing.Solved, Total: standing.Exercises})
	if standing.Done {
		page.Summary = v.Say("web.stars", locales.Args{Number: standing.Stars, Total: progress.MostStars * standing.Exercises})
	}
	if standing.Exercises == 0 {
		page.Summary = ""
	}
	tasks, _ := s.school.Tasks(v.pupil, record) // without them there is still the course
	if i := slices.IndexFunc(tasks, func(t classroom.Task) bool { return !t.Done && t.Lesson != lesson }); i >= 0 {
		page.Next = new(v.taskTile(&tasks[i]))
	} else if next := s.library.LessonAfter(lesson); next != nil {
		page.Next = new(lessonTile(v.Presenter, "", new(record.Standing(next))))
	}
	v.page("end.html", page)
}

func (v *pupilVisit) practiceMenu() {
	tiles := []tile{{URL: "/practice/any", Title: v.Text("web.practice.any"), Detail: v.Text("web.practice.about"), TitleIn: v.Language(), Icon: "target"}}
	for mate := 1; mate <= library.DailyLevels+1; mate++ {
		tiles = append(tiles, mateTile(v.Presenter, "/practice/", mate))
	}
	v.page("practice.html", struct {
		chrome
		Tiles []tile
	}{v.chrome(), tiles})
}

func (v *pupilVisit) glossary() {
	lib := v.server.library
	type entry struct {
		present.Entry
		In locales.Language
	}
	page := struct {
		chrome
		Word, Missing string
		Entries       []entry
	}{chrome: v.chrome(), Word: strings.TrimSpace(v.r.FormValue("word"))}
	if len([]rune(page.Word)) > longestAnswer {
		v.badRequest()
		return
	}
	terms := lib.Glossary()
	if page.Word != "" {
		if found := lib.LookUp(page.Word); len(found) > 0 {
			terms = found
		} else {
			page.Missing = v.NoEntry(page.Word, lib.NearestTerm(page.Word))
		}
	}
	for _, term := range terms {
		page.Entries = append(page.Entries, entry{v.Entry(term), writtenIn(v.Presenter, term.Definition)})
	}
	v.page("glossary.html", page)
}
