package importer

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"ficheall/internal/dev/testenv"
	"ficheall/puzzles"
)

// rowSource repeats a row under new ids.
type rowSource struct {
	rows, made int
	row, ready string
}

func (s *rowSource) Read(p []byte) (int, error) {
	if s.ready == "" {
		if s.made == s.rows {
			return 0, io.EOF
		}
		s.made++
		s.ready = fmt.Sprint(s.made, s.row)
	}
	n := copy(p, s.ready)
	s.ready = s.ready[n:]
	return n, nil
}

func TestMemoryDoesNotGrowWithTheInput(t *testing.T) {
	const total = 30_000
	var live []int64
	o := Options{Dir: t.TempDir(), Filter: Filter{Themes: []puzzles.Theme{"pin"}}, Progress: func(s Summary) {
		if s.Read == 1000 || s.Read == total-1000 {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			live = append(live, int64(stats.HeapAlloc))
		}
	}}
	if _, err := Import(t.Context(), &rowSource{rows: total, row: rowFork}, o); err != nil {
		t.Fatal(err)
	}
	if grown := live[1] - live[0]; grown > 2<<20 { // the rows come to 3.5 MB
		t.Errorf("the heap grew by %d bytes", grown)
	}
}

func public(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(testenv.Data(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestPublicCollections(t *testing.T) {
	for name, want := range map[string]Summary{
		"mate-in-2-latin1.pgn":          {Read: 20, Mates: 20},
		"lichess-study-charles-xii.pgn": {Read: 4, Mates: 4},
		"lichess-study-fork.pgn":        {Read: 18, Tactics: 4, Skipped: 14, Noted: 1},
		"morphy-bom-crlf.pgn":           {Read: 20, Skipped: 20},
	} {
		got := mustImport(t, public(t, filepath.Join("pgn", name)), Options{File: name}).Summary
		got.Files = nil
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestPublicLichessRows(t *testing.T) {
	lines := strings.SplitAfter(public(t, "lichess-puzzles.csv"), "\n")
	text := strings.Join(lines[:201], "")
	for _, row := range lines {
		if strings.HasPrefix(row, "3aWCM,") { // tagged as mate in 5, but it lasts 6
			text += row
		}
	}
	r := mustImport(t, text, Options{})
	for i := range r.puzzles {
		if p := &r.puzzles[i]; claimedMate(p.Themes) != p.Mate || (p.Mate == 0) != (len(p.Line)%2 == 1) {
			t.Errorf("%s: mate %d, line %v, themes %v", p.ID, p.Mate, p.Line, p.Themes)
		}
	}
	last := r.problems[len(r.problems)-1]
	if r.Read != 201 || r.Corrected > 0 || last.ID != "3aWCM" || last.Code != NoMate {
		t.Errorf("%+v, last problem %+v", r.Summary, last)
	}
	for _, p := range r.problems[:len(r.problems)-1] {
		if p.Code != LongMate {
			t.Errorf("%+v", p)
		}
	}
}
