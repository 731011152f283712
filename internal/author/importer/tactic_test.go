package importer

import (
	"slices"
	"testing"

	"ficheall/puzzles"
)

func TestALineThatLosesIsSkipped(t *testing.T) {
	wantGames(t, afterBlunder, map[string]string{"1. Nd6": "1:losing-line", "1. Nf6+ Kf7 2. Ne8": "1:losing-line"})
	// The fork works only because Black does not take the knight.
	wantGames(t, "6k1/3r2p1/7p/p7/P3N3/6P1/7K/8 w - -", map[string]string{"1. Nf6+ Kf7 2. Nxd7": "1:losing-line"})
}

func TestAnotherSolutionIsKeptUnlessItIsPoorer(t *testing.T) {
	const main = "a-1[f8f6 d4c4 f6a1]"
	wantGames(t, twoSkewers, map[string]string{
		"1... Qf6+ (1... Qh8+ 2. Ke4 Qxa1) 2. Kc4 Qxa1":            main + " or[f8h8 d4e4 h8a1]",
		"1... Qf6+ (1... Qc5+! 2. Ke4 Qe7+) 2. Kc4 Qxa1":           main + " 1:other-solution",
		"1... Qf6+ (1... Qd8+ 2. Ke3 Qf6 3. Ke2 Qxa1) 2. Kc4 Qxa1": main + " 1:other-solution",
	})
	wantOutlines(t, "a.epd", map[string]string{twoSkewers + " bm Qf6+ Qc5+;": "a-1[f8f6] 1:other-solution"})
}

func TestATacticGetsOnlyTheThemesAndDifficultyThatItLacks(t *testing.T) {
	const line = "1. Nf6+ Kf7 2. Nxd7"
	bare := mustImport(t, game(afterBlunder, line), Options{Filter: Filter{Themes: []puzzles.Theme{"fork"}, MaxRating: 1500}})
	if len(bare.puzzles) != 1 || bare.puzzles[0].Difficulty < 400 {
		t.Errorf("got %+v", bare.puzzles)
	}
	tagged := mustImport(t, `[Themes "short"][Rating "2000"]`+game(afterBlunder, line), Options{}).puzzles[0]
	if !slices.Equal(tagged.Themes, []puzzles.Theme{"short"}) || tagged.Difficulty != 2000 {
		t.Errorf("got %v and %d", tagged.Themes, tagged.Difficulty)
	}
}
