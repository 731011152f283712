package server

import (
	"strconv"

	"ficheall/internal/school/tournament"
)

func (v *tournamentVisit) standings() {
	v.show("teacher-tournament-standings.html", v.eventDesk("/standings", v.path("/standings")))
}

func (v *tournamentVisit) showStandings() {
	shown, err := strconv.ParseBool(v.r.PostFormValue("shown"))
	if err != nil {
		v.badRequest()
		return
	}
	v.took(v.director.Set(v.event.ID, tournament.Settings{StandingsShown: &shown}))
	v.goOn(v.path("/standings"), v.standings)
}
