package tactic

import (
	"math"

	"ficheall/internal/chess/engine"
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
	measure func(solution) float64
}{
	{"base", -411, func(solution) float64 { return 1 }},
	{"moves to find", 425, func(s solution) float64 { return doublings(len(s) - 1) }},
	{"pieces on the board", 105, func(s solution) float64 { return doublings(s.key().before.Occupied().Count()) }},
	{"replies to the key", 48, func(s solution) float64 { return doublings(s.key().after.CountMoves()) }},
	{"other checks and captures", 193, func(s solution) float64 { return doublings(s.key().otherForcingMoves()) }},
	{"quiet moves", 256, func(s solution) float64 { return doublings(s.count(step.isQuiet)) }},
	{"moves that offer material", 164, func(s solution) float64 { return doublings(s.count(step.offers)) }},
	{"a key that goes backwards", 138, func(s solution) float64 { return oneIf(s.key().retreats()) }},
	{"a prize smaller than a queen", 45, func(s solution) float64 { return float64(engine.Value(rules.Queen) - s.prize()) }},
	{"no idea that beginners know", 76, func(s solution) float64 { return oneIf(!s.hasFamiliarIdea()) }},
	{"no knight's check", 136, func(s solution) float64 { return oneIf(s.key().mover() != rules.Knight || !s.key().after.InCheck()) }},
}

func (s solution) difficulty() int {
	var rating float64
	for _, f := range features {
		// The conversion rules out a fused multiply-add, which only some processors have.
		rating += float64(float64(f.weight) * f.measure(s))
	}
	return min(max(int(math.Round(rating)), minDifficulty), maxDifficulty)
}

// doublings puts a count on a log scale: a second choice adds more work than a tenth.
func doublings(count int) float64 { return math.Log2(float64(1 + count)) }

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func (s solution) count(holds func(step) bool) (n int) {
	for _, one := range s {
		if holds(one) {
			n++
		}
	}
	return n
}

// prize is the most that one move of the line takes, or that a defence saves.
func (s solution) prize() (most int) {
	if s.stopsMate() {
		return engine.Value(rules.Queen)
	}
	if s.savesPiece() {
		ignored := s.key().before.Pass()
		most = Takings(&ignored)
	}
	for _, one := range s {
		most = max(most, engine.Spoils(one.before, one.move))
	}
	return min(most, engine.Value(rules.Queen))
}

func (s solution) hasFamiliarIdea() bool {
	attacks := s.takesHangingPiece() || inTwoSteps(forks)(s) || inTwoSteps(skewers)(s) || s.discovers()
	return attacks || s.stopsMate() || s.savesPiece()
}

func (s step) otherForcingMoves() (n int) {
	for _, m := range s.before.AppendChecks(s.before.AppendCaptures(nil)) {
		if m != s.move {
			n++
		}
	}
	return n
}

func (s step) offers() bool { return engine.Exchange(s.before, s.move) < 0 }

func (s step) retreats() bool {
	advance := s.move.To().Rank() - s.move.From().Rank()
	if s.solver() == rules.Black {
		advance = -advance
	}
	return advance < 0
}
