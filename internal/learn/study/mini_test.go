package study

import (
	"math/rand/v2"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/internal/chess/starrace"
)

// raceOnce is between two players who go for the nearest star, and make one move in five by chance.
func raceOnce(mini MiniGame, random *rand.Rand) game.Outcome {
	const longest = 100
	race := starrace.Race{Position: mini.Start, Left: mini.Rules.Stars}
	for range longest {
		m := starrace.AtStrength(2).Move(&race)
		if random.IntN(5) == 0 {
			moves := race.Position.Moves()
			m = moves[random.IntN(len(moves))]
		}
		race = race.Play(m)
		if result := game.StarsResult(&race); result.IsOver() {
			return result.Outcome
		}
	}
	return game.Drawn
}

func TestNeitherColourIsFavouredInAStarRace(t *testing.T) {
	const games = 500
	random := rand.New(rand.NewPCG(1, 1))
	for _, mini := range MiniGames {
		if mini.Rules.Goal != game.CollectStars {
			continue
		}
		outcomes := map[game.Outcome]int{}
		for range games {
			outcomes[raceOnce(mini, random)]++
		}
		t.Log(mini.Name(), outcomes)
		if min(outcomes[game.WhiteWon], outcomes[game.BlackWon]) < games*2/5 {
			t.Errorf("%s: %v", mini.Name(), outcomes)
		}
	}
}
