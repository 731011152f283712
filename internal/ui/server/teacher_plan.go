package server

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"ficheall/internal/learn/plan"
	"ficheall/internal/learn/weekplan"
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
	View   *pages.WeekView
	Months []sheetOption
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
	page := planPage{desk: v.desk("/plan", v.weekPath(week.Number)), WeekStanding: standing, View: v.weekView(&year, standing)}
	for _, month := range months {
		page.Months = append(page.Months, sheetOption{month.Format(classroom.MonthLayout), classroom.MonthName(v.Presenter, month)})
	}
	v.show("teacher-plan.html", page)
}

// weekView adds to a week how the class stands with it.
func (v *teacherVisit) weekView(year *classroom.Year, week *classroom.WeekStanding) *pages.WeekView {
	isSet := func(number int) bool { return year.Week(number).IsSet() }
	view := pages.ViewOfWeek(v.Presenter, v.server.library, week.Week, v.weekPath, isSet)
	view.OpensApart = true
	for _, set := range week.Set {
		view.AddWork(v.Presenter, &set.Work, v.Say("class.work.done", locales.Args{Number: len(set.Done), Total: len(set.Pupils())}))
	}
	for i := range week.Unset {
		view.AddWork(v.Presenter, &week.Unset[i], "")
	}
	return view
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
	weeks, title := v.server.library.Plan().Term(term), weekplan.TermTitle(v.Presenter, term)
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
