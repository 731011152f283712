package engine

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"ficheall/rules"
)

func play(t *testing.T, g *rules.Game, moves ...string) {
	t.Helper()
	for _, text := range moves {
		m, _ := rules.ParseUCI(text)
		if err := g.Play(m); err != nil {
			t.Fatalf("%s in %s: %v", text, g.Position().FEN(), err)
		}
	}
}

func TestPlayerFindsTheMove(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		aim       Aim
		want      string
	}{
		{"mate in two", "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1", ToMate, "e2e8"},
		{"fork", "q3k3/7p/8/3N4/8/8/P5PP/6K1 w - - 0 1", ToMate, "d5c7"},
		{"breakthrough", "8/ppp5/8/PPP5/8/8/8/8 w - - 0 1", ToPromote, "b5b6"},
		{"promotes at once", "8/8/8/Q6p/8/8/1p6/8 b - - 0 1", ToPromote, "b2b1q"},
		{"takes the last piece", "8/8/8/3p4/4P3/8/8/8 w - - 0 1", ToPromote, "e4d5"},
		{"no move", "8/8/8/p7/P7/8/8/8 w - - 0 1", ToPromote, rules.NoMove.String()},
	} {
		if got := (Player{Aim: c.aim}).Move(t.Context(), rules.NewGame(*position(t, c.fen))); got.String() != c.want {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

func TestLosingPlayerRepeats(t *testing.T) {
	g := rules.NewGame(*position(t, "1n4k1/5ppp/8/8/8/8/Q4PPP/6K1 b - - 0 1"))
	play(t, g, "g8h8", "g1h1", "h8g8", "h1g1")
	if got := (Player{}).Move(t.Context(), g); got.String() != "g8h8" {
		t.Errorf("got %v, want the repetition g8h8", got)
	}
}

func TestQueenBeatsPawnsAtHome(t *testing.T) {
	g := rules.NewGame(*position(t, "8/pppppppp/8/8/8/8/8/3Q4 w - - 0 1"))
	for g.Position().Side(rules.Black) != 0 {
		m := Player{Aim: ToPromote}.Move(t.Context(), g)
		play(t, g, m.String())
		if m.Promotion() != rules.NoKind || len(g.Moves()) > 80 {
			t.Fatalf("the queen did not win: %v", g.Moves())
		}
	}
}

func selfPlay(t *testing.T, pl Player, plies int) *rules.Game {
	t.Helper()
	g := rules.NewGame(rules.Start())
	for len(g.Moves()) < plies && !g.Status().Ends() {
		play(t, g, pl.Move(t.Context(), g).String())
	}
	return g
}

func TestSeedFixesTheGame(t *testing.T) {
	for n := range 7 {
		first := selfPlay(t, AtStrength(Strength(n), 1), 8).Moves()
		if !slices.Equal(first, selfPlay(t, AtStrength(Strength(n), 1), 8).Moves()) {
			t.Errorf("level %d: one seed gave two games", n)
		}
		if slices.Equal(first, selfPlay(t, AtStrength(Strength(n), 2), 8).Moves()) {
			t.Errorf("level %d: two seeds gave one game", n)
		}
	}
}

func TestPlayerUsuallyCastles(t *testing.T) {
	const games = 10
	castled := 0
	for seed := range uint64(games) {
		p := rules.Start()
		for _, m := range selfPlay(t, AtStrength(4, seed), 30).Moves() {
			if p.IsCastling(m) {
				castled++
			}
			p = p.Play(m)
		}
	}
	if castled <= games {
		t.Errorf("%d of %d kings castled in fifteen moves", castled, 2*games)
	}
}

func TestCancelledPlayerStillMoves(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := rules.NewGame(*position(t, crowded))
	play(t, g, Player{Nodes: 1 << 30}.Move(ctx, g).String())
}

func BenchmarkStrength(b *testing.B) {
	g := rules.NewGame(*position(b, crowded))
	for n := 1; n <= len(strengths); n++ {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				AtStrength(Strength(n), seed).Move(b.Context(), g)
			}
		})
	}
}

func TestTemptingCountsPiecesButMissesMate(t *testing.T) {
	// Taking the knight leaves the back rank.
	p := position(t, "3r2k1/5ppp/8/3N4/8/8/5PPP/4R1K1 b - - 0 1")
	if got := Tempting(p, 5); len(got) != 1 || got[0].String() != "d8d5" {
		t.Errorf("got %v, want only d8d5", got)
	}
}
