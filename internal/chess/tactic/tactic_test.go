package tactic

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ficheall/puzzles"
	"ficheall/rules"
)

func readLine(t *testing.T, fen, moves string) (*rules.Position, []rules.Move) {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	g := rules.NewGame(p)
	for _, text := range strings.Fields(moves) {
		if m, _ := rules.ParseUCI(text); g.Play(m) != nil {
			t.Fatalf("%s: %s is illegal", fen, text)
		}
	}
	return &p, g.Moves()
}

func TestThemesAndIdeas(t *testing.T) {
	for _, c := range []struct {
		name, fen, line, themes string
		idea                    puzzles.Theme
	}{
		{"a free knight", "6k1/5pp1/8/3n4/8/8/6PP/3R2K1 w - - 3 30", "d1d5", "hangingPiece", HangingPiece},
		{"a guarded rook", "6k1/5p2/4p3/3r4/8/8/6BP/6K1 w - - 3 30", "g2d5", "", ""},
		{"a free pawn", "6k1/5pp1/8/3p4/8/8/6PP/3R2K1 w - - 3 30", "d1d5", "", ""},
		{"a knight's fork", "r3k3/5p2/8/3N4/8/8/6P1/6K1 w - - 3 30", "d5c7 e8d7 c7a8", "fork", Fork},
		{"a fork by a piece that can be taken", "r3k3/5p2/3b4/3N4/8/8/6P1/6K1 w - - 3 30", "d5c7 e8d7 c7a8", "", ""},
		{"a skewer", "8/8/8/3k3q/8/8/8/R5K1 w - - 3 30", "a1a5 d5e6 a5h5", "skewer", Skewer},
		{"a pinned rook", "6k1/8/8/3r4/8/8/6P1/3nKB2 w - - 3 30", "f1c4 g8f8 c4d5", "pin", Pin},
		{"a pinned guard", "4k3/8/4p3/3n4/8/8/6B1/4R1K1 w - - 3 30", "g2d5", "pin", Pin},
		{"a pin that plays no part", "4k3/4r3/8/n7/8/8/3B4/4RK2 w - - 3 30", "d2a5", "hangingPiece", HangingPiece},
		{"a discovered attack", "3q2k1/5pp1/8/8/8/3B4/5PP1/3R2K1 w - - 3 30", "d3h7 g8h7 d1d8", "discoveredAttack", DiscoveredAttack},
		{"a line that only the reply opens", "3r2k1/5pp1/3p4/4q3/3Q4/8/5PP1/3R2K1 w - - 3 30", "d4e5 d6e5 d1d8", "discoveredAttack", ""},
		{"a prize that was attacked anyway", "4kb2/4q3/3B4/8/8/8/4Q3/4K3 b - - 3 30", "e7e2 e1e2 f8d6", "discoveredAttack", ""},
		{"a guard traded off", "6k1/5pp1/5n2/3b2B1/8/8/5PP1/3R2K1 w - - 3 30", "g5f6 g7f6 d1d5", "capturingDefender", CapturingDefender},
		{"a check that also attacks a loose knight", "n5k1/8/8/P2P4/8/8/8/2R2BK1 w - - 3 30", "c1c8 g8f7 c8a8", "fork", Fork},
		{"a bishop shut in", "6k1/8/8/8/8/1P6/b1P5/2K4R w - - 3 30", "c1b2 g8f7 b2a2", "trappedPiece", TrappedPiece},
		{"a pawn that runs", "8/8/1P4k1/8/8/8/8/6K1 w - - 3 30", "b6b7 g6f7 b7b8q", "promotion", puzzles.Promotion},
		{"a mate", "3r2k1/5ppp/8/8/8/R7/5PPP/6K1 b - - 3 30", "d8d1", "", ""},
		{"a mate stopped", "4r1k1/5ppp/8/8/8/1N6/5PPP/6K1 w - - 3 30", "g1f1", "defensiveMove stopMate", StopMate},
		{"a mate and a capture both stopped", "4r1k1/5ppp/8/p7/1N6/8/5PPP/6K1 w - - 3 30", "b4d3", "defensiveMove stopMate", ""},
		{"two pieces saved at once", "6k1/5ppp/8/8/1Br2N2/8/5PP1/6K1 w - - 3 30", "f4d3", "defensiveMove savePiece", ""},
		{"a piece saved", "6k1/5ppp/8/2p5/3N4/8/5PPP/6K1 w - - 3 30", "d4f3", "defensiveMove savePiece", SavePiece},
		{"a piece left to its fate", "6k1/5ppp/8/2p5/3N4/8/5PPP/6K1 w - - 3 30", "h2h3", "", ""},
	} {
		got := Describe(readLine(t, c.fen, c.line))
		if themes := strings.Trim(fmt.Sprint(got.Themes), "[]"); themes != c.themes || got.Idea != c.idea {
			t.Errorf("%s: got the themes %q and the idea %q, want %q and %q", c.name, themes, got.Idea, c.themes, c.idea)
		}
	}
}

func TestARecaptureIsNoHangingPiece(t *testing.T) {
	earlier, moves := readLine(t, "6k1/5pp1/5n2/3B4/8/8/6PP/3R2K1 b - - 3 30", "f6d5 d1d5")
	if got := DescribeAfter(earlier, moves[0], moves[1:]); len(got.Themes) > 0 {
		t.Errorf("a knight that took a bishop is %v", got.Themes)
	}
	earlier, moves = readLine(t, "6k1/5pp1/5n2/3P4/8/8/6PP/3R2K1 b - - 3 30", "f6d5 d1d5")
	if got := DescribeAfter(earlier, moves[0], moves[1:]); got.Idea != HangingPiece {
		t.Errorf("a knight that took a pawn is %v", got.Themes)
	}
}

// A pack's line may be any legal moves, of any length, on a board without kings too.
func TestAnyLegalLineIsDescribed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	for _, fen := range []string{"r3k2r/pP3ppp/1n6/2bpP3/6q1/2N2N2/PPP2PpP/R1BQK2R w KQkq d6 0 9", "r2q4/1P3n2/8/3b4/8/2N5/p4B2/3R3Q w - - 0 1"} {
		start, _ := readLine(t, fen, "")
		for range 500 {
			var line []rules.Move
			for p, plies := *start, 1+random.IntN(12); len(line) < plies && p.HasMove(); {
				m := p.Moves()[random.IntN(p.CountMoves())]
				line, p = append(line, m), p.Play(m)
			}
			got := Describe(start, line)
			if got.Difficulty < minDifficulty || got.Difficulty > maxDifficulty || got.Idea != "" && !slices.Contains(got.Themes, got.Idea) {
				t.Fatalf("%s %v: %+v", fen, line, got)
			}
		}
	}
}

func TestEveryPatternIsListed(t *testing.T) {
	for _, pattern := range patterns {
		if !slices.Contains(Themes(), pattern.theme) || (decisive[pattern.theme] == nil) != (pattern.theme == DefensiveMove) {
			t.Errorf("%s is not in Themes, or has no test of whether it is decisive", pattern.theme)
		}
	}
	if len(patterns) != len(Themes()) {
		t.Errorf("%d patterns for %d themes", len(patterns), len(Themes()))
	}
}
