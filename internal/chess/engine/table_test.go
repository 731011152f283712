package engine

import (
	"math/rand/v2"
	"testing"

	"ficheall/rules"
)

func TestLongestMatesAreTheKnownOnes(t *testing.T) {
	for _, c := range []struct {
		name    string
		table   *table
		pair    bool
		longest int
	}{{"KQK", queenTable(), false, 10}, {"KRK", rookTable(), false, 16}, {"KRRK", rooksTable(), true, 7}} {
		longest := 0
		for _, a := range allArmies(c.pair) {
			if c.pair && a.first == a.second {
				continue
			}
			for bare := range (^(a.occupied() | c.table.attacks(a))).All() {
				moves := c.table.movesToMate(a, bare)
				if moves == 0 {
					t.Fatalf("%s: no win for %v against %v", c.name, a, bare)
				}
				longest = max(longest, moves)
			}
		}
		if longest != c.longest {
			t.Errorf("%s: longest mate is %d, want %d", c.name, longest, c.longest)
		}
	}
}

func TestTableMovesMateOnTime(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 900 {
		strong := rules.Color(i % 2)
		var board rules.Board
		squares := random.Perm(64)
		board[squares[0]] = rules.NewPiece(strong.Other(), rules.King)
		for j, k := range [][]rules.Kind{{rules.King, rules.Queen}, {rules.King, rules.Rook}, {rules.King, rules.Rook, rules.Rook}}[i%3] {
			board[squares[j+1]] = rules.NewPiece(strong, k)
		}
		p, err := rules.NewPosition(board, rules.Color(random.IntN(2)))
		if err != nil {
			continue
		}
		start := p.FEN()
		want, _ := MateIn(&p)
		played := 0
		for m, ok := TableMove(&p); ok && played < 20; m, ok = TableMove(&p) {
			if p.Turn() == strong {
				played++
			}
			p = p.Play(m)
		}
		if p.IsCheckmate() != (want >= 0) || want >= 0 && played != want {
			t.Fatalf("%s: mate in %d, but %d moves led to %s", start, want, played, p.FEN())
		}
	}
}

func TestMateIn(t *testing.T) {
	for _, c := range []struct {
		fen     string
		moves   int
		covered bool
	}{
		{"7k/6Q1/6K1/8/8/8/8/8 b - - 0 1", 0, true},
		{"7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", -1, true},
		{"7k/6Q1/8/8/8/8/8/K7 b - - 0 1", -1, true},
		{"8/8/8/8/8/6k1/r7/6K1 b - - 0 1", 1, true},
		{"7k/8/8/8/8/8/8/KB6 w - - 0 1", 0, false},
		{"7k/p7/8/8/8/8/8/KQ6 w - - 0 1", 0, false},
		{"7k/8/8/8/8/8/8/RR6 w - - 0 1", 0, false},
	} {
		if moves, covered := MateIn(position(t, c.fen)); moves != c.moves || covered != c.covered {
			t.Errorf("%s: got %d, %v", c.fen, moves, covered)
		}
	}
}

func BenchmarkTwoRooksTable(b *testing.B) {
	for b.Loop() {
		buildTable(rules.Rook, true)
	}
}
