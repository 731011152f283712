package game

import (
	"errors"
	"testing"

	"ficheall/rules"
)

func TestAMiniGameEndsByItsOwnRules(t *testing.T) {
	race := Mini{Goal: ReachFarSide}
	stars := func(names ...string) Mini {
		mini := Mini{Goal: CollectStars}
		for _, name := range names {
			star, _ := rules.ParseSquare(name)
			mini.Stars |= star.Bitboard()
		}
		return mini
	}
	const rooks = "7r/8/8/8/8/8/8/R7 w"
	for _, c := range []struct {
		mini        Mini
		fen, inputs string
		want        Result
	}{
		{race, "8/P7/8/8/8/8/7p/8 b", "b h2h1n", Result{BlackWon, FarSide}},
		{race, "8/8/8/1p6/P7/8/8/8 w", "w a4b5", Result{WhiteWon, AllTaken}},
		{race, "8/8/p7/8/P7/8/8/8 w", "w a4a5", Result{Drawn, NobodyCanMove}},
		{race, "8/8/p6P/8/P7/8/8/8 w", "w a4a5, w h6h7, w h7h8q", Result{WhiteWon, FarSide}},
		{race, "8/p7/8/8/8/8/7P/8 w", "w h2h4, b a7a5, w flag 1m", Result{BlackWon, Timeout}},
		{stars("a2", "a3", "h7"), rooks, "w a1a2, b h8h7, w a2a3", Result{WhiteWon, MostStars}},
		{stars("a2", "a3", "h7"), rooks, "w a1a2, b h8h2, w a2a1, b h2a2", Result{Outcome: Unfinished}},
		{stars("a2", "h7"), rooks, "w a1a2, b h8h7", Result{Drawn, StarsShared}},
		{stars("a2", "h7"), rooks, "w a1h1, b h8h1", Result{BlackWon, AllTaken}},
		{stars("e2", "e3", "a8"), "4k3/8/8/8/8/8/8/4K3 w", "w e1e2, b resign", Result{WhiteWon, Resignation}},
	} {
		g := playedIn(t, Match{Start: position(t, c.fen), Mini: c.mini, Clock: oneMinute}, c.inputs)
		if got := Replay(g.Record()).Result(); got != c.want {
			t.Errorf("%s, %s: %v", c.fen, c.inputs, got)
		}
	}
}

func TestAMiniGameHasNoEnPassant(t *testing.T) {
	g := playedIn(t, Match{Start: position(t, "8/1p6/8/P7/8/8/8/8 b"), Mini: Mini{Goal: ReachFarSide}}, "b b7b5")
	if err := g.Do(input("w a5b6")); !errors.Is(err, rules.ErrIllegalMove) {
		t.Error(err)
	}
}
