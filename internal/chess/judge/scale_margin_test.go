package judge

import (
	"math"
	"testing"

	"ficheall/internal/chess/engine"
)

// Processors, and WebAssembly, differ in the last bits of an exponential. That must never tip a verdict.
func TestNoTwoScoresLieOnAThresholdOfChance(t *testing.T) {
	const farthest, margin = 30_000, 1e-10
	for _, threshold := range []float64{mistakeChance, blunderChance} {
		best := engine.Score(-farthest)
		for played := best; played <= farthest; played++ {
			for best < farthest && best.Chance()-played.Chance() < threshold {
				best++
			}
			for _, near := range []engine.Score{best - 1, best} {
				if math.Abs(near.Chance()-played.Chance()-threshold) < margin {
					t.Errorf("%d and %d are %v apart", near, played, threshold)
				}
			}
		}
	}
}
