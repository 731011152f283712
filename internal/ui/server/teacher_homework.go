package server

import (
	"net/url"
	"slices"
	"strconv"

	"ficheall/internal/school/inbox"
	"ficheall/internal/school/roster"
)

// homeworkTab is under a class's address. It has no tab of its own, and belongs to that of set work.
const homeworkTab = "/homework"

func (s *Server) homeworkRoutes() {
	const root = "/teacher/class/{class}" + homeworkTab
	for pattern, handle := range map[string]func(*teacherVisit){
		"GET " + root:                     (*teacherVisit).homework,
		"POST " + root + "/link":          (*teacherVisit).makeLink,
		"GET " + root + "/link":           withLink((*teacherVisit).showLink),
		"GET " + root + "/qr":             withQR((*teacherVisit).showLargeQR),
		"GET " + root + "/qr.png":         withQR((*teacherVisit).sendQR),
		"GET " + root + "/slips":          withQR((*teacherVisit).showSlips),
		"GET " + root + "/taken/{batch}":  (*teacherVisit).showReceipts,
		"POST " + root + "/taken/{batch}": (*teacherVisit).creditUnmatched,
	} {
		s.teacherPage(pattern, handle)
	}
	s.bareTeacher("POST "+root+"/take", s.takeIn)
}

// inbox may be used only while serving is held.
func (s *Server) inbox() *inbox.Inbox { return inbox.New(s.store, s.library, s.now) }

func (v *teacherVisit) homeworkPath() string { return v.root() + homeworkTab }

// homeworkDesk takes the page's own address.
func (v *teacherVisit) homeworkDesk(here string) desk { return v.desk("/work", here) }

type homeworkChoice struct {
	workView
	IsTicked bool
}

// homework gives work out and takes it in. Given a week of the plan, it ticks that week's work.
func (v *teacherVisit) homework() {
	choices, err := v.homeworkChoices()
	if v.failed(err) {
		return
	}
	site, err := v.server.inbox().Site()
	if v.failed(err) {
		return
	}
	rolls, err := v.rolls()
	if v.failed(err) {
		return
	}
	page := struct {
		desk
		Choices     []homeworkChoice
		Site, Typed string
		Rolls       []rollView
	}{desk: v.homeworkDesk(v.homeworkPath()), Choices: choices, Site: site, Typed: site, Rolls: rolls}
	if page.Posted.Has("site") {
		page.Typed = page.Posted.Get("site")
	}
	v.show("teacher-homework.html", page)
}

// openRolls is this week's and last week's.
const openRolls = 2

type rollView struct {
	Title   string
	In, Out []roster.Pupil
	IsOpen  bool
}

func (v *teacherVisit) rolls() (views []rollView, err error) {
	rolls, err := v.server.inbox().Rolls(v.class.ID)
	for i, roll := range rolls {
		views = append(views, rollView{Title: roll.Title(v.Presenter), In: roll.In, Out: roll.Out, IsOpen: i < openRolls})
	}
	return views, err
}

func (v *teacherVisit) homeworkChoices() (choices []homeworkChoice, err error) {
	all, err := v.school.Progress(v.class.ID)
	week, _ := strconv.Atoi(v.r.URL.Query().Get("week")) // what is no number is no week
	for _, view := range v.homeworkDesk("").workViews(v.Presenter, all) {
		isTicked := inbox.IsUsual(&view.Work)
		switch {
		case v.r.PostForm.Has("site"):
			isTicked = slices.Contains(v.r.PostForm["work"], idText(view.ID))
		case week != 0:
			isTicked = view.Week == week && len(view.Only) == 0
		}
		if view.Available() && (isTicked || !view.IsPast()) {
			choices = append(choices, homeworkChoice{view, isTicked})
		}
	}
	return choices, err
}

// makeLink saves the site's address only if it was changed, so that a page that is out of date puts nothing back.
func (v *teacherVisit) makeLink() {
	form := v.r.PostForm
	if form.Get("site") != form.Get("was-site") {
		if err := v.server.inbox().SetSite(form.Get("site")); err != nil {
			v.refuseHomework(inbox.Explain(v.Presenter, err))
			return
		}
	}
	v.redirect(v.homeworkPath() + "/link?" + url.Values{"work": form["work"]}.Encode())
}

func (v *teacherVisit) refuseHomework(problem string) {
	v.problem = problem
	v.homework()
}
