package exercise

import (
	"testing"

	"ficheall/internal/chess/judge"
	"ficheall/rules"
)

func TestAMomentAsksForAMoveThatIsBetterThanTheOnePlayed(t *testing.T) {
	// White is so far ahead that the judge names no fault in Qc2, which gives up as much as Rf2.
	g := rules.NewGame(position(t, "5b1r/1bk1pppp/7n/8/5P2/P1Pr1N2/3P2RP/1RBQK3 w"))
	poor, err := judge.Against(t.Context(), g, moves("g2f2")[0], moves("b1b7")[0], judge.Full)
	if err != nil || poor.Verdict == judge.Good {
		t.Fatalf("got %s, %v", poor.Verdict, err)
	}
	p := tester{t, ForMoment(&poor, rules.Notation{})}
	p.types("Qc2", NotBest)
	p.types("Rxb7", PieceTakes, WellDone)
}
