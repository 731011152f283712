package importer

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"ficheall/internal/dev/testenv"
	"ficheall/rules"
)

// Nothing says who solves in this form, so most of its games must be refused.
const unmarked = "with no sign"

// Only one in so many of the lines that need a search gets it, to keep the test quick.
const searchEvery = 10

// retold writes one of Lichess's rows again as PGN, in the ways that authors do.
func retold(row *entry, puzzle *rules.Position) map[string]string {
	var words []string
	for _, m := range row.moves {
		words = append(words, m.Move.String())
	}
	blunder, line := fmt.Sprintf("[FEN %q] %s", row.position.FEN(), words[0]), " "+strings.Join(words[1:], " ")
	won := map[rules.Color]string{rules.White: " 1-0", rules.Black: " 0-1"}[puzzle.Turn()]
	return map[string]string{
		"solver first": fmt.Sprintf("[FEN %q]", puzzle.FEN()) + line, "with a result": blunder + line + won,
		"with a mark": blunder + "??" + line, unmarked: blunder + line,
	}
}

func TestWhoSolvesLichessTactics(t *testing.T) {
	data, err := os.ReadFile(testenv.Data(t, "lichess-puzzles.csv"))
	if err != nil {
		t.Fatal(err)
	}
	noMate := func(*rules.Position, rules.Move) bool { return false }
	right, reported := map[string]int{}, map[string]int{}
	unsigned, misled := 0, 0
	for _, row := range entriesOf(t, readCSV, string(data)) {
		if row.claimed > 0 {
			continue
		}
		if row.readBoard(row) != nil || row.solution(noMate).doubt != nil {
			t.Fatalf("%s is refused", row.id)
		}
		puzzle := row.position.Play(row.moves[0].Move)
		for form, text := range retold(row, &puzzle) {
			s := entriesOf(t, readPGN, text)[0].solution(noMate)
			if s.unsigned != nil {
				unsigned++
				if unsigned%searchEvery != 0 {
					continue
				}
			}
			s.checkSolver(t.Context())
			switch {
			case s.doubt != nil:
				reported[form]++
			case s.position.FEN() == puzzle.FEN():
				right[form]++
			case s.unsigned != nil:
				misled++
			default:
				t.Errorf("%s, %s: the learner gets the wrong side", row.id, form)
			}
		}
	}
	t.Logf("right: %v; reported: %v", right, reported)
	// A count of material cannot see through every sacrifice.
	if searched := unsigned / searchEvery; misled > searched/100 {
		t.Errorf("%d of the %d lines that were searched give the learner the wrong side", misled, searched)
	}
	for form, count := range reported {
		if form != unmarked && count > right[form]/10 {
			t.Errorf("%s: %d are refused", form, count)
		}
	}
}
