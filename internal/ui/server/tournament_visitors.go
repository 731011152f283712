package server

import (
	"errors"
	"net/http"
	"strings"

	"ficheall/internal/school/classlist"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
)

// visitorsPath, with a draft's id after it, asks about a doubtful list of visitors.
const visitorsPath = "/teacher/visitors/"

// listing lets a list of visitors be read, and asked about, as a class list is.
func (v *tournamentVisit) listing() listVisit {
	return listVisit{v.teacherVisit, &v.server.visitorLists}
}

// postedVisitors returns an empty reading if the form has no list.
func (v *tournamentVisit) postedVisitors() (draft, *classlist.Reading) {
	list, err := v.listing().posted(roster.Class{})
	reading := &classlist.Reading{}
	if err == nil && !list.isBlank() {
		reading, err = classlist.ReadPlayers(list.data, classlist.Choices{})
	}
	if errors.Is(err, errBothLists) {
		v.problem = v.Text("teacher.list.both")
	} else if err != nil {
		v.problem = tournament.Explain(v.Presenter, err)
	}
	return list, reading
}

func (d draft) isBlank() bool { return d.pasted && strings.TrimSpace(string(d.data)) == "" }

// leftOut tells of each line that a teacher may have expected to be a player.
func (v *tournamentVisit) leftOut(reading *classlist.Reading) (remarks []string) {
	for _, row := range reading.Rows {
		if !row.IsPupil() && row.Out != classlist.Headings && row.Out != classlist.Unticked {
			remarks = append(remarks, v.Say("organiser.new.left-out", locales.Args{Number: row.Line, Name: row.Name, Cause: row.Out.Say(v.Catalogue)}))
		}
	}
	return remarks
}

// settleVisitors shows a doubtful list, and makes its tournament once the teacher has settled it.
func (v *tournamentVisit) settleVisitors() {
	lists := v.listing()
	lists.drafts.enrolling.Lock()
	defer lists.drafts.enrolling.Unlock()
	list, isWaiting := lists.draft()
	if !isWaiting {
		return
	}
	reading, isRead := lists.read(list, lists.edits())
	if !isRead {
		return
	}
	if v.r.Method != http.MethodPost {
		v.previewVisitors(list, reading)
		return
	}
	event := *list.event
	var err error
	event.Visitors, err = tournament.VisitorsOf(reading)
	if err != nil {
		v.problem = v.Text("teacher.preview.not-yet")
	} else if v.created(event, nil) {
		lists.drafts.finish(list.id, v.path(""))
		v.goToLatest()
		return
	}
	v.previewVisitors(list, reading)
}

func (v *tournamentVisit) previewVisitors(list draft, reading *classlist.Reading) {
	lists := v.listing()
	page := previewPage{desk: v.desk("", lists.addressOf(list, classlist.Topics, "", "")), Name: v.Text("organiser.new.visitors"), Back: tournamentsPath, IsOfVisitors: true}
	for _, row := range reading.Rows {
		page.Preview.Rows = append(page.Preview.Rows, classroom.PreviewRow{Row: row})
	}
	lists.showPreview(page, list, reading)
}
