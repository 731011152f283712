package server

import (
	"slices"

	"ficheall/internal/school/tournament"
	"ficheall/internal/ui/pages"
	"ficheall/rules"
)

// roomPath, with a tournament's id after it, is its page for the whiteboard.
const roomPath = "/whiteboard/tournament/"

// roomPage is all that the children see of a tournament. It shows no result, and no
// standings unless the teacher has chosen to show them.
type roomPage struct {
	pages.Chrome
	Title, Progress, URL, Desk string
	// Timer is nil unless a round is under way.
	Timer *timerView
	Seats []seatView
	// Standings and Teams take the place of Seats.
	Standings []tournament.Standing
	Teams     []tournament.TeamTotal
	// OffersStandings is set while they may be shown, and Seats are.
	OffersStandings  bool
	HasBegun, IsOver bool
}

type seatView struct {
	tournament.Seat
	King        rules.Piece
	IsOnTablets bool
}

func (v *tournamentVisit) room() {
	event := v.event
	page := roomPage{
		Chrome: pages.OnWhiteboard, Title: event.Name, Progress: event.Progress(), URL: roomPath + idText(event.ID), Desk: v.path(""),
		HasBegun: len(event.Rounds) > 0, IsOver: event.IsOver(),
	}
	if event.IsUnderWay() {
		page.Timer = new(v.timerView(v.r.URL.RequestURI()))
	}
	mayShowStandings := event.StandingsShown && page.HasBegun
	if mayShowStandings && (!event.IsUnderWay() || v.r.URL.Query().Has("standings")) {
		page.Standings = slices.DeleteFunc(event.Standings(), func(s tournament.Standing) bool { return !s.HasTakenPart() })
		page.Teams = event.TeamTotals()
	} else if event.IsUnderWay() {
		page.Seats, page.OffersStandings = seatsOf(event), mayShowStandings
	}
	v.showStage("room.html", page)
}

func seatsOf(event *tournament.Tournament) (seats []seatView) {
	for _, seat := range event.Seats(event.Latest()) {
		seats = append(seats, seatView{seat, rules.NewPiece(seat.Side, rules.King), seat.Opponent != nil && event.IsOnTablets(seat.Board)})
	}
	return seats
}

// chooseForRoom goes straight to the only tournament that is not over.
func (v *tournamentVisit) chooseForRoom() {
	events, err := v.director.List()
	if v.failed(err) {
		return
	}
	running := slices.DeleteFunc(slices.Clone(events), (*tournament.Tournament).IsOver)
	if len(running) == 1 {
		v.redirect(roomPath + idText(running[0].ID))
		return
	}
	v.page("rooms.html", struct {
		pages.Chrome
		Events []*tournament.Tournament
	}{pages.OnWhiteboard, events})
}
