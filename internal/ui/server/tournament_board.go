package server

import (
	"cmp"
	"net/http"
	"strconv"

	"ficheall/internal/chess/game"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
	"ficheall/rules"
)

// countedKinds are in the order of the form, each with the most that it offers.
var countedKinds = []struct {
	kind rules.Kind
	most int
}{{rules.Queen, 4}, {rules.Rook, 4}, {rules.Bishop, 4}, {rules.Knight, 4}, {rules.Pawn, 8}}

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

// countRow asks how many of one piece are left.
type countRow struct {
	Piece       rules.Piece
	Field, Name string
	Numbers     []int
}

func countField(side rules.Color, kind rules.Kind) string { return side.String() + "-" + kind.String() }

func (v *tournamentVisit) sideView(side rules.Color, player *tournament.Player, forfeit scorebook.Result) sideView {
	view := sideView{Side: side, Player: player, Forfeit: forfeit}
	for _, counted := range countedKinds {
		row := countRow{Piece: rules.NewPiece(side, counted.kind), Field: countField(side, counted.kind)}
		row.Name = v.Say("organiser.count.piece", locales.Args{Piece: locales.Placed{Piece: row.Piece}})
		for number := range counted.most + 1 {
			row.Numbers = append(row.Numbers, number)
		}
		view.Pieces = append(view.Pieces, row)
	}
	return view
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
		Sides: []sideView{v.sideView(rules.White, board.White, scorebook.BlackWonByForfeit), v.sideView(rules.Black, board.Black, scorebook.WhiteWonByForfeit)},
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

func (v *tournamentVisit) countPieces() {
	var points [2]int
	for _, side := range []rules.Color{rules.White, rules.Black} {
		left := tournament.PiecesLeft{}
		for _, counted := range countedKinds {
			left[counted.kind] = v.postedNumber(countField(side, counted.kind))
			if left[counted.kind] < 0 || left[counted.kind] > counted.most {
				v.badRequest()
				return
			}
		}
		points[side] = left.Points()
	}
	v.took(v.director.Count(v.event.ID, v.postedBoard(), points[rules.White], points[rules.Black]))
	v.goOn(v.boardInRound(), v.boardPage)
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
		v.goOn(v.boardInRound(), v.boardPage)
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
