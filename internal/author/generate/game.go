package generate

import (
	"context"
	"math/rand/v2"
	"strings"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

const (
	longestGame = 130 // plies
	resignAt    = 12  // points
	// aimless is how many plies without a capture or a pawn move end a game.
	aimless = 20
)

// openings start games the way people do, which a shallow search would not.
var openings = []string{
	"e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6 e1g1 e8g8",
	"e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 d2d3 f8e7 e1g1 e8g8",
	"e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7",
	"e2e4 e7e5 g1f3 b8c6 d2d4 e5d4 f3d4 g8f6 b1c3 f8b4",
	"e2e4 e7e5 g1f3 d7d6 d2d4 e5d4 f3d4 g8f6 b1c3 f8e7",
	"e2e4 e7e5 g1f3 g8f6 f3e5 d7d6 e5f3 f6e4 d2d4 d6d5",
	"e2e4 e7e5 f2f4 e5f4 g1f3 d7d5 e4d5 g8f6",
	"e2e4 e7e5 b1c3 g8f6 f1c4 b8c6 d2d3 f8c5",
	"e2e4 e7e5 d2d4 e5d4 c2c3 d4c3 b1c3 b8c6 f1c4",
	"e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 a7a6",
	"e2e4 c7c5 g1f3 b8c6 d2d4 c5d4 f3d4 g7g6 b1c3 f8g7",
	"e2e4 c7c5 c2c3 d7d5 e4d5 d8d5 d2d4 e7e6",
	"e2e4 e7e6 d2d4 d7d5 e4e5 c7c5 c2c3 b8c6",
	"e2e4 e7e6 d2d4 d7d5 e4d5 e6d5 g1f3 g8f6 f1d3 f8d6 e1g1 e8g8",
	"e2e4 c7c6 d2d4 d7d5 b1c3 d5e4 c3e4 c8f5 e4g3 f5g6",
	"e2e4 d7d5 e4d5 d8d5 b1c3 d5a5 d2d4 c7c6",
	"e2e4 d7d6 d2d4 g8f6 b1c3 g7g6 c1e3 f8g7 d1d2 e8g8 e1c1",
	"d2d4 d7d5 c2c4 e7e6 b1c3 g8f6 c1g5 f8e7 e2e3 e8g8",
	"d2d4 d7d5 c2c4 c7c6 g1f3 g8f6 b1c3 d5c4",
	"d2d4 d7d5 c2c4 d5c4 e2e3 g8f6 f1c4 e7e6 g1f3 c7c5",
	"d2d4 d7d5 c1f4 g8f6 e2e3 e7e6 g1f3 c7c5 c2c3",
	"d2d4 g8f6 c2c4 g7g6 b1c3 f8g7 e2e4 d7d6 g1f3 e8g8",
	"d2d4 g8f6 c2c4 e7e6 g1f3 b7b6 g2g3 c8b7 f1g2 f8e7",
	"d2d4 f7f5 g2g3 g8f6 f1g2 e7e6",
	"c2c4 e7e5 b1c3 g8f6 g2g3 d7d5 c4d5 f6d5 f1g2",
	"g1f3 d7d5 g2g3 c7c5 f1g2 b8c6 e1g1",
}

// open plays an opening, leaving it early at times.
func open(random *rand.Rand) *rules.Game {
	g := rules.NewGame(rules.Start())
	moves := strings.Fields(openings[random.IntN(len(openings))])
	for _, text := range moves[:min(4+random.IntN(16), len(moves))] {
		if m, _ := rules.ParseUCI(text); g.Play(m) != nil {
			break
		}
	}
	return g
}

// playGame shows visit each position of a game between imperfect players.
func playGame(ctx context.Context, random *rand.Rand, visit func(*rules.Position)) {
	playOn(ctx, open(random), random, longestGame, visit)
}

// playOn goes on with a game for at most so many plies.
// Whoever is behind tries harder, which keeps games close enough to reach endings.
func playOn(ctx context.Context, g *rules.Game, random *rand.Rand, plies int, visit func(*rules.Position)) {
	seed, noise := random.Uint64(), 10+random.IntN(25)
	for ply := 0; ply < plies && ctx.Err() == nil; ply++ {
		p := g.Position()
		lead := engine.Balance(p, p.Turn())
		if lead >= resignAt || p.HalfMoveClock() > aimless || g.Status().Ends() {
			return
		}
		visit(p)
		player := engine.Player{Nodes: 1200, Depth: 2, Noise: noise, Seed: seed}
		if lead >= 2 {
			player.Depth, player.Noise = 1, 2*noise
		} else if lead <= -3 {
			player.Depth = 3
		}
		if g.Play(player.Move(ctx, g)) != nil {
			return
		}
	}
}
