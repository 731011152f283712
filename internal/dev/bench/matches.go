package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// contestant chooses a move in the game with the given number, which is its seed.
type contestant func(g *rules.Game, number uint64) (rules.Move, error)

// tally is a match from the first contestant's side.
type tally struct {
	won, drawn, lost int
	slowest          time.Duration
}

func (t tally) percent() int { return (100*t.won + 50*t.drawn) / (t.won + t.drawn + t.lost) }

func benchMatches() error {
	sf, err := startStockfish()
	if err != nil {
		return err
	}
	defer sf.close()
	if _, err := sf.ask("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 1500\nisready", "readyok"); err != nil {
		return err
	}
	for _, m := range []struct {
		strength    engine.Strength
		against     string
		opponent    contestant
		games       int
		least, most int // percent of the points
	}{
		{1, "random moves", seeded(engine.Player{Careless: 100}), 400, 55, 70},
		{2, "level 1", atStrength(1), 100, 65, 100},
		{3, "level 2", atStrength(2), 100, 65, 100},
		{4, "level 3", atStrength(3), 40, 65, 100},
		{5, "level 4", atStrength(4), 20, 65, 100},
		{5, "Stockfish at UCI_Elo 1500", sf.contestant, 30, 45, 100},
	} {
		t, err := playMatch(atStrength(m.strength), m.opponent, m.games)
		if err != nil {
			return err
		}
		fmt.Printf("  level %d against %s: +%d =%d -%d, %d%% (%d%% to %d%%: %s); slowest move %s (under 1 s: %s)\n",
			m.strength, m.against, t.won, t.drawn, t.lost, t.percent(), m.least, m.most,
			target(m.least <= t.percent() && t.percent() <= m.most), ms(t.slowest), target(t.slowest < time.Second))
	}
	return nil
}

func atStrength(strength engine.Strength) contestant { return seeded(engine.AtStrength(strength, 0)) }

func seeded(pl engine.Player) contestant {
	return func(g *rules.Game, number uint64) (rules.Move, error) {
		pl.Seed = number
		return pl.Move(context.Background(), g), nil
	}
}

// contestant has no seed: Stockfish takes its mistakes from the clock.
func (s *stockfish) contestant(g *rules.Game, _ uint64) (rules.Move, error) {
	moves := strings.Trim(fmt.Sprint(g.Moves()), "[]")
	lines, err := s.ask("position startpos moves "+moves+"\ngo movetime 50", "bestmove ")
	if err != nil {
		return rules.NoMove, err
	}
	m, _ := rules.ParseUCI(strings.Fields(lines[len(lines)-1])[1])
	return m, nil
}

// playMatch alternates colours, and claims every draw that can be claimed.
func playMatch(first, second contestant, games int) (t tally, err error) {
	for number := range uint64(games) {
		g, side := rules.NewGame(rules.Start()), rules.Color(number%2)
		for g.Status() == rules.Ongoing || g.Status() == rules.Check {
			mover, start, ours := second, time.Now(), g.Position().Turn() == side
			if ours {
				mover = first
			}
			m, err := mover(g, number)
			if err != nil {
				return t, err
			}
			if ours {
				t.slowest = max(t.slowest, time.Since(start))
			}
			if err := g.Play(m); err != nil {
				return t, fmt.Errorf("%v in %s: %w", m, g.Position().FEN(), err)
			}
		}
		switch {
		case g.Status() != rules.Checkmate:
			t.drawn++
		case g.Position().Turn() == side:
			t.lost++
		default:
			t.won++
		}
	}
	return t, nil
}
