package server

import (
	"cmp"
	"net/http"
	"strconv"

	"ficheall/internal/chess/game"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/rules"
)

// boardPage has all that is done to one board less often than entering its result.
type boardPage struct {
	tournamentDesk
	Board       boardView
	Back        string
	IsLatest    bool
	Sides       []sideView
	WinningLead int
}

type sideView struct {
	Side   rules.Color
	Player *tournament.Player
	Pieces []countRow
	// Forfeit is the result if this side's player does not come.
	Forfeit scorebook.Result
}

// addressedBoard answers the request itself if the board is not there.
func (v *tournamentVisit) addressedBoard() (tournament.Board, bool) {
	round, found := v.addressedRound()
	if !found {
		return tournament.Board{}, false
	}
	board, found := round.Board(v.pathNumber("board"))
	if !found && v.problem != "" {
		v.showRound(round)
	} else if !found {
		v.refuse(http.StatusNotFound, "web.refused.not-found")
	}
	return board, found
}

func (v *tournamentVisit) boardPage() {
	board, found := v.addressedBoard()
	if !found {
		return
	}
	view := v.boardView(board)
	v.show("teacher-tournament-board.html", boardPage{
		tournamentDesk: v.eventDesk("", view.URL), Board: view, Back: v.boardInRound(), IsLatest: board.Round == len(v.event.Rounds), WinningLead: game.WinningLead,
		Sides: []sideView{
			{rules.White, board.White, v.countRows(rules.White), scorebook.BlackWonByForfeit},
			{rules.Black, board.Black, v.countRows(rules.Black), scorebook.WhiteWonByForfeit},
		},
	})
}

// postedBoard is the board in the address, with the two players whom the teacher saw at it.
func (v *tournamentVisit) postedBoard() tournament.BoardRef {
	// Nobody has the id -1, where 0 would stand for anyone.
	white, black := cmp.Or(v.postedPlayer("white"), -1), v.postedPlayer("black")
	return tournament.BoardRef{Round: v.pathNumber("round"), Number: v.pathNumber("board"), White: white, Black: black}
}

// boardInRound is the round's page, scrolled to the board in the address.
func (v *tournamentVisit) boardInRound() string {
	return v.roundPath(v.pathNumber("round")) + "#board-" + strconv.Itoa(v.pathNumber("board"))
}

func (v *tournamentVisit) enterResult() {
	if !v.r.PostForm.Has("result") {
		v.badRequest()
		return
	}
	v.took(v.director.SetResult(v.event.ID, v.postedBoard(), scorebook.Result(v.r.PostFormValue("result"))))
	switch {
	case !v.wantsPart():
		v.goOn(v.boardInRound(), v.roundPage)
	case v.problem != "":
		v.refusePart()
	default:
		v.roundPage()
	}
}

// unchangedBoard answers the request itself unless the board still has the players whom the teacher saw.
func (v *tournamentVisit) unchangedBoard() (tournament.Board, bool) {
	board, found := v.addressedBoard()
	if found && board.Ref() != v.postedBoard() {
		v.problem = v.Text("tournament.error.stale")
		v.boardPage()
		return board, false
	}
	return board, found
}

func (v *tournamentVisit) ringBellAtBoard() {
	if board, found := v.unchangedBoard(); found {
		v.ringBellAt(board)
		v.goOn(v.roundPath(board.Round), v.boardPage)
	}
}

func (v *tournamentVisit) seatByHand() {
	side, isSide := map[string]rules.Color{rules.White.String(): rules.White, rules.Black.String(): rules.Black}[v.r.PostFormValue("side")]
	if !isSide {
		v.badRequest()
		return
	}
	if board, found := v.unchangedBoard(); found {
		v.took(v.director.Put(v.event.ID, tournament.Chair{Round: board.Round, Board: board.Number, Side: side}, v.postedPlayer("player")))
		v.goOn(v.roundPath(board.Round), v.boardPage)
	}
}

func (v *tournamentVisit) moveBoard() {
	toTablets, err := strconv.ParseBool(v.r.PostFormValue("tablets"))
	if err != nil {
		v.badRequest()
		return
	}
	v.took(v.director.SetOnTablets(v.event.ID, v.postedBoard(), toTablets))
	v.goOn(v.boardInRound(), v.boardPage)
}
