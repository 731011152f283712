package server

import (
	"net/http"
	"slices"
	"strconv"

	"ficheall/internal/school/hall"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/internal/ui/pages"
	"ficheall/locales"
	"ficheall/rules"
)

// roundPage is where results are entered.
type roundPage struct {
	tournamentDesk
	Round    *tournament.Round
	URL      string
	IsLatest bool
	Boards   []boardView
	Breaches []string
	Timer    timerView
	// WhyNot is why no round can follow a finished one, unless the tournament is over.
	WhyNot string
	// HasTabletGames is set while any is under way, and IsShut if the round needs tablets and they cannot join.
	HasTabletGames, IsShut bool
}

// boardView is one board of a round.
type boardView struct {
	tournament.Board
	URL string
	// Remark says how a result came about, or what the board waits for.
	Remark      string
	IsOnTablets bool
	// Buttons are White's win, the draw and Black's win.
	Buttons []resultButton
}

type resultButton struct {
	Result scorebook.Result
	// Kind is white, draw or black.
	Kind, Text, Label, Points string
	IsChosen                  bool
}

func (v *tournamentVisit) boardPath(round, board int) string {
	return v.roundPath(round) + "/board/" + strconv.Itoa(board)
}

func (v *tournamentVisit) boardView(board tournament.Board) boardView {
	view := boardView{
		Board: board, URL: v.boardPath(board.Round, board.Number), IsOnTablets: v.event.IsOnTablets(board),
		Buttons: []resultButton{
			v.winButton(board, rules.White, scorebook.WhiteWon),
			{Result: scorebook.Drawn, Kind: "draw", Text: scorebook.ForDraw.String(), Label: v.Text("organiser.round.draw"), IsChosen: board.Result() == scorebook.Drawn},
			v.winButton(board, rules.Black, scorebook.BlackWon),
		},
	}
	switch {
	case board.IsPlaying():
		view.Remark = v.Text("organiser.round.playing")
	case board.IsStopped():
		view.Remark = v.Text("organiser.round.stopped")
	case board.IsOpen() && view.IsOnTablets && v.server.usher.IsHeldUp(board):
		view.Remark = v.Text("organiser.round.held-up")
	case board.IsOpen() && view.IsOnTablets:
		view.Remark = v.Text("organiser.round.not-seated")
	case board.IsOpen() && v.event.Tablets.Has(board.Number):
		view.Remark = v.Text("organiser.round.no-card")
	case board.Result().IsForfeit(), board.Count.IsMade:
		view.Remark = v.event.ResultText(board)
	case !board.IsOpen() && board.Entered == scorebook.NoResult:
		view.Remark = v.Text("organiser.round.from-tablets")
	}
	return view
}

func (v *tournamentVisit) winButton(board tournament.Board, side rules.Color, win scorebook.Result) resultButton {
	player := board.Player(side)
	button := resultButton{Result: win, Kind: side.String(), Text: player.Name, Label: v.Say("organiser.round.won", locales.Args{Name: player.Name, Side: side})}
	if !board.IsOpen() {
		points := board.Result().FateOf(side).Points()
		button.Points, button.IsChosen = points.String(), points == scorebook.ForWin
	}
	return button
}

// addressedRound answers the request itself if the round is not there, as after it has been undone.
func (v *tournamentVisit) addressedRound() (*tournament.Round, bool) {
	round, err := v.event.Round(v.pathNumber("round"))
	switch {
	case err == nil:
	case v.problem != "":
		v.trouble(http.StatusUnprocessableEntity, v.problem)
	default:
		v.goToLatest()
	}
	return round, err == nil
}

func (v *tournamentVisit) roundPage() {
	if round, found := v.addressedRound(); found {
		v.showRound(round)
	}
}

func (v *tournamentVisit) showRound(round *tournament.Round) {
	address := v.roundPath(round.Number)
	page := roundPage{
		tournamentDesk: v.eventDesk("", address), Round: round, URL: address, IsLatest: round == v.event.Latest(),
		Breaches: v.event.Breaches(round), Timer: v.timerView(address), HasTabletGames: slices.ContainsFunc(round.Boards, tournament.Board.IsPlaying),
	}
	page.IsShut = page.IsLatest && slices.ContainsFunc(round.Boards, v.event.IsOnTablets) && !v.server.tabletsMayJoin()
	for _, board := range round.Boards {
		page.Boards = append(page.Boards, v.boardView(board))
	}
	if err := v.event.WhyNotPair(); err != nil && !v.event.IsOver() {
		page.WhyNot = tournament.Explain(v.Presenter, err)
	}
	if v.wantsPart() {
		v.showTournamentPart("teacher-tournament-round.html", page)
		return
	}
	v.show("teacher-tournament-round.html", page)
}

// showTournamentPart answers a script with the stage of a page, or with only the sentence that says why its form changed nothing.
func (v *tournamentVisit) showTournamentPart(file string, page any) {
	if v.problem != "" {
		v.refusePart()
		return
	}
	html, err := v.server.site.Renderer.Stage(v.Catalogue, file, page)
	v.send(http.StatusOK, html, err)
}

func (v *tournamentVisit) refusePart() {
	http.Error(v.w, pages.Plain(v.problem), http.StatusUnprocessableEntity)
}

// pair takes the round's number from the form, so that a second press pairs no second round.
func (v *tournamentVisit) pair() {
	switch {
	case v.took(v.director.Pair(v.event.ID, v.postedNumber("round"))):
		v.goToLatest()
	case len(v.event.Rounds) > 0:
		v.showRound(v.event.Latest())
	default:
		v.players()
	}
}

func (v *tournamentVisit) giveBye() {
	round := v.pathNumber("round")
	v.took(v.director.Put(v.event.ID, tournament.Chair{Round: round, Board: tournament.ByeBoard}, v.postedPlayer("player")))
	v.goOn(v.roundPath(round), v.roundPage)
}

func (v *tournamentVisit) askToUndo() {
	round, found := v.addressedRound()
	if !found {
		return
	}
	args := locales.Args{Number: round.Number, Total: resultsIn(round)}
	title := v.Say("organiser.undo.title", args)
	v.ask(question{Title: title, About: v.Say("organiser.undo.about", args), Yes: title, Seen: args.Total, Back: v.roundPath(round.Number)})
}

func resultsIn(round *tournament.Round) int { return len(round.Boards) - len(round.Open()) }

// undo asks again if more results would be lost than its question said.
func (v *tournamentVisit) undo() {
	round, found := v.addressedRound()
	switch {
	case !found:
	case !v.isSure():
		v.askToUndo()
	case resultsIn(round) > v.postedNumber("seen"):
		v.problem = v.Text("tournament.error.stale")
		v.askToUndo()
	case v.took(v.director.Undo(v.event.ID, round.Number, true)):
		v.goToLatest()
	default:
		v.askToUndo()
	}
}

func (v *tournamentVisit) askToRingBell() {
	if round, found := v.addressedRound(); found {
		v.ask(question{Title: v.Text("organiser.bell.title"), About: v.Text("organiser.bell.about"), Yes: v.Text("organiser.bell.do"), Back: v.roundPath(round.Number)})
	}
}

func (v *tournamentVisit) ringBell() {
	round, found := v.addressedRound()
	switch {
	case !found:
	case !v.isSure():
		v.askToRingBell()
	default:
		v.ringBellAt(round.Boards...)
		v.goOn(v.roundPath(round.Number), v.roundPage)
	}
}

func (v *tournamentVisit) ringBellAt(boards ...tournament.Board) {
	undecided, err := v.server.usher.Bell(boards...)
	if err != nil {
		v.problem = hall.Explain(v.Presenter, err)
	}
	for _, board := range undecided {
		v.tell(v.Say("organiser.bell.not-begun", locales.Args{Number: board.Number, List: v.List([]string{board.White.Name, board.Black.Name})}))
	}
	v.server.followTournaments()
}
