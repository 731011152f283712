package server

import (
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"ficheall/internal/school/roster"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
)

// lastCreated lets a second press of the button find the tournament that the first made.
type lastCreated struct {
	mutex sync.Mutex
	form  string
	id    scorebook.ID
}

type classChoice struct {
	roster.Class
	Ticked bool
}

type systemChoice struct {
	System scorebook.System
	Label  string
	Chosen bool
}

func (v *tournamentVisit) systemChoices(chosen scorebook.System) (choices []systemChoice) {
	for _, system := range scorebook.Systems {
		choices = append(choices, systemChoice{system, tournament.SystemName(v.Presenter, system), system == chosen})
	}
	return choices
}

func (v *tournamentVisit) listTournaments() {
	events, err := v.director.List()
	if v.failed(err) {
		return
	}
	page := struct {
		desk
		Running, Finished []*tournament.Tournament
		Classes           []classChoice
		Systems           []systemChoice
		Venue             venueChoice
		// Form tells this copy of the form from any other.
		Form string
	}{desk: v.desk("", tournamentsPath), Systems: v.systemChoices(scorebook.System(v.r.PostFormValue("system"))), Venue: v.postedVenue(), Form: rand.Text()}
	for _, event := range events {
		if event.IsOver() {
			page.Finished = append(page.Finished, event)
		} else {
			page.Running = append(page.Running, event)
		}
	}
	ticked := v.tickedClasses()
	for _, class := range v.all {
		page.Classes = append(page.Classes, classChoice{class, slices.Contains(ticked, idText(class.ID))})
	}
	v.show("teacher-tournaments.html", page)
}

// tickedClasses are those of a form that was refused, or else the one that the teacher has come from.
func (v *tournamentVisit) tickedClasses() []string {
	switch {
	case v.problem != "", v.r.Form.Has("class"):
		return v.r.Form["class"]
	case len(v.all) == 1:
		return []string{idText(v.all[0].ID)}
	}
	return []string{v.cookie(classCookie)}
}

func (v *tournamentVisit) create() {
	last, form := &v.server.lastCreated, v.r.PostFormValue("form")
	last.mutex.Lock()
	defer last.mutex.Unlock()
	if form != "" && form == last.form {
		v.redirect(tournamentPath(last.id))
		return
	}
	event := v.postedDraft()
	list, reading := v.postedVisitors()
	if list.isBlank() && len(event.Classes) == 0 {
		v.problem = v.Text("organiser.new.nobody")
	}
	if v.problem != "" {
		v.listTournaments()
		return
	}
	var doubt error
	event.Visitors, doubt = tournament.VisitorsOf(reading)
	switch {
	case doubt != nil && !list.isBlank():
		list.event = &event
		v.redirect(v.server.visitorLists.add(list).path())
	case v.created(event, v.leftOut(reading)):
		last.form, last.id = form, v.event.ID
		v.goToLatest()
	default:
		v.listTournaments()
	}
}

// created makes a tournament, and reports whether that worked. The remarks are for its first page.
func (v *tournamentVisit) created(draft tournament.Draft, remarks []string) bool {
	event, err := v.createNamed(draft)
	return v.took(tournament.Change{Tournament: event, Notes: remarks}, err)
}

// postedDraft has no visitors yet.
func (v *tournamentVisit) postedDraft() tournament.Draft {
	draft := tournament.Draft{
		Name: v.r.PostFormValue("name"), System: scorebook.System(v.r.PostFormValue("system")), Rounds: v.postedRounds(), Tablets: v.postedTablets(),
	}
	for _, id := range v.r.PostForm["class"] {
		draft.Classes = append(draft.Classes, roster.ClassID(wholeNumber(id)))
	}
	if v.r.PostForm.Has("mixed") {
		draft.ClassTeams = new(false)
	}
	return draft
}

// postedRounds is 0, for the usual number, if the field is empty.
func (v *tournamentVisit) postedRounds() int {
	if v.r.PostFormValue("rounds") == "" {
		return 0
	}
	return v.postedNumber("rounds")
}

// createNamed gives a tournament with no name the usual one, numbered if that is taken.
func (v *tournamentVisit) createNamed(draft tournament.Draft) (*tournament.Tournament, error) {
	if strings.TrimSpace(draft.Name) != "" {
		return v.director.Create(draft)
	}
	usual := v.server.library.Catalogue(v.server.options.Language) // the children see it
	draft.Name = usual.Text("organiser.new.usual-name")
	for number := 2; ; number++ {
		event, err := v.director.Create(draft)
		if !errors.Is(err, scorebook.ErrNameTaken) {
			return event, err
		}
		draft.Name = usual.Text("organiser.new.usual-name") + " " + strconv.Itoa(number)
	}
}
