package server

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/plan"
	"ficheall/internal/school/classroom"
	"ficheall/internal/textfile"
	"ficheall/internal/ui/pages"
	"ficheall/internal/ui/sheet"
	"ficheall/locales"
)

func (s *Server) planRoutes() {
	s.teacherPage("GET /teacher/class/{class}/plan", (*teacherVisit).plan)
	s.teacherPage("GET /teacher/class/{class}/plan/{week}", (*teacherVisit).plan)
	s.teacherPage("POST /teacher/class/{class}/plan/{week}", (*teacherVisit).setWeek)
	s.teacherPage("GET /teacher/class/{class}/plan.pdf", (*teacherVisit).sendPlan)
	s.teacherPage("GET /teacher/class/{class}/record.pdf", (*teacherVisit).sendRecord)
}

type planPage struct {
	desk
	*classroom.WeekStanding
	Heading  string
	Sections []sectionView
	Lines    []planWorkView
	// Earlier and Later are nil at the ends of the plan.
	Earlier, Later *weekLink
	Terms          []termView
	Months         []sheetOption
}

type sectionView struct {
	classroom.Section
	// Diagram is nil if there is no board. Whiteboard is the address that opens it.
	Diagram    *pages.Diagram
	Whiteboard string
}

// planWorkView has no Tally until it is set.
type planWorkView struct{ Name, Whiteboard, Tally string }

type termView struct {
	Title string
	Weeks []weekLink
}

type weekLink struct {
	URL, Title     string
	IsSet, IsShown bool
}

func (v *teacherVisit) weekPath(number int) string { return v.root() + "/plan/" + strconv.Itoa(number) }

// weekNamed answers with a page of trouble, and is nil, if the plan has no such week.
func (v *teacherVisit) weekNamed(typed string) *plan.Week {
	number, _ := strconv.Atoi(typed) // what is no number is no week
	whole := v.server.library.Plan()
	week := whole.Week(number)
	if week == nil {
		v.trouble(http.StatusNotFound, v.Say("plan.no-week", locales.Args{Value: textfile.Excerpt(typed), Total: len(whole)}))
	}
	return week
}

func (v *teacherVisit) plan() {
	year, err := v.school.Year(v.class.ID)
	if v.failed(err) {
		return
	}
	months, err := v.school.Months(v.class.ID)
	if v.failed(err) {
		return
	}
	week := v.weekNamed(cmp.Or(v.r.PathValue("week"), strconv.Itoa(year.Reached)))
	if week == nil {
		return
	}
	standing := year.Week(week.Number)
	page := planPage{
		desk: v.desk("/plan", v.weekPath(week.Number)), WeekStanding: standing, Heading: classroom.WeekTitle(v.Presenter, week),
		Sections: v.sectionViews(week), Lines: v.planWorkViews(standing), Terms: v.termViews(&year, week),
		Earlier: v.weekLink(year.Week(week.Number-1), week), Later: v.weekLink(year.Week(week.Number+1), week),
	}
	for _, month := range months {
		page.Months = append(page.Months, sheetOption{month.Format(classroom.MonthLayout), classroom.MonthName(v.Presenter, month)})
	}
	v.show("teacher-plan.html", page)
}

func (v *teacherVisit) sectionViews(week *plan.Week) (views []sectionView) {
	activities := map[classroom.SectionKind]plan.Activity{classroom.ShowSection: week.Show, classroom.GameSection: week.Game}
	for _, section := range classroom.Sections(v.Presenter, v.server.library, week) {
		view := sectionView{Section: section}
		if section.Board != nil {
			view.Diagram = pages.DiagramOf(v.Presenter, section.Board)
			view.Whiteboard = pages.FreeBoardPath(activities[section.Kind])
		}
		views = append(views, view)
	}
	return views
}

func (v *teacherVisit) planWorkViews(week *classroom.WeekStanding) (views []planWorkView) {
	add := func(work *assignment.Work, tally string) {
		view := planWorkView{Name: v.WorkTitle(work), Tally: tally}
		if work.Kind == assignment.Lesson && work.Available() {
			view.Whiteboard = pages.LessonPath(pages.OnWhiteboard.Home, work.Lesson)
		}
		views = append(views, view)
	}
	for _, set := range week.Set {
		add(&set.Work, v.Say("class.work.done", locales.Args{Number: len(set.Done), Total: len(set.Pupils())}))
	}
	for i := range week.Unset {
		add(&week.Unset[i], "")
	}
	return views
}

func (v *teacherVisit) termViews(year *classroom.Year, shown *plan.Week) (terms []termView) {
	for i := range year.Weeks {
		week := &year.Weeks[i]
		if week.Term > len(terms) {
			terms = append(terms, termView{Title: classroom.TermTitle(v.Presenter, week.Term)})
		}
		term := &terms[len(terms)-1]
		term.Weeks = append(term.Weeks, *v.weekLink(week, shown))
	}
	return terms
}

func (v *teacherVisit) weekLink(week *classroom.WeekStanding, shown *plan.Week) *weekLink {
	if week == nil {
		return nil
	}
	return &weekLink{v.weekPath(week.Number), classroom.WeekTitle(v.Presenter, week.Week), week.IsSet(), week.Week == shown}
}

func (v *teacherVisit) setWeek() {
	if week := v.weekNamed(v.r.PathValue("week")); week != nil {
		_, err := v.school.SetWeek(v.class.ID, week)
		v.then(err, v.weekPath(week.Number)+"?done=set", v.plan)
	}
}

// sendPlan sends the week or the term that the query names.
func (v *teacherVisit) sendPlan() {
	query := v.r.URL.Query()
	term, _ := strconv.Atoi(query.Get("term")) // what is no number is no term
	weeks, title := v.server.library.Plan().Term(term), classroom.TermTitle(v.Presenter, term)
	if query.Has("week") {
		week := v.weekNamed(query.Get("week"))
		if week == nil {
			return
		}
		weeks, title = plan.Plan{week}, v.Say("plan.week-number", locales.Args{Number: week.Number})
	}
	if len(weeks) == 0 {
		v.badRequest()
		return
	}
	pdf, err := sheet.Plan(v.Presenter, v.server.library, weeks)
	v.sendPDF(v.Text("plan.tab")+" "+title, pdf, err)
}

func (v *teacherVisit) sendRecord() {
	day, err := time.Parse(classroom.MonthLayout, v.r.URL.Query().Get("month"))
	if err != nil {
		v.badRequest()
		return
	}
	month, err := v.school.Month(v.class.ID, day)
	if err != nil {
		v.then(err, "", v.plan)
		return
	}
	account := classroom.AccountOf(v.Presenter, v.server.library, v.class.Name, &month)
	pdf, err := sheet.Account(v.Presenter, &account)
	v.sendPDF(v.Text("plan.month.heading")+" "+v.class.Name+" "+day.Format(classroom.MonthLayout), pdf, err)
}

// sendPDF takes the results of making one.
func (v *teacherVisit) sendPDF(title string, pdf []byte, err error) {
	if !v.failed(err) {
		v.attach(title+".pdf", pdfType)
		_, _ = v.w.Write(pdf) // a browser that has gone asks again
	}
}
