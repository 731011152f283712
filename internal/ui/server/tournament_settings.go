package server

import (
	"slices"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
)

func (v *tournamentVisit) settings() {
	v.show("teacher-tournament-settings.html", struct {
		tournamentDesk
		Systems []systemChoice
		Venue   venueChoice
		Minutes int
		Clocks  *sheetMenu
	}{v.eventDesk("/settings", v.path("/settings")), v.systemChoices(v.event.System), venueOf(v.event), int(v.event.Timer.Length / time.Minute), v.clockMenu()})
}

// changeSetting takes a form with one setting, so that a page that is out of date puts no other back.
func (v *tournamentVisit) changeSetting() {
	switch id, form := v.event.ID, v.r.PostForm; {
	case form.Has("name"):
		v.took(v.director.Rename(id, form.Get("name")))
	case form.Has("rounds"):
		v.took(v.director.Set(id, tournament.Settings{Rounds: new(v.postedRounds())}))
	case form.Has("system"):
		v.took(v.director.Set(id, tournament.Settings{System: new(scorebook.System(form.Get("system")))}))
	case form.Has("minutes"):
		v.took(v.director.SetTimer(id, v.postedNumber("minutes")))
	case form.Has("venue"):
		v.changeVenue()
	case form.Has("clock"):
		v.changeClock()
	default:
		v.badRequest()
		return
	}
	if v.problem == "" {
		v.tell(v.Text("organiser.saved"))
	}
	v.goOn(v.path("/settings"), v.settings)
}

func (v *tournamentVisit) changeVenue() {
	tablets := v.postedTablets()
	if v.problem == "" {
		v.took(v.director.Set(v.event.ID, tournament.Settings{Tablets: &tablets}))
	}
}

// clocksOnOffer includes one that only the terminal could have set.
func (v *tournamentVisit) clocksOnOffer() []game.TimeControl {
	if slices.Contains(study.Clocks, v.event.Clock) {
		return study.Clocks
	}
	return append(slices.Clone(study.Clocks), v.event.Clock)
}

func (v *tournamentVisit) clockMenu() *sheetMenu {
	menu := v.sheetMenu(nil, "clock", "organiser.settings.clock", pages.ClockName(v.event.Clock))
	for _, clock := range v.clocksOnOffer() {
		menu.add(pages.ClockName(clock), v.ClockLabel(clock))
	}
	return menu
}

func (v *tournamentVisit) changeClock() {
	for _, clock := range v.clocksOnOffer() {
		if pages.ClockName(clock) == v.r.PostFormValue("clock") {
			v.took(v.director.Set(v.event.ID, tournament.Settings{Clock: &clock}))
			return
		}
	}
	v.problem = v.Text("tournament.error.stale")
}

func (v *tournamentVisit) askToDelete() {
	v.ask(question{
		Title: v.Text("organiser.delete.title"), About: v.Say("organiser.delete.about", locales.Args{Name: v.event.Name}),
		Yes: v.Text("teacher.erase.do"), Back: v.path("/settings"),
	})
}

func (v *tournamentVisit) deleteTournament() {
	if !v.isSure() {
		v.askToDelete()
		return
	}
	if err := v.director.Delete(v.event.ID); err != nil {
		v.problem = tournament.Explain(v.Presenter, err)
	}
	v.server.followTournaments()
	v.goOn(tournamentsPath+"?done=erased", v.askToDelete)
}
