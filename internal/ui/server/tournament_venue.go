package server

import (
	"cmp"
	"strconv"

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
	return venueChoice{onBoth, strconv.Itoa(max(event.TabletBoards(), 1))}
}
