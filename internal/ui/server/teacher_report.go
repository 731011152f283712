package server

import (
	"strconv"
	"strings"

	"ficheall/internal/school/classroom"
	"ficheall/internal/store/sqlite"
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

type placeView struct {
	stateView
	Name, Where, Gap string
	Done, Set        int
}

func (v *teacherVisit) live() {
	seats, err := v.school.Grid(v.class.ID)
	if v.failed(err) {
		return
	}
	page := struct {
		desk
		Places []placeView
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
	for _, seat := range seats {
		states[seat.State].Count++
		page.Places = append(page.Places, placeView{*states[seat.State], page.Labels[seat.ID], seat.Where(v.Presenter), seat.Gap.Say(v.Presenter), seat.Done, seat.Set})
		if seat.State == classroom.Stuck {
			stuck = append(stuck, page.Labels[seat.ID])
		}
	}
	if len(stuck) > 0 {
		page.Alert = v.Text("class.report.need-help") + " " + strings.Join(stuck, ", ")
	}
	v.showStage("teacher-live.html", page)
}

// topicsInFull is as many as a teacher can take up in one lesson.
const topicsInFull = 3

var reportPeriods = []struct {
	days  int
	label locales.ID
}{{1, "teacher.report.today"}, {classroom.UsualDays, "teacher.report.fortnight"}, {classroom.MostDays, "teacher.report.year"}}

type topicView struct {
	Number                      int
	ID, Title, Root, Whiteboard string
	Points                      []pointView
	Failures                    []pointView
	NeedHelp, Slipped           []string
	Pupils                      []sqlite.Pupil
}

// pointView is a sentence with its detail and, for an exercise, where to show it.
type pointView struct{ Text, Detail, Whiteboard string }

func (v *teacherVisit) report() {
	days, err := strconv.Atoi(v.r.FormValue("days"))
	if err != nil || days < 1 || days > classroom.MostDays {
		days = classroom.UsualDays
	}
	report, err := v.school.Report(v.class.ID, days)
	if v.failed(err) {
		return
	}
	page := struct {
		desk
		Summary     string
		Periods     []tabView
		First, Rest []topicView
	}{desk: v.desk("/report", v.root()+"/report"), Summary: report.Summary(v.Presenter)}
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
		Number: number, ID: t.Lesson.ID, Title: v.Authored(t.Lesson.Title), Root: v.root(), Whiteboard: lessonPath(onWhiteboard.Home, t.Lesson),
		NeedHelp: labels.Of(t.NeedHelp), Slipped: labels.Of(t.Slipped), Pupils: t.Pupils(),
	}
	for _, point := range t.Points {
		view.Points = append(view.Points, pointView{Text: point.Say(v.Presenter), Detail: point.Tally(v.Presenter)})
	}
	for _, f := range t.Failures {
		failure := pointView{Text: f.Title(v.Presenter), Detail: labels.List(f.Pupils)}
		if f.Step > 0 {
			failure.Whiteboard = view.Whiteboard + "?at=" + strconv.Itoa(f.Step)
		}
		view.Failures = append(view.Failures, failure)
	}
	return view
}
