package present

import (
	"testing"

	"ficheall/internal/chess/judge"
	"ficheall/locales"
	"ficheall/rules"
)

// heldToModel judges a move as a built-in tactic does, and checks its sentences against its line.
func heldToModel(t *testing.T, fen, played, model string) *judge.Judgement {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	move, _ := rules.ParseUCI(played)
	better, _ := rules.ParseUCI(model)
	g := rules.NewGame(p)
	j, err := judge.Against(t.Context(), g, move, better, judge.Quick)
	if err != nil || j.Verdict == judge.Good {
		t.Fatalf("%s %s: %s, %v", fen, played, j.Verdict, err)
	}
	checkSentences(t, g, &j)
	return &j
}

func TestANudgeFitsWhatTheChildDid(t *testing.T) {
	english := Presenter{Catalogue: locales.For(locales.English)}
	for name, c := range map[string]struct{ fen, played, model, want string }{
		"the prize taken with the wrong piece": {
			"1k1r4/p1p1b1pp/Rp3p2/nR2p3/4P1PP/2Pr1N2/3P1PB1/6K1 w", "b5a5", "a6a5",
			"You take the black knight on a5. But then the black pawn on b6 takes your rook. " +
				"There is a better way to take the black knight. Can you see how?",
		},
		"the prize's twin taken": {
			"6k1/5ppp/1p6/r7/8/7P/5PPK/R3r3 w", "a1a5", "a1e1",
			"You take the black rook on a5. But then the black pawn on b6 takes your rook. " +
				"There is a better move. You can win the black rook on e1. Can you see how?",
		},
		"a trade in which the child captures twice": {
			"7k/B6p/8/8/6n1/8/5b2/1K3Q2 w", "f1f2", "a7f2",
			"You take the black bishop on f2. But then the black knight on g4 takes your queen. " +
				"After that, you take the black knight. You lose 9 points. You win only 6 points.",
		},
		"a promotion to the wrong piece": {
			"1k6/5P2/8/8/8/8/5PK1/8 w", "f7f8n", "f7f8q", "Your pawn can become a different piece. Which one is best here?",
		},
		"a trade that leaves the attacked piece": {
			"8/n1R2pk1/8/5B1b/8/8/5K2/8 b", "h5g6", "a7b5",
			"Your knight on a7 was already under attack. Now the white bishop takes your bishop on g6. " +
				"A few more moves follow. You lose 6 points. You win only 3 points.",
		},
		"more points lost than the piece is worth": {
			"1rr3k1/p3b1pp/8/4Pp2/2N1RP2/P7/1P3P1P/R5K1 w", "c4d6", "e4d4",
			"Your rook on e4 was already under attack. Now the black pawn takes your rook. " +
				"A few more moves follow. You lose 8 points. You win only 5 points.",
		},
	} {
		if got := english.Nudge(heldToModel(t, c.fen, c.played, c.model)); got != c.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAPromotionToTheWrongPieceIsToldTheRightOne(t *testing.T) {
	english := Presenter{Catalogue: locales.For(locales.English)}
	j := heldToModel(t, "1k6/5P2/8/8/8/8/5PK1/8 w", "f7f8n", "f7f8q")
	if got := english.Cause(j); got != "Your pawn could have become a queen." {
		t.Errorf("got %q", got)
	}
}
