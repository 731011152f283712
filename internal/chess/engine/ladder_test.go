package engine

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"ficheall/rules"
)

func TestOpponentsKeepTheirStoredNumbersAndIDs(t *testing.T) {
	var got []string
	for _, o := range Ladder() {
		got = append(got, fmt.Sprint(o, " ", o.ID(), " ", o.Level()))
	}
	want := []string{
		"1 snail 1", "6 mouse 1", "7 frog 1", "2 hedgehog 2", "8 rabbit 2", "9 squirrel 2", "3 cat 3",
		"10 badger 3", "11 otter 3", "14 seal 3", "4 fox 4", "12 owl 4", "13 eagle 4", "5 salmon 5",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if Snail.Below() != Snail || Salmon.Above() != Salmon || Frog.Above() != Hedgehog || Hedgehog.Below() != Frog {
		t.Error("the steps of the ladder are wrong")
	}
	if unknown := Opponent(99); unknown.ID() != "salmon" || unknown.Level() != Strongest {
		t.Errorf("an unknown opponent is %s, at level %d", unknown.ID(), unknown.Level())
	}
}

func playOut(t *testing.T, white, black Opponent, seed uint64, plies int) *rules.Game {
	t.Helper()
	g, players := rules.NewGame(rules.Start()), [2]Opponent{white, black}
	for len(g.Moves()) < plies && !g.Status().Ends() {
		play(t, g, players[g.Position().Turn()].Move(t.Context(), g, seed).String())
	}
	return g
}

func TestSeedFixesAnOpponentsGame(t *testing.T) {
	for _, o := range Ladder() {
		first := playOut(t, o, o, 1, 8).Moves()
		if !slices.Equal(first, playOut(t, o, o, 1, 8).Moves()) {
			t.Errorf("%s: one seed gave two games", o.ID())
		}
		if slices.Equal(first, playOut(t, o, o, 2, 8).Moves()) {
			t.Errorf("%s: two seeds gave one game", o.ID())
		}
	}
}

// The benchmark plays enough games to measure each step. This catches a ladder out of order.
func TestLowerRungsOutscoreTheOneBelow(t *testing.T) {
	for o := Mouse; o != Badger; o = o.Above() {
		lead := 0
		for seed := range uint64(20) {
			end := playOut(t, o.Below(), o, seed, 300).Position()
			if end.IsCheckmate() && end.Turn() == rules.White {
				lead++
			} else if end.IsCheckmate() {
				lead--
			}
		}
		if lead <= 0 {
			t.Errorf("%s won %d more games than %s", o.ID(), lead, o.Below().ID())
		}
	}
}

// chance is a move that might be chosen, after some moves from a position.
type chance struct {
	fen    string
	before []string
	move   string
}

// percent says how often habits choose the move.
func (c chance) percent(t *testing.T, h habits) int {
	t.Helper()
	const seeds = 1000
	g := rules.NewGame(*position(t, c.fen))
	play(t, g, c.before...)
	chosen := 0
	for seed := range uint64(seeds) {
		if h.move(t.Context(), g, seed).String() == c.move {
			chosen++
		}
	}
	return 100 * chosen / seeds
}

func TestWhatIsOverlooked(t *testing.T) {
	h := habits{plies: 1, oversight: evenOdds}
	nearQueen := chance{fen: "7k/6pp/8/8/3q4/2B5/6PP/7K w - - 0 1", move: "c3d4"}
	for _, c := range []struct {
		name         string
		often, rarer chance
	}{
		{"a long move", nearQueen, chance{fen: "7k/6pp/5q2/8/8/8/1B4PP/7K w - - 0 1", move: "b2f6"}},
		{"a backward move", nearQueen, chance{fen: "7k/6pp/8/4B3/3q4/8/6PP/7K w - - 0 1", move: "e5d4"}},
		{"a knight's move", nearQueen, chance{fen: "7k/6pp/8/8/3q4/1N6/6PP/7K w - - 0 1", move: "b3d4"}},
	} {
		if often, rarer := c.often.percent(t, h), c.rarer.percent(t, h); rarer > often-10 {
			t.Errorf("%s took the queen %d%% of the time, and a plain move %d%%", c.name, rarer, often)
		}
	}
}

func TestANewThreatIsOverlookedMoreThanAnOldOne(t *testing.T) {
	// The pawn on b4 attacks the knight, and another pawn is there for the taking.
	h := habits{plies: 1, oversight: evenOdds}
	stale := chance{"6k1/5ppp/8/6p1/1p5P/2N5/5PP1/6K1 b - - 0 1", []string{"g8f8"}, "h4g5"}
	fresh := chance{"5k2/5ppp/8/1p4p1/7P/2N5/5PP1/6K1 b - - 0 1", []string{"b5b4"}, "h4g5"}
	if old, latest := stale.percent(t, h), fresh.percent(t, h); latest < old+5 {
		t.Errorf("the knight was left to a new threat %d%% of the time, and to an old one %d%%", latest, old)
	}
}

func TestAGuardIsOverlookedMoreThanAnAttacker(t *testing.T) {
	p := position(t, "6k1/8/4p3/3p4/8/8/8/3R2K1 w - - 0 1")
	capture, _ := rules.ParseUCI("d1d5")
	reply, _ := rules.ParseUCI("e6d5")
	s, next := &sight{}, p.Play(capture)
	guard, attacker := s.obscurity(&next, reply, after(p, capture, 1)), s.obscurity(&next, reply, moment{1, rules.NoSquare})
	if guard != 2 || attacker != 1 {
		t.Errorf("a guard is hidden %d times over, and an attacker %d", guard, attacker)
	}
}

func TestGreedGoesForChecksAndCaptures(t *testing.T) {
	for name, c := range map[string]chance{
		"an idle check": {fen: "4k3/pp3ppp/8/8/8/8/PP3PPP/1N3BK1 w - - 0 1", move: "f1b5"},
		"an even trade": {fen: "6k1/pp3ppp/7n/8/8/8/PP3PPP/1NB2BK1 w - - 0 1", move: "c1h6"},
	} {
		calm, greedy := c.percent(t, habits{plies: 2}), c.percent(t, habits{plies: 2, greed: 100})
		if greedy < 95 || calm > 50 {
			t.Errorf("%s was played %d%% of the time with greed, and %d%% without", name, greedy, calm)
		}
	}
}

func TestAPlayerWhoOverlooksNothingMatesAndStopsMate(t *testing.T) {
	mate := chance{fen: "6k1/5ppp/8/n7/1P6/8/5PPP/4R1K1 w - - 0 1", move: "e1e8"}
	bait := chance{fen: "3r2k1/5ppp/8/3N4/8/8/5PPP/4R1K1 b - - 0 1", move: "d8d5"}
	h := habits{plies: 2, greed: 100}
	if mated, baited := mate.percent(t, h), bait.percent(t, h); mated != 100 || baited != 0 {
		t.Errorf("mate was given %d%% of the time, and allowed %d%%", mated, baited)
	}
}

func TestEveryOpponentMovesWhateverHappens(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	const queens = "k7/8/qqqqqqqq/8/8/QQQQQQQQ/8/7K w - - 0 1"
	for _, o := range Ladder() {
		g := rules.NewGame(*position(t, crowded))
		play(t, g, o.Move(cancelled, g, 1).String())
		g = rules.NewGame(*position(t, queens))
		play(t, g, o.Move(t.Context(), g, 1).String())
		if m := o.Move(t.Context(), rules.NewGame(*position(t, "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1")), 1); m != rules.NoMove {
			t.Errorf("%s played %v in stalemate", o.ID(), m)
		}
	}
}
