package study

import (
	"time"

	"ficheall/internal/learn/present"
)

// Seats are those of [Game.Screen], for a front end that has only the clocks to draw again.
func (g *Game) Seats(p present.Presenter) []present.Seat {
	sitting := g.current()
	seats := p.Seats(sitting.Game(), sitting.Elapsed())
	if name := g.learner.Who().Name; name != "" {
		seats[sitting.kept.side].Name = name
	}
	return seats
}

// Tick ends and saves the game if a flag has fallen, and reports whether one has just now.
// A front end calls it before it draws a game, and when [Game.UntilFlag] has passed.
func (g *Game) Tick() bool {
	events := g.current().Tick()
	if events == nil {
		return false
	}
	g.events, g.resumed = events, false
	g.cheer = g.celebrateEnd()
	return true
}

// UntilFlag returns how soon a flag will fall if nobody moves, or false if none will.
func (g *Game) UntilFlag() (wait time.Duration, isTicking bool) { return g.current().UntilFlag() }

// Pause stops the clock while the board is out of sight, until [Game.Resume] or the next input.
func (g *Game) Pause() { g.current().Pause() }

// Resume lets the clock run.
func (g *Game) Resume() { g.current().Resume() }
