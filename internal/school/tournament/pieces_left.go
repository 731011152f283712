package tournament

import (
	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// PiecesLeft is how many of each kind one side has at the bell.
type PiecesLeft map[rules.Kind]int

// Points is what they are worth, for [Director.Count].
func (left PiecesLeft) Points() (points int) {
	for kind, number := range left {
		points += engine.Value(kind) * number
	}
	return points
}
