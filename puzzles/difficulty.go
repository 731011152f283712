package puzzles

import (
	"math"

	"ficheall/rules"
)

// The range of Lichess's puzzle ratings.
const (
	minDifficulty = 400
	maxDifficulty = 3000
)

// features make up the difficulty, as a weighted sum. The weights are a
// least-squares fit to Lichess's ratings: TestDifficultyWeightsAreTheFit prints it.
var features = []struct {
	name    string
	weight  int
	measure func(attack) float64
}{
	{"base", 278, func(attack) float64 { return 1 }},
	{"pieces on the board", 40, func(a attack) float64 { return math.Log2(float64(a[0].before.Occupied().Count())) }},
	{"quiet moves, by the pieces that might answer", 78, doublings(step.defendersLeftFree)},
	{"checks to choose from", 67, doublings(step.checks)},
	{"safe checks beside the key", 154, func(a attack) float64 { return doublings(step.otherSafeChecks)(a[:1]) }},
	{"material on offer elsewhere", 30, doublings(step.temptation)},
	{"defences", 49, doublings(func(s step) int { return s.after.CountMoves() })},
	{"material the key gives up", 52, func(a attack) float64 { return float64(a[0].offer()) }},
	{"pieces in the mating net", 85, func(a attack) float64 { return float64(a.mate().net().Count()) }},
	{"a check off the rank and file", 125, func(a attack) float64 { return float64(min(a.count(step.checksAslant), 1)) }},
}

func (a attack) difficulty() int {
	var rating float64
	for _, f := range features {
		// The conversion rules out a fused multiply-add, which only some processors have.
		rating += float64(float64(f.weight) * f.measure(a))
	}
	return min(max(int(math.Round(rating)), minDifficulty), maxDifficulty)
}

// doublings sums a count over the moves on a log scale: a second choice adds more
// work than a tenth.
func doublings(count func(step) int) func(attack) float64 {
	return func(a attack) (sum float64) {
		for _, s := range a {
			sum += math.Log2(float64(1 + count(s)))
		}
		return sum
	}
}

// defendersLeftFree counts the pieces to reckon with after a quiet move. Against a
// bare king there are none, and such a move is as easy to follow as a check.
func (s step) defendersLeftFree() int {
	if !s.isQuiet() {
		return 0
	}
	return s.defenders().Count() - 1
}

func (s step) checks() int { return len(s.before.AppendChecks(nil)) }

func (s step) otherSafeChecks() (n int) {
	for _, m := range s.before.AppendChecks(nil) {
		if next := s.before.Play(m); m != s.move && risk(&next, m.To()) == 0 && next.HasMove() {
			n++
		}
	}
	return n
}

// temptation is the most material that another move would win.
func (s step) temptation() (best int) {
	for _, m := range s.before.AppendCaptures(nil) {
		if m != s.move {
			next := s.before.Play(m)
			best = max(best, gain(s.before, m)-risk(&next, m.To()))
		}
	}
	return best
}

func (s step) offer() int { return max(risk(s.after, s.move.To())-gain(s.before, s.move), 0) }

// net is the pieces that attack the king or a square it might step to.
func (s step) net() (pieces rules.Bitboard) {
	for square := range (neighbours(s.king())&^s.defenders() | s.king().Bitboard()).All() {
		pieces |= s.after.Attackers(s.before.Turn(), square)
	}
	return pieces
}

func (s step) checksAslant() bool {
	return s.after.InCheck() && s.checker().File() != s.king().File() && s.checker().Rank() != s.king().Rank()
}
