package sheet

import (
	"strings"
	"testing"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

// These were dealt by a release that had no tactics.
func TestASeedStillDealsTheSameMates(t *testing.T) {
	for want, selection := range map[string]Selection{
		"m1-0980 m2-0742 m2-0301 m1-0908 m1-0876 m3-0084": {Difficulty: Easy, Seed: 5},
		"m1-0563 m1-0893 m3-0442 m3-0513 m3-0899 m4-0055": {Filter: library.Filter{Theme: puzzles.Promotion}, Seed: 7},
		"m2-0682 m3-0861 m2-0755 m4-0184 m3-0320 m3-0657": {Filter: library.Filter{Theme: puzzles.Sacrifice}, Seed: 3},
		"m2-0371 m2-0114 m2-0141 m2-0080 m2-0564 m2-0908": {Filter: library.Filter{Kind: puzzlekind.MateIn(2)}, Seed: 9},
	} {
		selection.Count = PerPage
		var ids []string
		for _, puzzle := range prepare(t, library.New(), Order{Puzzles: &selection}).dealt[0].puzzles {
			ids = append(ids, puzzle.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%+v deals %s, want %s", selection, got, want)
		}
	}
}

func TestATacticOnPaperAsksForWhatItIsAbout(t *testing.T) {
	for theme, goal := range map[puzzles.Theme]string{
		tactic.Fork: "Win as many points as you can", tactic.StopMate: "Find the best way to stop checkmate", tactic.SavePiece: "Keep your pieces safe",
	} {
		selection := &Selection{Filter: library.Filter{Theme: theme}, Count: 2, Seed: 1}
		job := prepare(t, library.New(), Order{Language: locales.English, Letters: rules.EnglishLetters, Puzzles: selection})
		sheet, key := pages(t, job.Sheets)[0], pages(t, job.Key)[0]
		mustHave(t, sheet, job.voices[0].ThemeName(theme))
		if strings.Count(sheet, goal) < selection.Count {
			t.Errorf("a sheet on %s does not ask %q of each puzzle:\n%s", theme, goal, sheet)
		}
		for _, puzzle := range job.dealt[0].puzzles {
			right := exercise.ForPuzzle(puzzle, rules.Notation{}).RightAnswers(t.Context())
			if len(right) != 1+len(puzzle.Also) {
				t.Errorf("%s records %v and %v, and the screen accepts %v", puzzle.ID, puzzle.Line, puzzle.Also, right)
			}
			for _, in := range right {
				mustHave(t, key, puzzle.ID, puzzle.Position.SAN(in.Move, rules.EnglishLetters))
			}
		}
	}
}
