package generate

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/chess/engine"
	"ficheall/puzzles"
	"ficheall/rules"
)

func run(t *testing.T, o Options) []puzzles.Puzzle {
	t.Helper()
	made, err := Run(t.Context(), o)
	if err != nil || len(made) != o.Count {
		t.Fatalf("made %d of %d: %v", len(made), o.Count, err)
	}
	return made
}

// prove checks what every puzzle of ours promises, apart from its labels.
func prove(t *testing.T, prover *puzzles.Prover, p *puzzles.Puzzle) puzzles.Analysis {
	t.Helper()
	a, err := prover.Analyse(t.Context(), &p.Position, p.Mate)
	if err != nil || a.Mate != p.Mate {
		t.Fatalf("%s: mate in %d, want %d: %v", p.ID, a.Mate, p.Mate, err)
	}
	if len(a.Keys) > 2 || p.Mate > 1 && len(a.Keys) > 1 {
		t.Errorf("%s has the keys %v", p.ID, a.Keys)
	}
	if p.Position.InCheck() || engine.Balance(&p.Position, p.Position.Turn()) >= 3 {
		t.Errorf("%s: the solver is in check or far ahead", p.ID)
	}
	return a
}

func checkLabels(t *testing.T, p *puzzles.Puzzle, a puzzles.Analysis) {
	t.Helper()
	if !slices.Equal(p.Themes, a.Themes) || p.Difficulty != a.Difficulty {
		t.Errorf("%s is labelled %v %d, want %v %d", p.ID, p.Themes, p.Difficulty, a.Themes, a.Difficulty)
	}
}

func checkColours(t *testing.T, list []puzzles.Puzzle) {
	t.Helper()
	var turns [2]int
	for i := range list {
		turns[list[i].Position.Turn()]++
	}
	if 100*min(turns[0], turns[1]) < 45*len(list) {
		t.Errorf("White moves in %d and Black in %d", turns[0], turns[1])
	}
}

// images returns a board, its mirror image, and both with the colours swapped.
func images(p *rules.Position) (boards [4]rules.Board) {
	for s := range p.Occupied().All() {
		piece := p.At(s)
		swapped := rules.NewPiece(piece.Color().Other(), piece.Kind())
		boards[0][s], boards[1][s^7], boards[2][s^56], boards[3][s^63] = piece, piece, swapped, swapped
	}
	return boards
}

func checkDistinct(t *testing.T, list []puzzles.Puzzle) {
	t.Helper()
	boards, ids := map[rules.Board]string{}, map[string]bool{}
	for i := range list {
		p := &list[i]
		if twin, seen := boards[p.Position.Board()]; seen || ids[p.ID] {
			t.Errorf("%s repeats an id or the board of %q", p.ID, twin)
		}
		ids[p.ID] = true
		for _, image := range images(&p.Position) {
			boards[image] = p.ID
		}
	}
}

func TestRunMakesSoundPuzzles(t *testing.T) {
	prover := puzzles.NewProver()
	for i, count := range []int{20, 10, 6, 2, 2} {
		made := run(t, Options{Mate: i + 1, Count: count, Seed: 7})
		for j := range made {
			if made[j].Mate != i+1 {
				t.Errorf("%s is a mate in %d, want %d", made[j].ID, made[j].Mate, i+1)
			}
			checkLabels(t, &made[j], prove(t, prover, &made[j]))
		}
		checkColours(t, made)
		checkDistinct(t, made)
	}
}

func TestOnlyTheSeedMatters(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	o := Options{Mate: 2, Count: 6, Seed: 3}
	alone := run(t, o)
	runtime.GOMAXPROCS(4)
	if !reflect.DeepEqual(alone, run(t, o)) {
		t.Error("one core and four made different puzzles")
	}
	o.Seed++
	checkDistinct(t, append(alone, run(t, o)...))
}

func TestCancelledRunKeepsItsPuzzles(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	made, err := Run(ctx, Options{Mate: 1, Count: 1000, Progress: func(found, _ int) {
		if found == 3 {
			cancel()
		}
	}})
	if len(made) != 3 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %d puzzles and %v", len(made), err)
	}
}

func TestBadOptions(t *testing.T) {
	for _, c := range []struct {
		mate, count int
		want        error
	}{{-1, 1, ErrMate}, {6, 1, ErrMate}, {1, 0, ErrCount}} {
		if _, err := Run(t.Context(), Options{Mate: c.mate, Count: c.count}); !errors.Is(err, c.want) {
			t.Errorf("mate %d, count %d: got %v", c.mate, c.count, err)
		}
	}
}

func mateInOne(t *testing.T, game int, fen string) Candidate {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	a, err := puzzles.NewProver().Analyse(t.Context(), &p, 1)
	if err != nil || a.Mate != 1 {
		t.Fatalf("%s is no mate in one: %v", fen, err)
	}
	return Candidate{Game{Number: game}, p, a}
}

func TestCuratorRefusesTwins(t *testing.T) {
	const different = "r4k2/pp3p1p/8/8/4n3/8/PP4PP/6RK b - - 0 1"
	for _, c := range []struct {
		name string
		game int
		fen  string
		want bool
	}{
		{"mirrored", 2, "1k6/ppp5/8/7r/8/8/PPP5/1K1R4 w - - 0 1", false},
		{"colours swapped", 2, "4r1k1/5ppp/8/8/R7/8/5PPP/6K1 b - - 0 1", false},
		{"one piece moved", 2, "6k1/5ppp/8/1r6/8/8/5PPP/4R1K1 w - - 0 1", false},
		{"same game", 1, different, false},
		{"another game", 2, different, true},
	} {
		curator, s := NewCurator(nil), newSelection(100)
		first := mateInOne(t, 1, "6k1/5ppp/8/r7/8/8/5PPP/4R1K1 w - - 0 1")
		second := mateInOne(t, c.game, c.fen)
		if !curator.admit(s, &first) || curator.admit(s, &second) != c.want {
			t.Errorf("%s: want admitted to be %v", c.name, c.want)
		}
	}
}

func TestUnfairPositionsAreRefused(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		want      bool
	}{
		{"level back rank", "6k1/5ppp/8/r7/8/8/5PPP/4R1K1 w - - 0 1", true},
		{"a rook ahead", "6k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1", false},
		{"a spare queen", "6k1/5ppp/q7/qr6/8/8/5PPP/3QQ1K1 w - - 0 1", false},
		{"three keys", "6k1/5ppp/8/7q/8/8/rr3PPP/2RRQ1K1 w - - 0 1", false},
		{"castling looks possible and is not", "6k1/5ppp/r7/r7/8/8/5PPP/3RK2R w - - 0 1", false},
		{"castling is as it looks", "6k1/5ppp/r7/r7/8/8/5PPP/3RK2R w K - 0 1", true},
	} {
		if got := mateInOne(t, 1, c.fen); got.worthwhile() != c.want {
			t.Errorf("%s: want worthwhile to be %v", c.name, c.want)
		}
	}
}

func TestOpeningsAreLegal(t *testing.T) {
	for _, opening := range openings {
		g := rules.NewGame(rules.Start())
		for text := range strings.FieldsSeq(opening) {
			if m, _ := rules.ParseUCI(text); g.Play(m) != nil {
				t.Errorf("%s is illegal in %s", text, opening)
			}
		}
	}
}

func BenchmarkGame(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		playGame(b.Context(), rand.New(rand.NewPCG(seed, 0)), func(*rules.Position) {})
	}
}
