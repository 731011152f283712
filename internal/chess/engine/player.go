package engine

import (
	"context"
	"math/rand/v2"

	"ficheall/rules"
)

// Aim is what a Player is trying to do.
type Aim uint8

const (
	// ToMate is chess.
	ToMate Aim = iota
	// ToPromote is a mini-game that a side wins at once by promoting a pawn or by
	// taking all the other side's pieces. If neither side can move it is a draw.
	ToPromote
)

const (
	defaultNodes = 20_000
	// firstPlyNodes is far more than one ply costs, unless the board is full of captures.
	firstPlyNodes = 100_000
)

// Player is an opponent of some strength. The zero Player is a careful one.
type Player struct {
	Aim Aim
	// Nodes bounds the positions searched for a move; 0 means 20,000. The first
	// ply may take up to firstPlyNodes, even if that is more.
	Nodes int
	// Depth bounds the plies searched before only captures are; 0 means no bound.
	Depth int
	// Noise is the most by which a move is overrated, in centipawns.
	Noise int
	// Careless is the percentage of moves that are made with no thought at all.
	Careless int
	Seed     uint64
}

// Strength is how well the computer plays, from Weakest to Strongest. Users know it
// as the computer's level.
type Strength int

// The ends of the scale: a beginner and a club player.
const (
	Weakest   Strength = 1
	Strongest Strength = 5
)

// These play the mini-games of lessons, which were proved winnable against them. A whole
// game has the [Opponent] of the same level, which the benchmark shows to be about as strong.
var strengths = [Strongest]Player{
	{Nodes: 500, Depth: 1, Noise: 500, Careless: 94},
	{Nodes: 1_000, Depth: 1, Noise: 250, Careless: 55},
	{Nodes: 2_000, Depth: 2, Noise: 150, Careless: 18},
	{Nodes: 8_000, Depth: 3, Noise: 60, Careless: 2},
	{Nodes: 60_000, Noise: 8},
}

// AtStrength returns a lesson's player of a strength, or of the nearest on the scale.
func AtStrength(strength Strength, seed uint64) Player {
	pl := strengths[min(max(strength, Weakest), Strongest)-Weakest]
	pl.Seed = seed
	return pl
}

// Move chooses a move, or NoMove if the side to move has none. The choice depends
// only on the game and the Player, unless ctx ends first: then it is the best so
// far. A Player with no bound on depth plays the basic mates perfectly.
func (pl Player) Move(ctx context.Context, g *rules.Game) rules.Move {
	p := g.Position()
	moves := p.Moves()
	if len(moves) == 0 {
		return rules.NoMove
	}
	random := rand.New(rand.NewPCG(pl.Seed, fingerprint(p)))
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if len(moves) == 1 || random.IntN(100) < pl.Careless {
		return moves[0]
	}
	if pl.Aim == ToMate && pl.Depth <= 0 {
		if m, covered := TableMove(p); covered {
			return m
		}
	}
	choices := make([]choice, len(moves))
	for i, m := range moves {
		choices[i] = choice{move: m, bias: random.IntN(max(pl.Noise, 0) + 1)}
	}
	return newSearch(ctx, pl, g).choose(p, choices)
}

// fingerprint stands in for Position.Hash where a seed must give the same game in
// every release.
func fingerprint(p *rules.Position) uint64 {
	const odd = 0x9e3779b97f4a7c15
	return (uint64(p.Side(p.Turn()))*odd^uint64(p.Occupied()))*odd + uint64(p.MoveNumber())
}
