package engine

import (
	"fmt"
	"testing"

	"ficheall/rules"
)

func analystOf(t *testing.T, fen string) *Analyst {
	t.Helper()
	a := NewAnalyst(t.Context(), rules.NewGame(*position(t, fen)))
	t.Cleanup(a.Close)
	return a
}

func TestAnAnalystGivesAMateWithItsWholeLine(t *testing.T) {
	a := analystOf(t, "2r3k1/4rppp/8/8/8/8/2Q2PPP/2R3K1 w")
	best := a.Best(20_000)
	if moves, forced := best.Score.MateIn(); moves != 2 || !forced || fmt.Sprint(best.Moves) != "[c2c8 e7e8 c8e8]" {
		t.Errorf("mate in %d (%v) by %v", moves, forced, best.Moves)
	}
	if along := a.Along(best.Moves[:2], 5_000); along.Score != best.Score || fmt.Sprint(along.Moves) != fmt.Sprint(best.Moves) {
		t.Errorf("along its own line: %+v, want %+v", along, best)
	}
	if rest := a.Best(20_000, best.Moves[0]); rest.Moves[0] == best.Moves[0] || rest.Score >= best.Score {
		t.Errorf("without the key: %+v", rest)
	}
	careless, _ := rules.ParseUCI("c2a4")
	if moves, _ := a.After(careless, 20_000).Score.MateIn(); moves != -2 {
		t.Errorf("after %v: mate in %d, want to be mated in 2", careless, moves)
	}
}

func TestAnAnalystKnowsWhichTradeWinsThePawnEnding(t *testing.T) {
	trade, _ := rules.ParseUCI("d1d8")
	for fen, wins := range map[string]bool{"3rk3/8/4K3/4P3/8/8/8/3R4 w": true, "3rk3/8/8/4P3/8/8/8/3R3K w": false} {
		if line := analystOf(t, fen).After(trade, 500); line.Score > 500 != wins || !wins && line.Score != 0 {
			t.Errorf("%s: %+v", fen, line)
		}
	}
}
