package server

import (
	"cmp"
	"strconv"
	"time"

	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
)

// venue is where a tournament's games are played, as a form has it.
type venue string

const (
	onBoards  venue = "boards"
	onTablets venue = "tablets"
	onBoth    venue = "both"
)

// usualTabletBoards is what the form suggests for some of each.
const usualTabletBoards = 4

// venueChoice is the state of the fields that choose a venue.
type venueChoice struct {
	Venue venue
	// Boards is how many are on tablets if some are.
	Boards string
}

func (v *tournamentVisit) postedVenue() venueChoice {
	return venueChoice{cmp.Or(venue(v.r.PostFormValue("venue")), onBoards), cmp.Or(v.r.PostFormValue("tablet-boards"), strconv.Itoa(usualTabletBoards))}
}

func (v *tournamentVisit) postedTablets() scorebook.Tablets {
	choice := v.postedVenue()
	switch boards := wholeNumber(choice.Boards); {
	case choice.Venue == onBoards:
		return scorebook.NoTablets
	case choice.Venue == onTablets:
		return scorebook.AllTablets
	case choice.Venue == onBoth && boards >= 1 && boards <= tournament.MostBoards:
		return scorebook.FirstTablets(boards)
	}
	v.problem = v.Say("organiser.venue.bad", locales.Args{Total: tournament.MostBoards})
	return scorebook.NoTablets
}

func venueOf(event *tournament.Tournament) venueChoice {
	switch event.Tablets {
	case scorebook.NoTablets:
		return venueChoice{onBoards, strconv.Itoa(usualTabletBoards)}
	case scorebook.AllTablets:
		return venueChoice{onTablets, strconv.Itoa(usualTabletBoards)}
	}
	boards := 0
	for number := 1; number <= len(event.Players)/2; number++ {
		if event.Tablets.Has(number) {
			boards++
		}
	}
	return venueChoice{onBoth, strconv.Itoa(max(boards, 1))}
}

func (v *tournamentVisit) settings() {
	v.show("teacher-tournament-settings.html", struct {
		tournamentDesk
		Systems []systemChoice
		Venue   venueChoice
		Minutes int
	}{v.eventDesk("/settings", v.path("/settings")), v.systemChoices(v.event.System), venueOf(v.event), int(v.event.Timer.Length / time.Minute)})
}

// changeSetting takes a form with one setting, so that a page that is out of date puts no other back.
func (v *tournamentVisit) changeSetting() {
	switch id, form := v.event.ID, v.r.PostForm; {
	case form.Has("name"):
		v.took(v.director.Rename(id, form.Get("name")))
	case form.Has("rounds"):
		v.took(v.director.SetRounds(id, v.postedRounds()))
	case form.Has("system"):
		v.took(v.director.SetSystem(id, scorebook.System(form.Get("system"))))
	case form.Has("minutes"):
		v.took(v.director.SetTimer(id, v.postedNumber("minutes")))
	case form.Has("venue"):
		v.changeVenue()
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
		v.took(v.director.SetTablets(v.event.ID, tablets))
	}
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

func (v *tournamentVisit) standings() {
	v.show("teacher-tournament-standings.html", v.eventDesk("/standings", v.path("/standings")))
}

func (v *tournamentVisit) showStandings() {
	shown, err := strconv.ParseBool(v.r.PostFormValue("shown"))
	if err != nil {
		v.badRequest()
		return
	}
	v.took(v.director.ShowStandings(v.event.ID, shown))
	v.goOn(v.path("/standings"), v.standings)
}
