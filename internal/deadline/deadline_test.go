package deadline_test

import (
	"context"
	"errors"
	"math"
	"testing"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/deadline"
	"ficheall/puzzles"
	"ficheall/rules"
)

// neverTold is a context whose timer cannot fire, as in a busy loop under WebAssembly.
type neverTold struct {
	context.Context
	end time.Time
}

func (c neverTold) Deadline() (time.Time, bool) { return c.end, true }

func TestTheClockIsBelievedBeforeTheTimer(t *testing.T) {
	if err := deadline.Err(neverTold{t.Context(), time.Now().Add(time.Hour)}); err != nil {
		t.Errorf("before the deadline: %v", err)
	}
	if err := deadline.Err(neverTold{t.Context(), time.Now()}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("at the deadline: %v", err)
	}
}

// Neither search would end in a lifetime. The layout test also runs this one under Node.
func TestASearchStopsAtItsDeadline(t *testing.T) {
	middlegame, err := rules.ParseFEN("r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQ1RK1 w - - 0 7")
	if err != nil {
		t.Fatal(err)
	}
	shortly := func() context.Context {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		t.Cleanup(cancel)
		return ctx
	}
	if _, err := puzzles.NewProver().Solve(shortly(), &middlegame, 10); err == nil {
		t.Error("the prover ran to its end")
	}
	if m := (engine.Player{Nodes: math.MaxInt}).Move(shortly(), rules.NewGame(middlegame)); m == rules.NoMove {
		t.Error("the engine gave no move")
	}
}
