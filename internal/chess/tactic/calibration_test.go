package tactic

import (
	"flag"
	"math"
	"slices"
	"testing"

	"ficheall/internal/dev/bench/samples"
	"ficheall/internal/dev/testenv"
	"ficheall/puzzles"
)

var tuning = flag.Bool("tuning", false, "score themes on the rows that may be tuned on, in place of the held-out ones")

// childrensRating is the rating under which Lichess's puzzles are like those of the bank.
const childrensRating = 1500

func lichessLines(t *testing.T, heldOut bool) []samples.RatedLine {
	t.Helper()
	rows, err := samples.LichessLines(testenv.Data(t, samples.LichessFile))
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(rows, func(row samples.RatedLine) bool { return samples.HeldOut(row.ID) != heldOut })
}

// agreement counts the rows to which we, Lichess, and both give a theme.
type agreement struct{ ours, theirs, both float64 }

func (a agreement) precision() float64 { return a.both / a.ours }

func (a agreement) recall() float64 { return a.both / a.theirs }

func agreements(rows []samples.RatedLine, below int, describe func(*samples.RatedLine) Description) map[puzzles.Theme]agreement {
	counts := map[puzzles.Theme]agreement{}
	for i := range rows {
		row := &rows[i]
		if row.Rating >= below {
			continue
		}
		computed := describe(row).Themes
		for _, theme := range Themes() {
			ours, theirs := slices.Contains(computed, theme), slices.Contains(row.Tags, string(theme))
			a := counts[theme]
			counts[theme] = agreement{a.ours + oneIf(ours), a.theirs + oneIf(theirs), a.both + oneIf(ours && theirs)}
		}
	}
	return counts
}

func TestThemesAgreeWithLichess(t *testing.T) {
	rows := lichessLines(t, !*tuning)
	knowing := func(row *samples.RatedLine) Description { return DescribeAfter(&row.Earlier, row.Last, row.Line) }
	guessing := func(row *samples.RatedLine) Description { return Describe(&row.Position, row.Line) }
	all, easy := agreements(rows, math.MaxInt, knowing), agreements(rows, childrensRating, knowing)
	guessed := agreements(rows, math.MaxInt, guessing)[HangingPiece]
	t.Logf("%d rows; without the last move, %s has precision %.3f, recall %.3f", len(rows), HangingPiece, guessed.precision(), guessed.recall())
	for _, theme := range Themes() {
		if a, e := all[theme], easy[theme]; a.theirs > 0 {
			t.Logf("%-18s %4.0f tagged, precision %.3f, recall %.3f; rated under %d: %4.0f, %.3f, %.3f",
				theme, a.theirs, a.precision(), a.recall(), childrensRating, e.theirs, e.precision(), e.recall())
		}
	}
	for _, theme := range []puzzles.Theme{HangingPiece, Fork, Skewer} {
		if a := all[theme]; a.both <= 0.85*max(a.ours, a.theirs) {
			t.Errorf("%s: precision or recall is under 85%%", theme)
		}
	}
}

// band puts a rating in one of ten ranges, from "under 800" up.
func band(rating int) int { return min(max(rating-600, 0)/200, 9) }

// Few of the rows are easy, and children's puzzles are. So each band of ratings counts the same.
func TestDifficultyWeightsAreTheFit(t *testing.T) {
	rows, inBand := lichessLines(t, false), map[int]float64{}
	for _, row := range rows {
		inBand[band(row.Rating)]++
	}
	var measures [][]float64
	var ratings []float64
	for _, row := range rows {
		s, scale := newSolution(&row.Position, row.Line), 1/math.Sqrt(inBand[band(row.Rating)])
		var measured []float64
		for _, f := range features {
			measured = append(measured, scale*f.measure(s))
		}
		measures, ratings = append(measures, measured), append(ratings, scale*float64(row.Rating))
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
	rows := lichessLines(t, true)
	for _, group := range []struct {
		mostPlies int
		least     float64
	}{{3, 0.45}, {5, 0.5}, {math.MaxInt, 0.55}} {
		var ours, lengths, ratings []float64
		var miss float64
		for _, row := range rows {
			if len(row.Line) <= group.mostPlies {
				difficulty := float64(Describe(&row.Position, row.Line).Difficulty)
				ours, lengths, ratings = append(ours, difficulty), append(lengths, float64(len(row.Line))), append(ratings, float64(row.Rating))
				miss += math.Abs(difficulty - float64(row.Rating))
			}
		}
		got := samples.RankCorrelation(ours, ratings)
		t.Logf("up to %.0f plies: %d rows, rank correlation %.3f (by length alone %.3f), mean error %.0f",
			slices.Max(lengths), len(ours), got, samples.RankCorrelation(lengths, ratings), miss/float64(len(ours)))
		if math.IsNaN(got) || got < group.least {
			t.Errorf("rank correlation %.3f, want at least %.2f", got, group.least)
		}
	}
}
