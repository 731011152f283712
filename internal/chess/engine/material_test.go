package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"ficheall/rules"
)

const crowded = "r1b2rk1/pp1nqppp/2pbpn2/3p4/2PPP3/2NB1N2/PPQ2PPP/R1B2RK1 b - - 0 9"

func position(t testing.TB, fen string) *rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

func TestMaterial(t *testing.T) {
	for _, c := range []struct {
		name, fen   string
		plies, gain int
		line        string
	}{
		{"loose rook is taken at once", "6k1/5ppp/8/3r4/8/8/5PPP/3Q2K1 w - - 0 1", 2, 5, "[d1d5]"},
		{"guarded pawn is left", "6k1/8/4p3/3p4/8/8/8/3Q2K1 w - - 0 1", 0, 0, "[]"},
		{"plain recapture", "6k1/8/4p3/3r4/8/2N5/7P/6K1 w - - 0 1", 1, 2, "[c3d5 e6d5]"},
		{"fork", "r3k3/7p/8/3N4/8/8/7P/6K1 w - - 0 1", 3, 5, "[d5c7 e8d7 c7a8]"},
		{"promotion", "8/P6k/8/8/8/8/8/K7 w - - 0 1", 0, 8, "[a7a8q]"},
		{"stalemate levels", "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", 2, 9, "[]"},
		{"mate", "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", 3, MateGain + maxPly - 1, "[a1a8]"},
		{"a side with no move passes", "8/8/8/p7/P7/8/8/7R w - - 0 1", 3, 1, "[h1h5 h5a5]"},
		{"empty board", "8/8/8/8/8/8/8/8 w - - 0 1", 3, 0, "[]"},
	} {
		if gain, line := NewCounter(t.Context(), math.MaxInt).Material(position(t, c.fen), c.plies); gain != c.gain || fmt.Sprint(line) != c.line {
			t.Errorf("%s: got %d %v, want %d %s", c.name, gain, line, c.gain, c.line)
		}
	}
}

// minimax is Material's definition with no pruning, for boards with both kings.
func minimax(p *rules.Position, plies, ply int) int {
	switch {
	case p.IsCheckmate():
		return -(MateGain + maxPly - ply)
	case p.IsStalemate():
		return 0
	}
	best, moves := -unbounded, p.Moves()
	if plies <= 0 && !p.InCheck() {
		best, moves = Balance(p, p.Turn()), p.AppendCaptures(nil)
	}
	for _, m := range moves {
		next := p.Play(m)
		best = max(best, -minimax(&next, plies-1, ply+1))
	}
	return best
}

func TestMaterialAgreesWithMinimaxAndItsLine(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 200 {
		p := rules.Start()
		for p.Occupied().Count() > 10 && p.HasMove() {
			moves := p.Moves()
			p = p.Play(moves[random.IntN(len(moves))])
		}
		if !p.HasMove() {
			continue
		}
		plies, before := i%3, Balance(&p, p.Turn())
		gain, line := NewCounter(t.Context(), math.MaxInt).Material(&p, plies)
		game := rules.NewGame(p)
		for _, m := range line {
			if err := game.Play(m); err != nil {
				t.Fatalf("%s: %v: %v", p.FEN(), line, err)
			}
		}
		want, end := minimax(&p, plies, 0), game.Position()
		shown := end.IsCheckmate()
		if abs(want) < MateGain {
			want -= before
			shown = end.IsStalemate() || Balance(end, p.Turn())-before == gain
		}
		if gain != want || !shown {
			t.Fatalf("%s at %d plies: got %d %v, want %d", p.FEN(), plies, gain, line, want)
		}
	}
}

func BenchmarkMaterial(b *testing.B) {
	p := position(b, crowded)
	for _, plies := range []int{3, 4} {
		b.Run(fmt.Sprint(plies), func(b *testing.B) {
			for b.Loop() {
				NewCounter(b.Context(), math.MaxInt).Material(p, plies)
			}
		})
	}
}
