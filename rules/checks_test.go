package rules_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ficheall/rules"
)

func TestChecksAreTheMovesThatLeaveCheck(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, fen := range []string{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
		"8/8/8/K2pP2r/8/8/8/7k w - d6",          // en passant would expose the king
		"5k2/8/8/8/8/8/8/R3K2R w KQ -",          // by castling
		"r3k2r/8/8/8/8/8/8/3K4 b kq -",          // by castling long
		"8/8/8/8/8/8/8/R3K2k w Q -",             // by castling away from the king
		"8/8/8/R2pP2k/8/8/8/4K3 w - d6",         // en passant clears a rank
		"8/5k2/8/3pP3/8/1B6/8/4K3 w - d6",       // the taken pawn was the screen
		"2n5/1P1PP3/3k4/8/8/3K4/2p1pp2/8 w - -", // promotions, one back through its origin
		"4k3/8/8/8/4K3/8/4R3/8 w - -",           // the king as a screen
		"7k/8/3p4/8/3P4/8/1B4n1/K7 w - -",       // a pawn as a screen
		"4k3/pp6/8/8/8/2N5/6P1/4R3 w - -",       // a teaching board, already in check
		"8/pp6/8/8/8/2N5/6P1/4K3 w - -",         // no king to check
	} {
		for range 60 {
			p := *position(t, fen)
			for range 120 {
				moves := p.Moves()
				want := []rules.Move{rules.NoMove}
				for _, m := range moves {
					if next := p.Play(m); next.InCheck() {
						want = append(want, m)
					}
				}
				got := p.AppendChecks([]rules.Move{rules.NoMove})
				slices.Sort(got)
				slices.Sort(want)
				if !slices.Equal(got, want) {
					t.Fatalf("%s: checks %v, want %v", p.FEN(), got[1:], want[1:])
				}
				if p.HasMove() != (len(moves) > 0) || p.CountMoves() != len(moves) {
					t.Fatalf("%s: HasMove or CountMoves disagrees with the %d moves", p.FEN(), len(moves))
				}
				checkTargets(t, &p, moves)
				if len(moves) == 0 {
					break
				}
				p = p.Play(moves[random.IntN(len(moves))])
			}
		}
	}
}

func checkTargets(t *testing.T, p *rules.Position, moves []rules.Move) {
	t.Helper()
	var want [rules.NoSquare + 1]rules.Bitboard
	for _, m := range moves {
		want[m.From()] |= m.To().Bitboard()
	}
	for from := range rules.NoSquare + 1 {
		if got := p.Targets(from); got != want[from] {
			t.Fatalf("%s: targets of %v are %v, want %v", p.FEN(), from, got.Names(), want[from].Names())
		}
	}
}
