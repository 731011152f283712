package packdir

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/tomlfile"
	"ficheall/puzzles"
	"ficheall/rules"
)

func sample(n int, text string) puzzles.Puzzle {
	p, _ := rules.ParseFEN("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
	return puzzles.Puzzle{ID: fmt.Sprint("p", n), Position: p, Mate: 1, Text: puzzles.Text{GA: text}}
}

func fill(w *Writer, count int, text string) (added int, err error) {
	for ; added < count; added++ {
		if err := w.Add(sample(added, text)); err != nil {
			return added, err
		}
	}
	return added, nil
}

func write(t *testing.T, dir string, count int, overwrite bool) {
	t.Helper()
	w := NewWriter(dir, "mata", overwrite)
	_, err := fill(w, count, "Fadhb")
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
}

func wantPack(t *testing.T, dir string, count int, names ...string) {
	t.Helper()
	entries, _ := os.ReadDir(dir)
	var found []string
	for _, entry := range entries {
		found = append(found, entry.Name())
	}
	sources, faults := tomlfile.Walk(os.DirFS(dir))
	total := 0
	for _, source := range sources {
		read, more := puzzles.Read(source.Name, source.Data)
		total, faults = total+len(read), append(faults, more...)
	}
	if total != count || len(faults) > 0 || !slices.Equal(found, names) {
		t.Fatalf("%d puzzles in %v with faults %v; want %d in %v", total, found, faults, count, names)
	}
}

func TestSplitsByCountAndBySize(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "pack")
	write(t, dir, puzzlesPerFile+1, false)
	wantPack(t, dir, puzzlesPerFile+1, "mata-001.toml", "mata-002.toml")

	dir = t.TempDir()
	w := NewWriter(dir, "big", false)
	if err := w.Add(sample(0, strings.Repeat("a", tomlfile.MaxBytes))); !errors.Is(err, ErrTooBig) {
		t.Fatalf("a puzzle over the limit: %v", err)
	}
	_, err := fill(w, 3, strings.Repeat("a", 400_000))
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	wantPack(t, dir, 3, "big-001.toml", "big-002.toml")
}

func TestOverwritesOnlyWhenAsked(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, puzzlesPerFile+1, false)
	var exists *ExistsError
	if err := NewWriter(dir, "mata", false).Add(sample(0, "")); !errors.As(err, &exists) || exists.Path != filepath.Join(dir, "mata-001.toml") {
		t.Fatalf("got %v", err)
	}

	abandoned := NewWriter(dir, "mata", true)
	if _, err := fill(abandoned, puzzlesPerFile+2, ""); err != nil {
		t.Fatal(err)
	}
	abandoned.Discard()
	write(t, dir, 0, true)
	wantPack(t, dir, puzzlesPerFile+1, "mata-001.toml", "mata-002.toml")

	write(t, dir, 2, true)
	wantPack(t, dir, 2, "mata-001.toml")
}

func TestAFileThatAppearsMeanwhileIsKept(t *testing.T) {
	dir := t.TempDir()
	slow := NewWriter(dir, "mata", false)
	if _, err := fill(slow, puzzlesPerFile+1, ""); err != nil {
		t.Fatal(err)
	}
	write(t, dir, 1, false)
	if err := slow.Close(); !errors.Is(err, os.ErrExist) {
		t.Fatalf("got %v", err)
	}
	wantPack(t, dir, 1, "mata-001.toml")
}

func TestStopsWhileThePackCanStillBeLoaded(t *testing.T) {
	dir := t.TempDir()
	for i := range 31 {
		if err := WriteFile(filepath.Join(dir, "old", fmt.Sprint(i, ".toml")), make([]byte, tomlfile.MaxBytes), false); err != nil {
			t.Fatal(err)
		}
	}
	w := NewWriter(dir, "mata", false)
	if added, err := fill(w, 20, strings.Repeat("a", 100_000)); added != 10 || !errors.Is(err, ErrFull) {
		t.Fatalf("added %d: %v", added, err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	if sources, faults := tomlfile.Walk(os.DirFS(dir)); len(sources) != 32 || len(faults) > 0 {
		t.Fatalf("%d files, faults %v", len(sources), faults)
	}
}

func TestWriteFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.pgn")
	for _, step := range []struct {
		text, want string
		overwrite  bool
	}{{"one", "one", false}, {"two", "one", false}, {"three", "three", true}} {
		err := WriteFile(path, []byte(step.text), step.overwrite)
		got, _ := os.ReadFile(path)
		if string(got) != step.want || errors.Is(err, os.ErrExist) != (step.text != step.want) {
			t.Errorf("after %q the file holds %q; error %v", step.text, got, err)
		}
	}
}
