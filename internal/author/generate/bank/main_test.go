package main

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/chess/puzzlekind"
)

// snapshot returns the text of every file under a folder.
func snapshot(t *testing.T, content string) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(content, "*", "*"))
	texts := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(data)
	}
	return texts
}

func TestAppendOnlyAdds(t *testing.T) {
	var lines bytes.Buffer
	if err := play(t.Context(), &lines, 5, 200, 1, levels); err != nil {
		t.Fatal(err)
	}
	content, candidates := t.TempDir(), filepath.Join(t.TempDir(), "candidates.tsv")
	if err := os.WriteFile(candidates, lines.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	add := func(weeks string) error {
		return run(t.Context(), []string{"append", "-content", content, "-weeks", weeks, candidates})
	}
	if err := add("1"); err != nil {
		t.Fatal(err)
	}
	before := snapshot(t, content)
	if err := add("100"); err == nil || !reflect.DeepEqual(before, snapshot(t, content)) {
		t.Errorf("too few candidates must be an error and change nothing: %v", err)
	}
	if err := add("1"); err != nil {
		t.Fatal(err)
	}
	for path, text := range snapshot(t, content) {
		if old := before[path]; old == "" || len(text) <= len(old) || !strings.HasPrefix(text, strings.TrimSuffix(old, "]\n")) {
			t.Errorf("%s was not appended to", path)
		}
	}
	for level := 1; level <= levels; level++ {
		bank, err := readPuzzles(content, puzzlekind.MateIn(level))
		if err != nil {
			t.Fatal(err)
		}
		var ids []string
		for _, p := range bank {
			ids = append(ids, p.ID)
		}
		if _, days, err := readSchedule(content, level); err != nil || len(days) != 14 || !slices.Equal(days, ids) {
			t.Errorf("level %d: days %v for puzzles %v: %v", level, days, ids, err)
		}
	}
}

func TestBadCandidatesAreNamed(t *testing.T) {
	for _, line := range []string{"nonsense", "1\t1\t1\tnot a FEN", "1\t1\t2\t6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"} {
		path := filepath.Join(t.TempDir(), "bad.tsv")
		if err := os.WriteFile(path, []byte(line), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := readCandidates(t.Context(), []string{path}); err == nil || !strings.Contains(err.Error(), "bad.tsv:1") {
			t.Errorf("%q: got %v", line, err)
		}
	}
}
