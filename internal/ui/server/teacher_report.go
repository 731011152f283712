package server

import (
	"strconv"
	"strings"

	"ficheall/internal/learn/progress"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
)

var stateLooks = map[classroom.State]struct {
	icon  string
	label locales.ID
}{
	classroom.Stuck:    {"warning", "teacher.live.stuck"},
	classroom.Working:  {"play", "teacher.live.working"},
	classroom.Finished: {"tick", "teacher.live.finished"},
	classroom.Quiet:    {"stop", "teacher.live.quiet"},
	classroom.Absent:   {"person", "teacher.live.absent"},
}

type stateView struct {
	State       classroom.State
	Icon, Label string
	Count       int
}

type cellView struct {
	stateView
	Name, Where string
	// Point is what a pupil who is stuck last got wrong, and Help names the lessons that they need help with.
	Point, Help string
	Tally       string
}

func (v *teacherVisit) live() {
	cells, err := v.school.Grid(v.class.ID)
	if v.failed(err) {
		return
	}
	page := struct {
		desk
		Cells  []cellView
		Counts []stateView
		// Alert names those who are stuck.
		Alert string
		On    bool
	}{desk: v.desk("/live", v.root()+"/live"), Alert: v.Text("teacher.live.nobody-stuck"), On: v.server.tabletsMayJoin()}
	states, stuck := map[classroom.State]*stateView{}, []string{}
	page.Counts = make([]stateView, len(stateLooks))
	for i, state := range []classroom.State{classroom.Stuck, classroom.Working, classroom.Finished, classroom.Quiet, classroom.Absent} {
		page.Counts[i] = stateView{State: state, Icon: stateLooks[state].icon, Label: v.Text(stateLooks[state].label)}
		states[state] = &page.Counts[i]
	}
	for _, cell := range cells {
		states[cell.State].Count++
		view := cellView{
			stateView: *states[cell.State], Name: page.Labels[cell.ID], Where: cell.Where(v.Presenter),
			Help: v.mostNeeded(cell.Advice), Tally: v.WorkTally(cell.Tally),
		}
		if cell.Point != nil {
			view.Point = v.Point(*cell.Point)
		}
		page.Cells = append(page.Cells, view)
		if cell.State == classroom.Stuck {
			stuck = append(stuck, page.Labels[cell.ID])
		}
	}
	if len(stuck) > 0 {
		page.Alert = v.Text("teacher.live.stuck-now") + " " + strings.Join(stuck, ", ")
	}
	v.showStage("teacher-live.html", page)
}

// lessonsInACell keeps the grid small. The pupil's own page has the rest.
const lessonsInACell = 2

func (v *teacherVisit) mostNeeded(advice []progress.Need) string {
	if len(advice) > lessonsInACell {
		return classroom.LessonTitles(v.Presenter, advice[:lessonsInACell]) + " / …"
	}
	return classroom.LessonTitles(v.Presenter, advice)
}

// topicsInFull is as many as a teacher can take up in one lesson.
const topicsInFull = 3

var reportPeriods = []struct {
	days  int
	label locales.ID
}{{1, "teacher.report.today"}, {progress.RecentDays, "teacher.report.fortnight"}, {classroom.MostDays, "teacher.report.year"}}

type topicView struct {
	Number                      int
	ID, Title, Root, Whiteboard string
	Points                      []pointView
	Hurdles                     []pointView
	NeedHelp, Slipped           []string
	Pupils                      []roster.Pupil
}

// pointView is a sentence with its detail and, for an exercise, where to show it.
type pointView struct{ Text, Detail, Whiteboard string }

func (v *teacherVisit) report() {
	days, err := strconv.Atoi(v.r.FormValue("days"))
	if err != nil || days < 1 || days > classroom.MostDays {
		days = progress.RecentDays
	}
	report, err := v.school.Report(v.class.ID, days)
	if v.failed(err) {
		return
	}
	page := struct {
		desk
		Summary, Absent string
		Periods         []tabView
		First, Rest     []topicView
	}{desk: v.desk("/report", v.root()+"/report"), Summary: report.Summary(v.Presenter), Absent: report.AbsentNote(v.Presenter)}
	for _, period := range reportPeriods {
		page.Periods = append(page.Periods, tabView{URL: v.root() + "/report?days=" + strconv.Itoa(period.days), Label: v.Text(period.label), Current: period.days == days})
	}
	for i := range report.Topics {
		view := v.topicView(i+1, &report.Topics[i], page.Labels)
		if i < topicsInFull {
			page.First = append(page.First, view)
		} else {
			page.Rest = append(page.Rest, view)
		}
	}
	v.show("teacher-report.html", page)
}

func (v *teacherVisit) topicView(number int, t *classroom.Topic, labels classroom.Labels) topicView {
	view := topicView{
		Number: number, ID: t.Lesson.ID, Title: v.Authored(t.Lesson.Title), Root: v.root(), Whiteboard: pages.LessonPath(pages.OnWhiteboard.Home, t.Lesson),
		NeedHelp: labels.Of(t.NeedHelp), Slipped: labels.Of(t.Slipped), Pupils: t.Pupils(),
	}
	for _, point := range t.Points {
		view.Points = append(view.Points, pointView{Text: v.Point(point.Point), Detail: point.Tally(v.Presenter)})
	}
	for _, h := range t.Hurdles {
		hurdle := pointView{Text: h.Title(v.Presenter), Detail: labels.List(h.Pupils)}
		if h.Steps[0] > 0 {
			hurdle.Whiteboard = view.Whiteboard + "?at=" + strconv.Itoa(h.Steps[0])
		}
		view.Hurdles = append(view.Hurdles, hurdle)
	}
	return view
}
