package puzzles

import (
	"math"
	"slices"
	"testing"

	"ficheall/internal/dev/bench/samples"
	"ficheall/internal/dev/testenv"
)

// solvedSample is a Lichess mate with the prover's own line.
type solvedSample struct {
	samples.Rated
	attack attack
}

var solvedSampleCache []solvedSample

// solvedSamples returns Lichess's mates in one to four.
func solvedSamples(t *testing.T) []solvedSample {
	t.Helper()
	if solvedSampleCache != nil {
		return solvedSampleCache
	}
	rows, err := samples.LichessMates(testenv.Data(t, samples.LichessFile), 4)
	if err != nil {
		t.Fatal(err)
	}
	prover := NewProver()
	var solved []solvedSample
	for _, row := range rows {
		line, err := prover.Line(t.Context(), &row.Position, row.Mate)
		if err != nil || len(line) != 2*row.Mate-1 {
			t.Fatalf("%s, mate in %d: line %v, error %v", row.ID, row.Mate, line, err)
		}
		solved = append(solved, solvedSample{row, newAttack(&row.Position, line)})
	}
	solvedSampleCache = solved
	return solved
}

func TestThemesAgreeWithLichess(t *testing.T) {
	both, ours, theirs := map[Theme]float64{}, map[Theme]float64{}, map[Theme]float64{}
	for _, s := range solvedSamples(t) {
		for _, tag := range s.Tags {
			theirs[Theme(tag)]++
		}
		for _, theme := range s.attack.themes() {
			ours[theme]++
			if slices.Contains(s.Tags, string(theme)) {
				both[theme]++
			}
		}
	}
	for _, theme := range Themes() {
		if theirs[theme] > 0 {
			t.Logf("%-16s %5.0f tagged, precision %.3f, recall %.3f", theme, theirs[theme], both[theme]/ours[theme], both[theme]/theirs[theme])
		}
	}
	for _, theme := range []Theme{BackRankMate, SmotheredMate, DoubleCheck, Promotion, Sacrifice} {
		if both[theme] <= 0.9*max(ours[theme], theirs[theme]) {
			t.Errorf("%s: precision or recall is under 90%%", theme)
		}
	}
}

func TestDifficultyWeightsAreTheFit(t *testing.T) {
	var measures [][]float64
	var ratings []float64
	for _, s := range solvedSamples(t) {
		if samples.HeldOut(s.ID) {
			continue
		}
		var row []float64
		for _, f := range features {
			row = append(row, f.measure(s.attack))
		}
		measures, ratings = append(measures, row), append(ratings, float64(s.Rating))
	}
	t.Logf("fitted on %d rows", len(ratings))
	for i, fitted := range samples.LeastSquares(measures, ratings) {
		f := features[i]
		t.Logf("%q, %.0f", f.name, fitted)
		if math.Abs(fitted-float64(f.weight)) > 1 {
			t.Errorf("the weight of %s is %d, but the fit gives %.0f", f.name, f.weight, fitted)
		}
		if i > 0 && fitted < 0 {
			t.Errorf("%s makes a puzzle easier", f.name)
		}
	}
}

func TestDifficultyRanksHeldOutPuzzles(t *testing.T) {
	for _, group := range []struct{ from, to int }{{1, 3}, {1, 1}, {2, 2}, {3, 3}, {4, 4}} {
		var ours, lengths, ratings []float64
		var miss float64
		for _, s := range solvedSamples(t) {
			if samples.HeldOut(s.ID) && group.from <= s.Mate && s.Mate <= group.to {
				difficulty := float64(s.attack.difficulty())
				ours, lengths, ratings = append(ours, difficulty), append(lengths, float64(s.Mate)), append(ratings, float64(s.Rating))
				miss += math.Abs(difficulty - float64(s.Rating))
			}
		}
		got := samples.RankCorrelation(ours, ratings)
		t.Logf("mate in %d to %d: %d rows, rank correlation %.3f, mean error %.0f", group.from, group.to, len(ours), got, miss/float64(len(ours)))
		if group.from == group.to {
			continue
		}
		t.Logf("by length alone: %.3f", samples.RankCorrelation(lengths, ratings))
		if math.IsNaN(got) || got < 0.55 {
			t.Errorf("rank correlation %.3f, want at least 0.55", got)
		}
	}
}
