package puzzles

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"
	"time"

	"ficheall/internal/dev/bench/samples"
	"ficheall/internal/dev/testenv"
	"ficheall/rules"
)

func boardOf(t testing.TB, fen string) *rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return &p
}

func TestSolve(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		maxMate   int
		want      string
	}{
		{"two mates", "6k1/5ppp/8/8/8/8/8/R3R1K1 w", 3, "{1 [a1a8 e1e8]}"},
		{"two quiet keys", "7k/8/8/8/8/8/R7/1R4K1 w", 2, "{2 [a2a7 b1b7]}"},
		{"beyond the limit", "7k/8/8/8/8/8/R7/1R4K1 w", 1, "{0 []}"},
		{"no moves allowed", "6k1/5ppp/8/8/8/8/8/R3R1K1 w", 0, "{0 []}"},
		{"zugzwang", "7k/8/5K2/8/8/8/8/R7 w", 5, "{2 [f6f7 f6g6]}"},
		{"a queen would stalemate", "8/5P1k/5K2/8/8/8/8/8 w", 2, "{2 [f7f8r]}"},
		{"castling", "2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q", 1, "{1 [a1d1 e1c1]}"},
		{"en passant", "8/5K2/7p/R2pP2k/6pp/8/8/8 w - d6", 1, "{1 [e5d6]}"},
		{"the fifty-move rule is ignored", "7k/8/8/8/8/8/R7/1R4K1 w - - 149 90", 2, "{2 [a2a7 b1b7]}"},
		{"already mated", "R5k1/5ppp/8/8/8/8/8/6K1 b", 3, "{0 []}"},
		{"bare kings", "8/8/3k4/8/8/3K4/8/8 w", math.MaxInt, "{0 []}"},
		{"no attacking king", "7k/8/8/8/8/8/R7/1R6 w", 2, "{2 [a2a7 a2g2 b1b7 b1g1]}"},
		{"no defending king", "8/5ppp/8/8/8/8/8/R3R1K1 w", math.MaxInt, "{0 []}"},
	} {
		got, err := NewProver().Solve(t.Context(), boardOf(t, c.fen), c.maxMate)
		if err != nil || fmt.Sprint(got) != c.want {
			t.Errorf("%s: %v, error %v; want %s", c.name, got, err, c.want)
		}
	}
}

func TestLineLongerThanAPuzzle(t *testing.T) {
	p := boardOf(t, "8/8/8/4k3/R7/8/8/1R4K1 w")
	line, err := NewProver().Line(t.Context(), p, 8)
	if err != nil || len(line) != 11 || !newAttack(p, line).mate().after.IsCheckmate() {
		t.Errorf("line %v, error %v; want mate in 6", line, err)
	}
}

func TestComposedProblems(t *testing.T) {
	problems, err := samples.Problems(testenv.Data(t, samples.ProblemsFile))
	if err != nil || len(problems) != 377 {
		t.Fatalf("%d problems, error %v", len(problems), err)
	}
	prover := NewProver()
	for _, p := range problems {
		if p.Mate > 4 {
			continue // too slow for every run: internal/dev/bench checks these
		}
		got, err := prover.Solve(t.Context(), &p.Position, MaxMate)
		if err != nil || got.Mate != p.Mate || !p.HasKeys(got.Keys) {
			t.Errorf("%s: %v, error %v; want mate in %d by %v", p.ID, got, err, p.Mate, p.Keys)
		}
	}
}

// expiring is a context that ends after it has been asked so many times, so that
// a search can be stopped at an exact point.
type expiring struct {
	context.Context
	polls int
}

func (e *expiring) Err() error {
	e.polls--
	if e.polls < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

// longLadder is a mate in five that takes many looks at the context to prove.
const longLadder = "8/8/3k4/1R6/R7/8/8/6K1 w"

func TestAnInterruptedSearchSpoilsNothing(t *testing.T) {
	p := boardOf(t, longLadder)
	want, err := NewProver().Analyse(t.Context(), p, 7)
	if err != nil {
		t.Fatal(err)
	}
	prover := NewProver()
	for polls := 0; ; polls++ {
		got, err := prover.Analyse(&expiring{t.Context(), polls}, p, 7)
		if err == nil {
			if polls < 3 || fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("after %d interruptions: %v, want %v", polls, got, want)
			}
			return
		}
		if !errors.Is(err, ErrBudget) || !errors.Is(err, context.DeadlineExceeded) || got.Mate != 0 {
			t.Fatalf("interrupted: %v, error %v", got, err)
		}
	}
}

func TestAnEndlessSearchIsCancelled(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	start, prover := rules.Start(), NewProver()
	if _, err := prover.Solve(ctx, &start, 40); !errors.Is(err, ErrBudget) {
		t.Errorf("Solve: %v", err)
	}
	if _, err := prover.Line(ctx, &start, 40); !errors.Is(err, ErrBudget) {
		t.Errorf("Line: %v", err)
	}
	if _, err := prover.Judge(ctx, &start, start.Moves()[0], 40); !errors.Is(err, ErrBudget) {
		t.Errorf("Judge: %v", err)
	}
}

func TestASearchTakesNoMemoryButItsTable(t *testing.T) {
	p, prover := boardOf(t, longLadder), NewProver()
	allocations := testing.AllocsPerRun(2, func() {
		clear(prover.search.table.buckets)
		prover.search.table.filled = 0
		if mate := prover.begin(t.Context()).shortest(p, MaxMate); mate != 5 {
			t.Errorf("mate in %d, want 5", mate)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations in a search", allocations)
	}
}

func TestAFullTableChangesNoAnswer(t *testing.T) {
	p, crowded := boardOf(t, longLadder), NewProver()
	for i := range uint64(2 * maxEntries) {
		crowded.search.table.store(fingerprint{hash: i * 0x9e3779b97f4a7c15}, bounds{noMateIn: 9})
	}
	got, err := crowded.Analyse(t.Context(), p, MaxMate)
	if want := analysisOf(t, longLadder); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%v, error %v; want %v", got, err, want)
	}
}

func TestTheTableIsBounded(t *testing.T) {
	var proofs table
	var key fingerprint
	for i := range uint64(2 * maxEntries) {
		key = fingerprint{hash: i * 0x9e3779b97f4a7c15, check: 1}
		proofs.store(key, bounds{noMateIn: 2})
	}
	if size := len(proofs.buckets) * len(proofs.buckets[0]); size != maxEntries {
		t.Errorf("%d entries, want %d", size, maxEntries)
	}
	if got := proofs.load(key); got.noMateIn != 2 {
		t.Errorf("the latest proof reads back as %+v", got)
	}
	if got := proofs.load(fingerprint{key.hash, 2}); got != (bounds{}) {
		t.Errorf("another position with the same hash reads as %+v", got)
	}
}
