package game

import "slices"

// Copy returns a game that can go on without changing this one. It is cheap, since a
// board that has been played on is never changed.
func (g *Game) Copy() *Game {
	return &Game{match: g.match, inputs: slices.Clip(g.inputs), now: g.now, earlier: slices.Clone(g.earlier)}
}

// Recast is [Game.Copy] with the players' names and the coach as they now are. No rule depends on either.
func (g *Game) Recast(names [2]string, coach bool) *Game {
	recast := g.Copy()
	recast.match.Coach = coach
	for side, name := range names {
		recast.match.Players[side].Name = name
	}
	return recast
}

// Inputs returns all that has been done. It must not be changed.
func (g *Game) Inputs() []Input { return g.inputs }
