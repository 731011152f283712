package game

import (
	"time"

	"ficheall/rules"
)

// TimeControl is how long each person has. The zero TimeControl is no clock.
type TimeControl struct {
	// Base is for the whole game, and Increment is added after each move that was timed.
	Base, Increment time.Duration
}

// TimeControls are the few that menus offer, from the shortest.
var TimeControls = []TimeControl{
	{Base: 5 * time.Minute},
	{Base: 10 * time.Minute},
	{Base: 10 * time.Minute, Increment: 5 * time.Second},
	{Base: 15 * time.Minute},
}

// IsSet reports whether there is a clock.
func (c TimeControl) IsSet() bool { return c.Base > 0 }

// IsTimed reports whether a side plays against the clock. The computer never does, since
// its time would measure only the machine.
func (m Match) IsTimed(side rules.Color) bool {
	return m.Clock.IsSet() && !m.Players[side].IsComputer()
}

// Running returns the side whose clock is running, if either is. None runs until each
// side has moved, or while play waits for an answer about a draw.
func (g *Game) Running() (side rules.Color, isRunning bool) {
	isStopped := g.now.result.IsOver() || g.waitsForAnswer()
	return g.Turn(), g.match.IsTimed(g.Turn()) && g.HasBegun() && !isStopped
}

// HasBegun is true once each side has made a move.
func (g *Game) HasBegun() bool { return g.now.moved[rules.White] && g.now.moved[rules.Black] }

// TimeLeft is never negative. running is how long it is since the last input, as a [Stopwatch] has it.
func (g *Game) TimeLeft(side rules.Color, running time.Duration) time.Duration {
	left := g.now.left[side]
	if timed, isRunning := g.Running(); isRunning && timed == side {
		left -= max(running, 0)
	}
	return max(left, 0)
}

// isOutOfTime reports whether a flag has fallen, so long after the last input.
func (g *Game) isOutOfTime(running time.Duration) bool {
	side, isRunning := g.Running()
	return isRunning && g.TimeLeft(side, running) == 0
}

// charge takes an input's time from the clock that was running, whoever gave the input.
func (g *Game) charge(spent time.Duration) {
	g.now.left[g.Turn()] = g.TimeLeft(g.Turn(), spent)
}

func (g *Game) addIncrement() {
	if side, isRunning := g.Running(); isRunning {
		g.now.left[side] += g.match.Clock.Increment
	}
}
