package tournament

import (
	"io"
	"regexp"
	"slices"
	"strconv"

	"ficheall/internal/chess/game"
	"ficheall/internal/school/scorebook"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/rules"
)

// The tie-breaks are named after people, and so alike in both languages.
const (
	Buchholz        = "Buchholz"
	SonnebornBerger = "Sonneborn-Berger"
)

// WriteResults writes CSV with a row for each game and each bye. Each side's points have a column
// of their own, since a spreadsheet takes 1-0 or 1/2 for a date.
func (t *Tournament) WriteResults(w io.Writer) error {
	p := t.words
	ofSides := func(id locales.ID) []string {
		return []string{p.Say(id, locales.Args{Side: rules.White}), p.Say(id, locales.Args{Side: rules.Black})}
	}
	rows := [][]string{slices.Concat(
		[]string{p.Text("paper.round"), p.Text("paper.table")}, ofSides("paper.side"), ofSides("paper.column.points"),
		[]string{p.Text("paper.result")}, ofSides("paper.column.team"), ofSides("paper.column.count"),
	)}
	for _, round := range t.Rounds {
		number := strconv.Itoa(round.Number)
		for _, board := range round.Boards {
			var points, counted [2]string
			for _, side := range []rules.Color{rules.White, rules.Black} {
				points[side] = earned(board.Result().FateOf(side))
				if board.Count.IsMade {
					counted[side] = strconv.Itoa(board.Count.Points[side])
				}
			}
			rows = append(rows, []string{
				number, strconv.Itoa(board.Number), asText(board.White.Name), asText(board.Black.Name), points[rules.White], points[rules.Black],
				t.resultInWords(board), asText(board.White.Team), asText(board.Black.Team), counted[rules.White], counted[rules.Black],
			})
		}
		for _, bye := range round.Byes {
			rows = append(rows, []string{number, "", asText(bye.Name), "", earned(scorebook.HadBye), "", p.Text("paper.pairings.bye"), asText(bye.Team), "", "", ""})
		}
	}
	return textfile.WriteSheet(w, rows)
}

func (t *Tournament) resultInWords(board Board) string {
	p, result := t.words, board.Result()
	var words string
	switch result {
	case scorebook.NoResult:
		return p.Text("paper.column.unfinished")
	case scorebook.WhiteWon, scorebook.WhiteWonByForfeit:
		words = p.Say("paper.won", locales.Args{Side: rules.White})
	case scorebook.BlackWon, scorebook.BlackWonByForfeit:
		words = p.Say("paper.won", locales.Args{Side: rules.Black})
	case scorebook.Drawn:
		words = p.Text("paper.draw")
	case scorebook.BothForfeited:
		words = p.Text("paper.column.nobody-won")
	}
	switch {
	case result.IsForfeit():
		return p.Say("tournament.by-forfeit", locales.Args{Value: words})
	case board.IsCounted():
		return p.Say("paper.column.by-count", locales.Args{Value: words})
	}
	return words
}

// IsCounted is true if the result came from a count of the pieces, on a real board or on tablets.
func (b Board) IsCounted() bool {
	return b.Count.IsMade || b.Entered == scorebook.NoResult && b.Game.Result.Reason == game.PieceCount
}

// WriteStandings writes CSV with a row for each player, and their points in each round.
func (t *Tournament) WriteStandings(w io.Writer) error {
	p := t.words
	headings := []string{
		p.Text("paper.rank"), p.Text("sheet.name"), p.Text("paper.team"), p.Text("paper.points"), Buchholz, SonnebornBerger, p.Text("paper.column.team-points"),
	}
	for _, round := range t.Rounds {
		headings = append(headings, p.Text("paper.round")+" "+strconv.Itoa(round.Number))
	}
	teamPoints := map[string]string{}
	for _, total := range t.TeamTotals() {
		teamPoints[total.Team] = decimal(total.Points)
	}
	rows := [][]string{headings}
	for _, s := range t.Standings() {
		buchholz := ""
		if t.HasBuchholz() {
			buchholz = decimal(s.Buchholz)
		}
		row := []string{strconv.Itoa(s.Rank), asText(s.Name), asText(s.Team), decimal(s.Points), buchholz, decimal(s.SonnebornBerger), teamPoints[s.Team]}
		for _, outing := range s.Outings {
			row = append(row, earned(outing.Fate))
		}
		rows = append(rows, row)
	}
	return textfile.WriteSheet(w, rows)
}

// earned is empty for a round that was missed or is not finished.
func earned(fate scorebook.Fate) string {
	if fate == scorebook.Missed || fate == scorebook.Playing {
		return ""
	}
	return decimal(fate.Points())
}

func decimal(points scorebook.Points) string {
	return strconv.FormatFloat(float64(points), 'f', -1, 64)
}

// figures is a name, such as that of the class 5/6, which a spreadsheet would take for a date, a time or a number.
var figures = regexp.MustCompile(`^\d+( ?[-/.:eE] ?\d+)+$|^0\d+$`)

func asText(name string) string { return figures.ReplaceAllString(name, "'$0") }
