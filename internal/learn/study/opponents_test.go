package study

import (
	"testing"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// shortGame goes one way against any opponent.
type shortGame struct {
	fen   string
	lines []string
}

var (
	wonGame   = shortGame{"r5k1/8/8/8/8/8/5PPP/6K1 b", []string{"Ra1"}}
	drawnGame = shortGame{"6q1/8/8/8/8/5k2/8/7K b", []string{"Qg3"}}
	lostGame  = shortGame{"4k3/p7/8/8/8/8/8/3QK3 b", []string{"a6", "resign"}}
	leftGame  = shortGame{"4k3/p7/8/8/8/8/8/3QK3 b", []string{"a6"}}
)

func (c *computer) meet(l *Learner, o engine.Opponent, short shortGame) *Game {
	setup := Setup{Start: must(rules.ParseFEN(short.fen)), Side: rules.Black}
	g := l.Play(c.Context(), setup.Against(o), english)
	c.give(g, short.lines...)
	return g
}

func TestTheNextOpponentFollowsTheResults(t *testing.T) {
	c := newComputer(t)
	equal(t, c.start().NextOpponent(), engine.Snail)
	for _, step := range []struct {
		met   engine.Opponent
		game  shortGame
		next  engine.Opponent
		label string
	}{
		{engine.Snail, lostGame, engine.Snail, "Another game: Snail"},
		{engine.Snail, lostGame, engine.Snail, "Another game: Snail"},
		{engine.Snail, wonGame, engine.Mouse, "Next opponent: Mouse"},
		{engine.Frog, wonGame, engine.Hedgehog, "Next opponent: Hedgehog"},
		{engine.Hedgehog, lostGame, engine.Hedgehog, "Another game: Hedgehog"},
		{engine.Hedgehog, drawnGame, engine.Hedgehog, "Another game: Hedgehog"},
		{engine.Hedgehog, lostGame, engine.Hedgehog, "Another game: Hedgehog"},
		{engine.Hedgehog, lostGame, engine.Frog, "An easier opponent: Frog"},
		{engine.Frog, lostGame, engine.Frog, "Another game: Frog"},
		{engine.Salmon, wonGame, engine.Salmon, "Another game: Salmon of Knowledge"},
	} {
		suggestion, ok := c.meet(c.start(), step.met, step.game).Suggestion()
		equal(t, ok, true)
		equal(t, suggestion.Label(c.speaker()), step.label)
		equal(t, suggestion.Setup.Opponent.Computer, step.next)
		equal(t, suggestion.Setup.Side, rules.Black)
		equal(t, suggestion.Setup.Start, rules.Start())
		equal(t, c.start().NextOpponent(), step.next)
	}
}

func TestOnlyAFinishedGameAgainstTheComputerMovesALearner(t *testing.T) {
	c := newComputer(t)
	l := c.start()
	c.meet(l, engine.Cat, lostGame)
	_, ok := c.meet(l, engine.Cat, leftGame).Suggestion()
	equal(t, ok, false)
	equal(t, l.NextOpponent(), engine.Cat)

	friendly := l.Play(t.Context(), withAFriend, english)
	c.give(friendly, "e4", "resign")
	_, ok = friendly.Suggestion()
	equal(t, ok, false)
	equal(t, l.NextOpponent(), engine.Cat)

	suggestion, _ := c.meet(l, engine.Cat, lostGame).Suggestion()
	equal(t, suggestion.Advice(c.speaker()), "This opponent is strong. You could practise with an easier one.")
}
