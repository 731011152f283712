package game

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/starrace"
	"ficheall/rules"
)

// The computer takes a draw when it cannot mate, is a piece down, or is level late in a game.
const (
	hopelessLead = -3
	lateMove     = 40
)

// leadNodes bounds the search for who is ahead.
const leadNodes = 200_000

// ComputersInput returns what the computer does now, or false if it has nothing to
// do. The caller gives the input its time, and then passes it to [Game.Do].
func (g *Game) ComputersInput(ctx context.Context) (Input, bool) {
	side, playing := g.match.Computer()
	switch {
	case !playing || g.now.result.IsOver():
		return Input{}, false
	case g.DrawIsOffered() && g.wouldAcceptDraw(ctx, side):
		return Input{By: side, Action: AcceptDraw}, true
	case g.DrawIsOffered():
		return Input{By: side, Action: DeclineDraw}, true
	case g.Turn() != side:
		return Input{}, false
	case g.CanClaim() && g.lead(ctx, side) < 0:
		return Input{By: side, Action: ClaimDraw}, true
	}
	return Input{By: side, Action: Move, Move: g.moveOf(ctx, g.match.Players[side].Computer)}, true
}

// moveOf plays a mini-game as the lessons do, at the opponent's level.
func (g *Game) moveOf(ctx context.Context, opponent engine.Opponent) rules.Move {
	switch g.match.Mini.Goal {
	case ReachFarSide:
		player := engine.AtStrength(opponent.Level(), g.match.Seed)
		player.Aim = engine.ToPromote
		return player.Move(ctx, g.now.board)
	case CollectStars:
		return starrace.AtStrength(opponent.Level()).Move(g.Race())
	}
	return opponent.Move(ctx, g.now.board, g.match.Seed)
}

func (g *Game) wouldAcceptDraw(ctx context.Context, side rules.Color) bool {
	if !g.CanAgreeDraw() {
		return false
	}
	if g.match.Mini.IsSet() {
		// Points do not say who is winning one, but no rule ends one that is going nowhere.
		return g.now.board.Position().MoveNumber() >= lateMove
	}
	if g.now.board.Position().CannotMate(side) {
		return true
	}
	lead := g.lead(ctx, side)
	return lead <= hopelessLead || lead <= 0 && g.now.board.Position().MoveNumber() >= lateMove
}

// lead is in points, once the captures on the board are played out, or as they stand
// if there are too many to play out.
func (g *Game) lead(ctx context.Context, side rules.Color) int {
	p := g.now.board.Position()
	counter := engine.NewCounter(ctx, leadNodes)
	gain := counter.Gain(p, 0)
	switch {
	case counter.GaveUp():
		gain = 0
	case p.Turn() != side:
		gain = -gain
	}
	return engine.Balance(p, side) + gain
}
