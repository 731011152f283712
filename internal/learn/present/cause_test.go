package present

import (
	"flag"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/locales"
	"ficheall/rules"
)

var rounds = flag.Int("rounds", 1, "how many times the usual number of moves to judge in the test of the sentences")

// carelessGames yields positions from seeded games of beginners.
func carelessGames(t *testing.T, games int) iter.Seq[*rules.Game] {
	return func(yield func(*rules.Game) bool) {
		for seed := range uint64(games) {
			g, player := rules.NewGame(rules.Start()), engine.Player{Nodes: 500, Depth: 1, Noise: 120, Careless: 10, Seed: seed}
			for len(g.Moves()) < 100 && !g.Status().Ends() {
				if !yield(g) {
					return
				}
				_ = g.Play(player.Move(t.Context(), g))
			}
		}
	}
}

// scatteredBoards yields small endings and, without kings, teaching boards.
func scatteredBoards(random *rand.Rand, boards int) iter.Seq[*rules.Game] {
	kinds := []rules.Kind{rules.Pawn, rules.Pawn, rules.Pawn, rules.Knight, rules.Bishop, rules.Rook, rules.Queen}
	return func(yield func(*rules.Game) bool) {
		for made := 0; made < boards; {
			var board rules.Board
			for range 1 + made%7 {
				board[random.IntN(64)] = rules.NewPiece(rules.Color(random.IntN(2)), kinds[random.IntN(len(kinds))])
			}
			for side := range rules.Color(min(made%5, 2)) {
				board[random.IntN(64)] = rules.NewPiece(side, rules.King)
			}
			p, err := rules.NewPosition(board, rules.Color(random.IntN(2)))
			if err != nil || !p.HasMove() {
				continue
			}
			made++
			if !yield(rules.NewGame(p)) {
				return
			}
		}
	}
}

// checkSentences fails the test for each sentence about a judgement that its line does not bear out.
func checkSentences(t *testing.T, g *rules.Game, j *judge.Judgement) []fact {
	t.Helper()
	e, legal := evidenceOf(g, j)
	if !legal {
		t.Errorf("%s %v: the line %v or the better move %v cannot be played", j.Before.FEN(), j.Move, e.moves, j.Better)
		return nil
	}
	facts := slices.Concat(causeFacts(j), nudgeFacts(j), betterFacts(j))
	for _, f := range facts {
		sentence := locales.For(locales.English).Say(f.id, f.args)
		holds := e.claims(f.args)[f.id[len("cause."):]]
		if holds == nil || !holds() || strings.Contains(sentence+locales.For(locales.Irish).Say(f.id, f.args), "!(") {
			t.Errorf("%s: the line %v does not bear out %q", j.Before.FEN(), e.moves, sentence)
		}
	}
	return facts
}

func TestEverySentenceIsBorneOutByItsLine(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 13))
	causes, sentences := map[judge.Cause]int{}, 0
	for _, games := range []iter.Seq[*rules.Game]{carelessGames(t, 8**rounds), scatteredBoards(random, 1000**rounds)} {
		for g := range games {
			analyst := engine.NewAnalyst(t.Context(), g)
			best := analyst.Best(1000).Moves[0]
			analyst.Close()
			moves := g.Position().Moves()
			j, err := judge.Against(t.Context(), g, moves[random.IntN(len(moves))], best, judge.Quick)
			if err != nil {
				t.Fatal(err)
			}
			if j.Verdict != judge.Good {
				causes[j.Cause]++
				sentences += len(checkSentences(t, g, &j))
			}
		}
	}
	t.Logf("%d sentences, about %v", sentences, causes)
	if rare := 3; len(causes) < len(judge.Causes())-rare {
		t.Errorf("the moves had only these causes: %v", causes)
	}
}
