package server

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
	"ficheall/locales"
)

// classTabs are a class's pages, in order. Each path is under the class's own.
var classTabs = []struct {
	path, icon string
	label      locales.ID
}{
	{"", "flag", "teacher.tab.start"},
	{"/plan", "sun", "plan.tab"},
	{"/work", "book", "teacher.tab.work"},
	{"/live", "eye", "teacher.tab.live"},
	{gamesTab, "play", "games.title"},
	{"/report", "hint", "teacher.tab.report"},
	{"/skills", "target", "needs.tab"},
	{"/pupils", "person", "teacher.tab.pupils"},
}

func (s *Server) teacherRoutes() {
	s.sheetRoutes()
	s.backupRoutes()
	s.listRoutes()
	s.packRoutes()
	s.planRoutes()
	s.homeworkRoutes()
	s.tournamentRoutes()
	s.classGameRoutes()
	s.paperRoutes()
	s.transferRoutes()
	for pattern, handle := range map[string]func(*teacherVisit){
		"GET /teacher":         (*teacherVisit).arrive,
		"GET /teacher/{$}":     (*teacherVisit).arrive,
		"GET /teacher/classes": (*teacherVisit).classes,

		"GET /teacher/class/{class}":            (*teacherVisit).start,
		"GET /teacher/class/{class}/cards":      (*teacherVisit).cards,
		"GET /teacher/class/{class}/work":       (*teacherVisit).work,
		"POST /teacher/class/{class}/work":      (*teacherVisit).setWork,
		"POST /teacher/class/{class}/unset":     (*teacherVisit).unsetWork,
		"GET /teacher/class/{class}/live":       (*teacherVisit).live,
		"GET /teacher/class/{class}/report":     (*teacherVisit).report,
		"GET /teacher/class/{class}/skills":     (*teacherVisit).skills,
		"GET /teacher/class/{class}/skills.csv": (*teacherVisit).exportSkills,
		"GET /teacher/class/{class}/export.csv": (*teacherVisit).export,
		"GET /teacher/class/{class}/pupils":     (*teacherVisit).roll,
		"POST /teacher/class/{class}/pupils":    (*teacherVisit).addPupil,
		"GET /teacher/class/{class}/move":       (*teacherVisit).askToMove,
		"POST /teacher/class/{class}/move":      (*teacherVisit).move,
		"POST /teacher/class/{class}/rename":    (*teacherVisit).renameClass,
		"GET /teacher/class/{class}/erase":      (*teacherVisit).askToErase,
		"POST /teacher/class/{class}/erase":     (*teacherVisit).erase,

		"GET /teacher/class/{class}/pupil/{pupil}":         (*teacherVisit).pupilPage,
		"POST /teacher/class/{class}/pupil/{pupil}/rename": (*teacherVisit).renamePupil,
		"POST /teacher/class/{class}/pupil/{pupil}/card":   (*teacherVisit).replaceCard,
		"GET /teacher/class/{class}/pupil/{pupil}/erase":   (*teacherVisit).askToErase,
		"POST /teacher/class/{class}/pupil/{pupil}/erase":  (*teacherVisit).erase,
	} {
		s.teacherPage(pattern, handle)
	}
}

// teacherPage routes to a handler once the class and pupil in the address are found.
func (s *Server) teacherPage(pattern string, handle func(*teacherVisit)) {
	s.teacher(pattern, s.inClass(handle))
}

func (s *Server) inClass(handle func(*teacherVisit)) func(*visit) {
	return func(v *visit) {
		if t := (&teacherVisit{visit: v, store: s.store, school: s.school}); t.find() {
			handle(t)
			s.tellHall(v.r)
		}
	}
}

// teacherVisit is a visit with the class and the pupil that its address names, if any.
type teacherVisit struct {
	*visit
	store  Store
	school *classroom.School
	all    []roster.Class
	class  roster.Class
	pupils []roster.Pupil
	pupil  roster.Pupil
	// problem is why the form that was posted changed nothing.
	problem string
	// news is what it did change, if the answer does not lead elsewhere.
	news string
}

// classCookie brings a teacher back to the class that they last had open.
const classCookie cookieName = "class"

func idText[ID ~int64](id ID) string { return strconv.FormatInt(int64(id), 10) }

func classPath(id roster.ClassID) string { return "/teacher/class/" + idText(id) }

func (v *teacherVisit) classWithID(id string) int {
	return slices.IndexFunc(v.all, func(c roster.Class) bool { return idText(c.ID) == id })
}

func (v *teacherVisit) pupilWithID(id string) int {
	return slices.IndexFunc(v.pupils, func(p roster.Pupil) bool { return idText(p.ID) == id })
}

func (v *teacherVisit) find() bool {
	var err error
	if v.all, err = v.store.Classes(); v.failed(err) {
		return false
	}
	class, pupil := v.r.PathValue("class"), v.r.PathValue("pupil")
	if class == "" {
		return true
	}
	at := v.classWithID(class)
	if at < 0 {
		return !v.failed(roster.ErrNoClass)
	}
	v.class = v.all[at]
	if v.pupils, err = v.store.Pupils(v.class.ID); v.failed(err) {
		return false
	}
	at = v.pupilWithID(pupil)
	if at >= 0 {
		v.pupil = v.pupils[at]
	} else if pupil != "" {
		return !v.failed(roster.ErrNoPupil)
	}
	return true
}

// failed answers with a page of trouble if there is an error.
func (v *teacherVisit) failed(err error) bool {
	status := http.StatusInternalServerError
	if errors.Is(err, roster.ErrNoClass) || errors.Is(err, roster.ErrNoPupil) {
		status = http.StatusNotFound
	}
	if err != nil {
		v.trouble(status, classroom.Explain(v.Presenter, err))
	}
	return err != nil
}

// then goes on to an address after a change or, if it failed, shows its form again with the reason.
func (v *teacherVisit) then(err error, address string, form func()) {
	if err == nil {
		v.redirect(address)
		return
	}
	v.problem = classroom.Explain(v.Presenter, err)
	form()
}

func (v *teacherVisit) root() string { return classPath(v.class.ID) }

// desk is what every teacher's page has.
type desk struct {
	Class roster.Class
	// Root is the class's address, and Here the page's own.
	Root, Here string
	Tabs       []tabView
	Labels     classroom.Labels
	Notices    []string
	// PackTroubles are about kept packs that cannot be used.
	PackTroubles []string
	// Problem is why the form that was Posted changed nothing.
	Problem string
	Posted  url.Values
}

type tabView struct {
	URL, Icon, Label string
	Current          bool
}

// notices are what "?done=" may say after a change.
var notices = map[string]locales.ID{
	"renamed": "class.done.renamed", "erased": "class.done.erased", "set": "teacher.work.was-set", "unset": "teacher.work.was-unset",
	"games-set": "fixtures.settings.saved", "games-over": "fixtures.end.done",
}

// desk takes the path of the current tab, and the page's own address.
func (v *teacherVisit) desk(tab, here string) desk {
	d := desk{Class: v.class, Root: v.root(), Here: here, Labels: classroom.LabelsOf(v.Presenter, v.pupils), Problem: v.problem, Posted: v.r.PostForm}
	d.PackTroubles = v.server.packs.Load().Troubles(v.Presenter)
	if v.r.Method == http.MethodGet {
		d.Here = v.r.URL.RequestURI()
	}
	if id, known := notices[v.r.URL.Query().Get("done")]; known {
		d.Notices = []string{v.Text(id)}
	}
	if v.news != "" {
		d.Notices = []string{v.news}
	}
	if v.class.ID == 0 {
		return d
	}
	v.setCookie(classCookie, idText(v.class.ID), classMemory)
	for _, t := range classTabs {
		d.Tabs = append(d.Tabs, tabView{d.Root + t.path, t.icon, v.Text(t.label), t.path == tab})
	}
	return d
}

func (v *teacherVisit) show(file string, data any) {
	status := http.StatusOK
	if v.problem != "" {
		status = http.StatusUnprocessableEntity
	}
	v.pageWithStatus(status, file, data)
}
