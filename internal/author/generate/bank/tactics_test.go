package main

import (
	"bytes"
	"context"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"ficheall/internal/author/generate"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/dev/stockfish"
	"ficheall/internal/dev/testenv"
	"ficheall/rules"
)

var (
	auditEvery = flag.Int("audit-every", 300, "put one in so many of the bank's tactics to Stockfish")
	auditDepth = flag.Int("audit-depth", 12, "the depth of that search")
)

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.tsv")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTacticsAreOnlyAdded(t *testing.T) {
	testenv.Program(t, "stockfish")
	var lines bytes.Buffer
	if err := spot(t.Context(), &lines, 5, 4); err != nil {
		t.Fatal(err)
	}
	content, leads, scores := t.TempDir(), write(t, lines.String()), write(t, "")
	add := func(count string) error {
		return run(t.Context(), []string{"tactics", "-content", content, "-count", count, "-scores", scores, leads})
	}
	if err := add("1"); err != nil {
		t.Fatal(err)
	}
	before := snapshot(t, content)
	if err := add("5"); err == nil || !reflect.DeepEqual(before, snapshot(t, content)) {
		t.Errorf("too few leads must be an error and change nothing: %v", err)
	}
	if err := add("1"); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(content, "puzzles", "t-00.toml")
	if now := snapshot(t, content)[path]; !strings.HasPrefix(now, before[path]) || !strings.Contains(now, `"t-0002"`) {
		t.Errorf("t-0002 was not added after t-0001:\n%s", now)
	}
	if kept, _ := os.ReadFile(scores); len(kept) == 0 {
		t.Error("Stockfish's answers were not kept")
	}
}

func TestBadLeadsAndScoresAreNamed(t *testing.T) {
	const start = "1\t1\tfork\tr3k3/5pp1/8/3N4/8/8/5PP1/6K1 b - - 0 1\t"
	for _, line := range []string{"nonsense", "1\t1\tfork\tnot a FEN\te2e4", start + "g7g6", start + "g7g6 d5d6"} {
		if _, err := readLeads([]string{write(t, line)}); err == nil || !strings.Contains(err.Error(), "file.tsv:1") {
			t.Errorf("%q: got %v", line, err)
		}
	}
	if _, err := openScores(write(t, "nonsense\n")); err == nil || !strings.Contains(err.Error(), "file.tsv:1") {
		t.Errorf("got %v", err)
	}
}

// The search is not the one that chose the tactics, so it is held to half of that one's margin.
func TestStockfishConfirmsTheBank(t *testing.T) {
	testenv.Program(t, "stockfish")
	bank, err := readPuzzles("../../../../content", puzzlekind.Tactic)
	if err != nil || len(bank) == 0 {
		t.Fatalf("%d tactics: %v", len(bank), err)
	}
	fish, err := stockfish.Start()
	if err != nil {
		t.Fatal(err)
	}
	defer fish.Close()
	var scores []generate.Scores
	examiner := generate.Examiner{Margin: stockfishMargin / 2, Score: func(_ context.Context, p *rules.Position, right []rules.Move) (generate.Scores, error) {
		s, err := askStockfish(fish, stockfish.Query{Depth: *auditDepth}, p, right)
		scores = append(scores, s)
		return s, err
	}}
	for i := 0; i < len(bank); i += *auditEvery {
		c := generate.TacticOf(&bank[i])
		scores = nil
		if confirmed, err := examiner.Confirms(t.Context(), &c); !confirmed {
			t.Errorf("%s, %v: scores %v, error %v", bank[i].ID, c.Themes, scores, err)
		}
	}
}
