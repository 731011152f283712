package main

import (
	"context"
	"fmt"
	"math"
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

func (t tally) percent() int {
	return int(math.Round(float64(100*t.won+50*t.drawn) / float64(t.won+t.drawn+t.lost)))
}

// margin is half of the 95% interval of the percentage.
func (t tally) margin() float64 {
	games := float64(t.won + t.drawn + t.lost)
	mean := (float64(t.won) + float64(t.drawn)/2) / games
	meanSquare := (float64(t.won) + float64(t.drawn)/4) / games
	return 100 * 1.96 * math.Sqrt((meanSquare-mean*mean)/games)
}

// firstGame numbers the games from well above those on which the opponents were tuned.
const firstGame = 2_000_000

// fixture is a match, and the share of the points that the opponent should get in it.
type fixture struct {
	opponent    engine.Opponent
	against     string
	rival       contestant
	games       int
	least, most int // percent
}

// affordableGames is fewer for the opponents that think longer.
func affordableGames(o engine.Opponent) int {
	switch {
	case o.Level() >= engine.Fox.Level():
		return 400
	case o.Level() >= engine.Cat.Level():
		return 1000
	}
	return 2000
}

func fixtures(sf *stockfish) []fixture {
	all := []fixture{{engine.Snail, "random moves", seeded(engine.Player{Careless: 100}), 2000, 60, 85}}
	for _, o := range engine.Ladder()[1:] {
		all = append(all, fixture{o, o.Below().ID(), onLadder(o.Below()), affordableGames(o), 60, 85})
	}
	// A lesson's level plays as a game's once did. The strongest is the same in both.
	for level := engine.Weakest; level < engine.Strongest; level++ {
		o, against := engine.AtLevel(level), fmt.Sprint("a lesson's level ", level)
		all = append(all, fixture{o, against, seeded(engine.AtStrength(level, 0)), affordableGames(o), 35, 65})
	}
	return append(all, fixture{engine.Salmon, "Stockfish at UCI_Elo 1500", sf.contestant, 30, 45, 100})
}

func benchMatches() error {
	sf, err := startStockfish()
	if err != nil {
		return err
	}
	defer sf.close()
	if _, err := sf.ask("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 1500\nisready", "readyok"); err != nil {
		return err
	}
	for _, m := range fixtures(sf) {
		t, err := playMatch(onLadder(m.opponent), m.rival, m.games)
		if err != nil {
			return err
		}
		fmt.Printf("  %s against %s: +%d =%d -%d, %d%% ± %.0f (%d%% to %d%%: %s); slowest move %s (under 1 s: %s)\n",
			m.opponent.ID(), m.against, t.won, t.drawn, t.lost, t.percent(), t.margin(), m.least, m.most,
			target(m.least <= t.percent() && t.percent() <= m.most), ms(t.slowest), target(t.slowest < time.Second))
	}
	return nil
}

func onLadder(o engine.Opponent) contestant {
	return func(g *rules.Game, number uint64) (rules.Move, error) {
		return o.Move(context.Background(), g, number), nil
	}
}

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
			m, err := mover(g, firstGame+number)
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
