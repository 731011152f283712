package server

import (
	"slices"
	"strconv"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
)

func (v *tournamentVisit) settings() {
	event, where := v.event, venueOf(v.event)
	fields := v.editedFields(map[string]string{
		"name": event.Name, "rounds": strconv.Itoa(event.Planned), "minutes": strconv.Itoa(int(event.Timer.Length / time.Minute)),
		"system": string(event.System), "venue": string(where.Venue), "tablet-boards": where.Boards, "clock": pages.ClockName(event.Clock),
	})
	v.show("teacher-tournament-settings.html", struct {
		tournamentDesk
		Fields  map[string]editedField
		Systems []systemChoice
		Venue   venueChoice
		Clocks  *sheetMenu
	}{
		v.eventDesk("/settings", v.path("/settings")), fields, v.systemChoices(scorebook.System(fields["system"].Value)),
		venueChoice{venue(fields["venue"].Value), fields["tablet-boards"].Value}, v.clockMenu(fields["clock"].Value),
	})
}

func (v *tournamentVisit) changeSettings() {
	settings := v.postedSettings()
	if v.problem == "" && v.took(v.director.Set(v.event.ID, settings)) {
		v.tell(v.Text("organiser.saved"))
	}
	v.goOn(v.path("/settings"), v.settings)
}

func (v *tournamentVisit) postedSettings() tournament.Settings {
	settings := tournament.Settings{Name: v.edited("name")}
	if v.edited("rounds") != nil {
		settings.Rounds = new(v.postedRounds())
	}
	if v.edited("minutes") != nil {
		settings.Minutes = new(v.postedNumber("minutes"))
	}
	if system := v.edited("system"); system != nil {
		settings.System = new(scorebook.System(*system))
	}
	if v.edited("venue") != nil || v.edited("tablet-boards") != nil {
		settings.Tablets = new(v.postedTablets())
	}
	if v.edited("clock") != nil {
		settings.Clock = v.postedClock()
	}
	return settings
}

// clocksOnOffer includes one that only the terminal could have set.
func (v *tournamentVisit) clocksOnOffer() []game.TimeControl {
	if slices.Contains(study.Clocks, v.event.Clock) {
		return study.Clocks
	}
	return append(slices.Clone(study.Clocks), v.event.Clock)
}

func (v *tournamentVisit) clockMenu(chosen string) *sheetMenu {
	menu := v.sheetMenu(nil, "clock", "organiser.settings.clock", chosen)
	for _, clock := range v.clocksOnOffer() {
		menu.add(pages.ClockName(clock), v.ClockLabel(clock))
	}
	return menu
}

func (v *tournamentVisit) postedClock() *game.TimeControl {
	for _, clock := range v.clocksOnOffer() {
		if pages.ClockName(clock) == v.r.PostFormValue("clock") {
			return &clock
		}
	}
	v.problem = v.Text("tournament.error.stale")
	return nil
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
