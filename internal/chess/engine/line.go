package engine

import (
	"math"
	"slices"

	"ficheall/rules"
)

// Score is a position's worth to one side, in centipawns unless a mate is forced.
type Score int

// MateIn returns the moves to a forced mate: positive if this side gives it, and
// negative if it is mated.
func (s Score) MateIn() (moves int, forced bool) {
	switch {
	case s > decided:
		return int(win-s+1) / 2, true
	case s < -decided:
		return -int(win+s) / 2, true
	}
	return 0, false
}

// Chance returns the side's chance of winning, from 0 to 100, on Lichess's curve.
func (s Score) Chance() float64 {
	const steepness = 0.00368208
	return 100 / (1 + math.Exp(-steepness*float64(s)))
}

// Line is best play as far as a search saw it, with its worth to the side that moves first.
type Line struct {
	Score Score
	// Moves has NoMove where a side on a teaching board has to pass.
	Moves []rules.Move
	// Depth is the plies searched in full. If it is 0 the search saw too little, and the rest means nothing.
	Depth int
}

// lineTable holds the best line from each ply of a search. A nil table records nothing.
type lineTable struct {
	moves   [maxPly + 2][maxPly + 2]rules.Move
	lengths [maxPly + 2]int
}

func (t *lineTable) clear(ply int) {
	if t != nil {
		t.lengths[ply] = 0
	}
}

// extend makes a ply's line a move, followed by the line that was just found after it.
func (t *lineTable) extend(ply int, m rules.Move) {
	if t != nil {
		t.moves[ply][0] = m
		t.lengths[ply] = 1 + copy(t.moves[ply][1:], t.moves[ply+1][:t.lengths[ply+1]])
	}
}

func (t *lineTable) whole() []rules.Move { return slices.Clone(t.moves[0][:t.lengths[0]]) }
