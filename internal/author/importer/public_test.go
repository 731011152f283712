package importer

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"ficheall/internal/dev/testenv"
	"ficheall/rules"
)

// TestWhoSolvesLichessPuzzles writes each tactic again as PGN, in the ways that authors do.
func TestWhoSolvesLichessPuzzles(t *testing.T) {
	data, err := os.ReadFile(testenv.Data(t, "lichess-puzzles.csv"))
	if err != nil {
		t.Fatal(err)
	}
	// Nothing says who solves in this form, so the most that can be promised is a note.
	const unmarked = "with no sign"
	type tally struct{ right, reported, wrong int }
	tallies := map[string]*tally{}
	for row, err := range readCSV(strings.NewReader(string(data)), moveReader{}) {
		if err != nil || row.readBoard(row) != nil {
			t.Fatal(row.line, err)
		}
		if row.claimed > 0 {
			continue
		}
		whole := annotate(row.position, row.moves)
		puzzle := whole.from(1).start()
		var words []string
		for _, m := range whole.moves() {
			words = append(words, m.String())
		}
		blunder, line := words[0], strings.Join(words[1:], " ")
		won := map[rules.Color]string{rules.White: "1-0", rules.Black: "0-1"}[puzzle.Turn()]
		before, after := fmt.Sprintf("[FEN %q] ", row.position.FEN()), fmt.Sprintf("[FEN %q] ", puzzle.FEN())
		entries := map[string]*entry{"CSV": row}
		for form, text := range map[string]string{
			"solver first": after + line, "with a result": before + blunder + " " + line + " " + won,
			"with a mark": before + blunder + "?? " + line, unmarked: before + blunder + " " + line,
		} {
			for e := range readPGN(strings.NewReader(text), moveReader{}) {
				entries[form] = e
			}
		}
		for form, e := range entries {
			if tallies[form] == nil {
				tallies[form] = &tally{}
			}
			switch s := e.solution(func(*rules.Position, rules.Move) bool { return false }); {
			case s.doubt != nil:
				tallies[form].reported++
			case s.position.FEN() == puzzle.FEN():
				tallies[form].right++
			default:
				tallies[form].wrong++
				if form != unmarked || len(s.omissions) == 0 {
					t.Errorf("%s, %s: the learner gets the wrong side", row.id, form)
				}
			}
		}
	}
	for form, got := range tallies {
		t.Logf("%s: %+v", form, *got)
		if form != unmarked && got.reported > got.right/10 || form == "CSV" && got.reported > 0 {
			t.Errorf("%s: too many are refused", form)
		}
	}
}
