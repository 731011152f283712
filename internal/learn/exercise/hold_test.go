package exercise

import (
	"math/rand/v2"
	"testing"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/rules"
)

// pawnEnding is a random position of king and pawn against king, with a result for the side to move.
func pawnEnding(random *rand.Rand, turn rules.Color, result engine.Result) rules.Position {
	for {
		var board rules.Board
		board[random.IntN(64)] = rules.NewPiece(rules.White, rules.King)
		board[random.IntN(64)] = rules.NewPiece(rules.Black, rules.King)
		board[8+random.IntN(48)] = rules.NewPiece(rules.White, rules.Pawn)
		p, err := rules.NewPosition(board, turn)
		if err != nil || p.Occupied().Count() != 3 || !p.HasMove() {
			continue
		}
		if found, _ := engine.Ending(&p); found == result {
			return p
		}
	}
}

func TestBestAndHoldDrawAreExactWithOnePawn(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 1))
	for _, c := range []struct {
		goal   string
		turn   rules.Color
		result engine.Result
	}{{"best", rules.White, engine.Won}, {"best", rules.Black, engine.Drawn}, {"hold-draw", rules.Black, engine.Drawn}} {
		for range 40 {
			start := pawnEnding(random, c.turn, c.result)
			p := startStep(t, "kind = 'move'\ngoal = '"+c.goal+"'\nfen = '"+start.FEN()+"'")
			for _, in := range p.Candidates() {
				theirs, _ := engine.Ending(new(start.Play(in.Move)))
				first, keeps := p.Try(t.Context(), in)[0], -theirs == c.result
				if keeps && first.Kind != Played || !keeps && (first.Kind != Wrong || first.Code != PoorMove) {
					t.Errorf("%s: %v in %s gave %s", c.goal, in.Move, start.FEN(), first.Code)
				}
			}
		}
	}
}

func TestBestGivesTheCauseOrAcceptsAnEqualMove(t *testing.T) {
	const keys = "kind = 'move'\ngoal = 'best'\nfen = '4k3/6pp/8/3r4/8/1BN5/6PP/4K3 w'"
	startStep(t, keys).refutes("h3", judge.MissesCapture)
	for _, capture := range []string{"Nxd5", "Bxd5"} {
		startStep(t, keys).types(capture, PieceTakes, WellDone)
	}
}

func TestHoldDrawBySearch(t *testing.T) {
	const keys = "kind = 'move'\ngoal = 'hold-draw'\nfen = '4k3/7R/r7/3KP3/8/8/8/8 b'"
	startStep(t, keys).types("Rb6", PieceMoves, WellDone)
	if first := startStep(t, keys).Do(t.Context(), Typed("Rd6"))[0]; first.Kind != Wrong || first.Code != PoorMove {
		t.Errorf("giving the rook away gave %s", first.Code)
	}
}

func TestEachWayOfHoldingOut(t *testing.T) {
	holding := func(fen, more string) tester {
		return startStep(t, "kind = 'play'\ngoal = 'hold-draw'\nfen = '"+fen+"'\n"+more)
	}
	p := holding("8/4k3/4P3/3K4/8/8/8/8 b", "moves = 1")
	p.refutes("Kd8", judge.SpoilsEnding)
	p.types("Ke8", PieceMoves, PieceMoves, Held)
	p.stars(2)
	holding("8/4k3/4P3/8/8/8/8/K7 b", "moves = 9").types("Kxe6", PieceTakes, HeldNoMate)
	holding("7k/8/8/8/8/8/8/KR6 b", "moves = 1").types("Kg7", PieceMoves, PieceMoves, NotHeld)
	shuffled := "moves = 9\nbefore = ['e5d5', 'e7e8', 'd5e5', 'e8e7', 'e5d5', 'e7e8', 'd5e5']"
	holding("8/4k3/4P3/4K3/8/8/8/8 w", shuffled).types("Ke7", PieceMoves, HeldRepeated)

	_, events, err := holding("8/8/4k3/8/4P3/4K3/8/8 b", "moves = 30").Solution(t.Context())
	if err != nil || events[len(events)-1].Code != HeldStalemate {
		t.Errorf("the computer did not press to the end: %v", err)
	}
}

func TestWhatASearchCannotSettleIsNoMistake(t *testing.T) {
	for keys, move := range map[string]string{
		"goal = 'hold-draw'\nfen = '8/7k/6r1/R3p3/1K6/8/8/8 w'": "Kc3",
		"goal = 'best'\nfen = '8/k1p1K3/8/3P4/8/8/3P4/8 w'":     "d4",
	} {
		p := startStep(t, "kind = 'move'\n"+keys)
		first := p.Do(t.Context(), Typed(move))[0]
		if p.Score().Mistakes > 0 {
			t.Errorf("%s is counted, as %s", move, first.Code)
		}
	}
}
