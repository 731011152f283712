package generate

import (
	"flag"
	"testing"

	"ficheall/internal/chess/tactic"
)

var judgeEvery = flag.Int("judge-every", 200, "put one in so many of the bank's tactics to the judge")

// tactics is what a puzzle file writes for mate.
const tactics = 0

func TestBankOfTacticsIsLabelled(t *testing.T) {
	bank := readBank(t, tactics)
	for i := range bank {
		if *relabel {
			described := tactic.Describe(&bank[i].Position, bank[i].Line)
			bank[i].Themes, bank[i].Difficulty = described.Themes, described.Difficulty
		}
		checkTactic(t, &bank[i])
	}
	if *relabel {
		writeBank(t, bank)
	}
	checkColours(t, bank)
	if t.Failed() {
		t.Log("if only labels differ, run this test with -relabel")
	}
}

func TestJudgeHasAReasonForEveryWrongAnswer(t *testing.T) {
	bank := readBank(t, tactics)
	for i := 0; i < len(bank); i += *judgeEvery {
		c := candidateOf(&bank[i])
		if agrees, err := judgeAgrees(t.Context(), &c); !agrees {
			t.Errorf("%s: the judge finds another move as good (%v)", bank[i].ID, err)
		}
	}
}
