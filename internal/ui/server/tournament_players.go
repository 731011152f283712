package server

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/internal/ui/pages"
)

// playersPage is where the teacher ticks who is here, and adds anyone who is missing.
type playersPage struct {
	tournamentDesk
	System string
	// Teams has one with no name for the players who are in none.
	Teams     []teamView
	Outsiders []outsiders
	// AsksOfNamesake offers to add a visitor whose name another player has.
	AsksOfNamesake bool
}

type teamView struct {
	Name    string
	Players []*tournament.Player
}

// outsiders are the pupils of one class who are not in the tournament.
type outsiders struct {
	Class  string
	Pupils []profile.Profile
}

func (v *tournamentVisit) players() { v.showPlayers(false) }

func (v *tournamentVisit) showPlayers(asksOfNamesake bool) {
	others, err := v.outsiders()
	if v.failed(err) {
		return
	}
	v.show("teacher-tournament-players.html", playersPage{
		v.eventDesk("/players", v.path("/players")), tournament.SystemName(v.Presenter, v.event.System), teamsOf(v.event), others, asksOfNamesake,
	})
}

func teamsOf(event *tournament.Tournament) (teams []teamView) {
	for _, player := range event.Players {
		if player.IsErased() {
			continue
		}
		at := slices.IndexFunc(teams, func(team teamView) bool { return team.Name == player.Team })
		if at < 0 {
			at, teams = len(teams), append(teams, teamView{Name: player.Team})
		}
		teams[at].Players = append(teams[at].Players, player)
	}
	slices.SortFunc(teams, func(a, b teamView) int { return strings.Compare(a.Name, b.Name) })
	return teams
}

func (v *tournamentVisit) outsiders() (all []outsiders, err error) {
	for _, class := range v.all {
		pupils, err := v.store.Pupils(class.ID)
		if err != nil {
			return nil, err
		}
		group, labels := outsiders{Class: class.Name}, classroom.LabelsOf(v.Presenter, pupils)
		for _, pupil := range pupils {
			if !slices.ContainsFunc(v.event.Players, func(p *tournament.Player) bool { return p.Learner == pupil.ID }) {
				group.Pupils = append(group.Pupils, profile.Profile{ID: pupil.ID, Name: labels[pupil.ID]})
			}
		}
		if len(group.Pupils) > 0 {
			all = append(all, group)
		}
	}
	return all, nil
}

// takeRoll does all that the page's one form asks, so that no tick is lost by adding a player.
func (v *tournamentVisit) takeRoll() {
	pairsFirstRound := v.r.PostForm.Has("pair")
	if pairsFirstRound && len(v.event.Rounds) > 0 {
		v.goToLatest() // a second press
		return
	}
	mark := v.director.Mark
	if v.r.PostForm.Has("waits") {
		mark = v.director.MarkForNextRound
	}
	if !v.took(mark(v.event.ID, v.postedMarks())) {
		v.players()
		return
	}
	if err := v.addNewcomers(); err != nil {
		v.showPlayers(errors.Is(err, tournament.ErrNamesake))
		return
	}
	v.joinSiblings()
	if v.problem == "" && pairsFirstRound {
		v.took(v.director.Pair(v.event.ID, 1))
	}
	if v.problem != "" {
		v.players()
		return
	}
	v.redirect(v.afterRoll())
}

// afterRoll is the link that the teacher pressed, if that is what sent the form.
func (v *tournamentVisit) afterRoll() string {
	switch form := v.r.PostForm; {
	case form.Has("stay"):
		return v.path("/players")
	case form.Get("then") != "" && !form.Has("pair"):
		return pages.OwnPath(form.Get("then"))
	case len(v.event.Rounds) == 0:
		v.tell(v.Text("organiser.saved"))
	}
	return v.latestPath()
}

// postedMarks has only the ticks that the teacher changed, so that a page that is out of date puts nobody back.
func (v *tournamentVisit) postedMarks() tournament.Marks {
	marks, ticked := tournament.Marks{}, v.r.PostForm["here"]
	for _, id := range v.r.PostForm["was-here"] {
		if !slices.Contains(ticked, id) {
			marks[scorebook.EntrantID(wholeNumber(id))] = scorebook.Absent
		}
	}
	for _, id := range ticked {
		if !slices.Contains(v.r.PostForm["was-here"], id) {
			marks[scorebook.EntrantID(wholeNumber(id))] = scorebook.Here
		}
	}
	return marks
}

// addNewcomers adds the visitor who was typed and the pupil who was chosen, if there are any.
func (v *tournamentVisit) addNewcomers() error {
	form := v.r.PostForm
	var newcomers []tournament.Newcomer
	if strings.TrimSpace(form.Get("visitor")) != "" {
		newcomers = append(newcomers, tournament.Newcomer{Name: form.Get("visitor"), IsNamesake: form.Has("namesake")})
	}
	if form.Get("pupil") != "" {
		newcomers = append(newcomers, tournament.Newcomer{Pupil: profile.ID(v.postedNumber("pupil"))})
	}
	for _, newcomer := range newcomers {
		newcomer.Team, newcomer.Waits = form.Get("team"), form.Has("waits")
		change, err := v.director.Add(v.event.ID, newcomer)
		if !v.took(change, err) {
			return err
		}
		v.tell(v.Text("organiser.players.added"))
	}
	return nil
}

func (v *tournamentVisit) joinSiblings() {
	var siblings []scorebook.EntrantID
	for _, id := range v.r.PostForm["sibling"] {
		if id != "" {
			siblings = append(siblings, scorebook.EntrantID(wholeNumber(id)))
		}
	}
	if len(siblings) > 0 && v.took(v.director.KeepApart(v.event.ID, siblings...)) {
		v.tell(v.Text("organiser.players.joined"))
	}
}

// addressedPlayer answers the request itself if the tournament has no such player.
func (v *tournamentVisit) addressedPlayer() (*tournament.Player, bool) {
	player := v.event.Player(scorebook.EntrantID(v.pathNumber("player")))
	if player == nil || player.IsErased() {
		v.refuse(http.StatusNotFound, "tournament.error.no-player")
		return nil, false
	}
	return player, true
}

func (v *tournamentVisit) playerPage() {
	player, found := v.addressedPlayer()
	if !found {
		return
	}
	page := struct {
		tournamentDesk
		Player     *tournament.Player
		Attendance string
		Family     []*tournament.Player
		Fields     map[string]editedField
	}{tournamentDesk: v.eventDesk("/players", v.r.URL.Path), Player: player, Attendance: tournament.AttendanceName(v.Presenter, player.Attendance)}
	page.Fields = v.editedFields(map[string]string{"name": player.GivenName, "team": player.Team})
	for _, family := range v.event.Families() {
		if slices.Contains(family, player) {
			page.Family = family
		}
	}
	v.show("teacher-tournament-player.html", page)
}

func (v *tournamentVisit) changePlayer() {
	player, found := v.addressedPlayer()
	if !found {
		return
	}
	switch {
	case !v.r.PostForm.Has("erase"):
		v.took(v.director.Amend(v.event.ID, player.ID, v.postedAmendment()))
	case v.isSure():
		v.took(v.director.Erase(v.event.ID, player.ID))
	default:
		v.problem = v.Text("teacher.erase.not-sure")
	}
	if v.problem == "" {
		v.tell(v.Text("organiser.saved"))
	}
	v.goOn(v.path("/players"), v.playerPage)
}

func (v *tournamentVisit) postedAmendment() tournament.Amendment {
	changes := tournament.Amendment{Name: v.edited("name"), Team: v.edited("team"), LeavesFamily: v.r.PostForm.Has("no-family")}
	if attendance := v.edited("attendance"); attendance != nil {
		changes.Attendance = new(scorebook.Attendance(*attendance))
	}
	return changes
}
