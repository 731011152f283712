package engine

import (
	"context"
	"slices"

	"ficheall/rules"
)

// Opponent is who the computer plays as in a whole game. Its values are stored, so they
// never change. Those that are levels have the level's number, so the values do not
// say who is stronger: [Ladder] does.
type Opponent int

// The opponents, from the weakest to the strongest.
const (
	Snail    Opponent = 1
	Mouse    Opponent = 6
	Frog     Opponent = 7
	Hedgehog Opponent = 2
	Rabbit   Opponent = 8
	Squirrel Opponent = 9
	Cat      Opponent = 3
	Badger   Opponent = 10
	Otter    Opponent = 11
	Seal     Opponent = 14
	Fox      Opponent = 4
	Owl      Opponent = 12
	Eagle    Opponent = 13
	Salmon   Opponent = 5
)

type rung struct {
	opponent Opponent
	id       string
	habits   habits
}

// The benchmark's matches section measures these.
var rungs = []rung{
	{Snail, "snail", habits{plies: 1, oversight: 170_000, greed: 100}},
	{Mouse, "mouse", habits{plies: 1, oversight: 66_000, greed: 100}},
	{Frog, "frog", habits{plies: 1, oversight: 29_000, greed: 100}},
	{Hedgehog, "hedgehog", habits{plies: 1, oversight: 11_500, greed: 100}},
	{Rabbit, "rabbit", habits{plies: 1, oversight: 4_200, greed: 80}},
	{Squirrel, "squirrel", habits{plies: 2, oversight: 2_250, greed: 80}},
	{Cat, "cat", habits{plies: 2, oversight: 1_000, greed: 60}},
	{Badger, "badger", habits{plies: 2, oversight: 420, greed: 50}},
	{Otter, "otter", habits{plies: 2, oversight: 140, greed: 40}},
	{Seal, "seal", habits{plies: 2, oversight: 90, greed: 35, nodes: 1_400}},
	{Fox, "fox", habits{plies: 2, oversight: 50, greed: 30, nodes: 3_200}},
	{Owl, "owl", habits{plies: 2, oversight: 24, greed: 20, nodes: 8_500}},
	{Eagle, "eagle", habits{plies: 2, oversight: 7, greed: 10, nodes: 24_000}},
	{Salmon, "salmon", habits{nodes: 60_000}},
}

// Ladder lists the opponents, from the weakest to the strongest.
func Ladder() []Opponent {
	ladder := make([]Opponent, len(rungs))
	for i, r := range rungs {
		ladder[i] = r.opponent
	}
	return ladder
}

// AtLevel returns the opponent that stands for a level, or for the nearest on the scale.
func AtLevel(level Strength) Opponent { return Opponent(min(max(level, Weakest), Strongest)) }

// height is 0 at the foot of the ladder. An opponent that only a later release knows is at the top.
func (o Opponent) height() int {
	i := slices.IndexFunc(rungs, func(r rung) bool { return r.opponent == o })
	if i < 0 {
		return len(rungs) - 1
	}
	return i
}

// ID is the opponent's name for programs, which never changes.
func (o Opponent) ID() string { return rungs[o.height()].id }

// IsLevel reports whether the opponent is one of those that have a level's number.
func (o Opponent) IsLevel() bool { return AtLevel(Strength(o)) == o }

// Level returns the highest level that is no stronger than the opponent.
func (o Opponent) Level() Strength {
	height := o.height()
	for !rungs[height].opponent.IsLevel() {
		height--
	}
	return Strength(rungs[height].opponent)
}

// Above returns the next stronger opponent. The strongest returns itself.
func (o Opponent) Above() Opponent { return rungs[min(o.height()+1, len(rungs)-1)].opponent }

// Below returns the next weaker opponent. The weakest returns itself.
func (o Opponent) Below() Opponent { return rungs[max(o.height()-1, 0)].opponent }

// Move chooses a move, or NoMove if the side to move has none. The choice depends only
// on the opponent, the game and the seed, unless ctx ends first.
func (o Opponent) Move(ctx context.Context, g *rules.Game, seed uint64) rules.Move {
	return rungs[o.height()].habits.move(ctx, g, seed)
}
