package generate

import (
	"flag"
	"testing"

	"ficheall/internal/chess/tactic"
	"ficheall/puzzles"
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

func TestBankOfTacticsHasEnoughOfEachSort(t *testing.T) {
	bank := readBank(t, tactics)
	themes := map[puzzles.Theme]int{}
	var sparse, short int
	for i := range bank {
		p := &bank[i]
		for _, theme := range p.Themes {
			themes[theme]++
		}
		if p.Position.Occupied().Count() <= FewPieces {
			sparse++
		}
		if isMoveAndCapture(p) {
			short++
		}
	}
	t.Logf("%d tactics, %d with few pieces, %d of a move and its capture: %v", len(bank), sparse, short, themes)
	if len(bank) < 3000 || 3*sparse < len(bank) || 2*short < len(bank) {
		t.Error("want 3,000 tactics, a third with few pieces, and half of a move and its capture")
	}
	for theme, least := range map[puzzles.Theme]int{
		tactic.HangingPiece: 200, tactic.Fork: 200, tactic.Pin: 200, tactic.Skewer: 200, tactic.DiscoveredAttack: 200,
		tactic.CapturingDefender: 100, tactic.TrappedPiece: 70, puzzles.Promotion: 100,
		tactic.DefensiveMove: 400, tactic.StopMate: 150, tactic.SavePiece: 150,
	} {
		if themes[theme] < least {
			t.Errorf("%d tactics have %s, want %d", themes[theme], theme, least)
		}
	}
}

// isMoveAndCapture reports whether a line is a move, a reply and a capture.
func isMoveAndCapture(p *puzzles.Puzzle) bool {
	if len(p.Line) != 3 {
		return false
	}
	afterKey := p.Position.Play(p.Line[0])
	afterReply := afterKey.Play(p.Line[1])
	return afterReply.Occupied().Has(p.Line[2].To())
}

func TestJudgeAgreesWithTheBank(t *testing.T) {
	bank := readBank(t, tactics)
	for i := 0; i < len(bank); i += *judgeEvery {
		c := TacticOf(&bank[i])
		if agrees, err := judgeFaultsWrongMoves(t.Context(), &c); !agrees {
			t.Errorf("%s: the judge finds another move as good (%v)", bank[i].ID, err)
		}
		if agrees, err := judgePassesRightMoves(t.Context(), &c); !agrees {
			t.Errorf("%s: the judge calls a recorded move poor (%v)", bank[i].ID, err)
		}
	}
}
