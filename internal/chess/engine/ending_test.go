package engine

import (
	"iter"
	"testing"

	"ficheall/rules"
)

// pawnPositions yields every legal position of king and pawn against king.
func pawnPositions(strong, turn rules.Color) iter.Seq[*rules.Position] {
	return func(yield func(*rules.Position) bool) {
		for placing := range 64 * 64 * 64 {
			pawn, king, bare := placing&63, placing>>6&63, placing>>12
			if pawn == king || pawn == bare || king == bare {
				continue
			}
			var board rules.Board
			board[pawn], board[king] = rules.NewPiece(strong, rules.Pawn), rules.NewPiece(strong, rules.King)
			board[bare] = rules.NewPiece(strong.Other(), rules.King)
			if p, err := rules.NewPosition(board, turn); err == nil && !yield(&p) {
				return
			}
		}
	}
}

func TestThePawnTableHasThePublishedNumberOfWins(t *testing.T) {
	for _, c := range []struct {
		strong, turn    rules.Color
		positions, wins int
	}{
		{rules.White, rules.White, 163_328, 124_960},
		{rules.Black, rules.White, 168_024, 97_604},
	} {
		positions, wins := 0, 0
		for p := range pawnPositions(c.strong, c.turn) {
			positions++
			if result, _ := Ending(p); result != Drawn {
				wins++
			}
		}
		if positions != c.positions || wins != c.wins {
			t.Errorf("%v's pawn, %v to move: %d wins in %d, want %d in %d", c.strong, c.turn, wins, positions, c.wins, c.positions)
		}
	}
}

func TestEachPawnEndingIsAsGoodAsItsBestMove(t *testing.T) {
	for _, turn := range []rules.Color{rules.White, rules.Black} {
		for p := range pawnPositions(rules.White, turn) {
			best := Lost
			for _, m := range p.Moves() {
				next := p.Play(m)
				theirs, _ := Ending(&next)
				best = max(best, -theirs)
			}
			if result, covered := Ending(p); !covered || p.HasMove() && result != best {
				t.Fatalf("%s: %d, but its best move gives %d", p.FEN(), result, best)
			}
		}
	}
}
