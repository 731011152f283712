package importer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"ficheall/internal/author/packdir"
	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
	"ficheall/puzzles"
)

// Rows in Lichess's form: Black moves, and then White mates in one, mates in
// two, or forks king and queen.
const (
	header  = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
	rowOne  = "aaaa1,7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1,h8g8 a1a8,600,80,90,10,mate mateIn1 endgame,https://lichess.org/x#1,\n"
	rowTwo  = "aaaa2,6k1/8/8/8/8/8/R7/1R2K3 b - - 0 1,g8h8 a2a7 h8g8 b1b8,900,80,90,10,mate mateIn2,https://lichess.org/x#2,\n"
	rowFork = "aaaa3,q4k2/8/8/3N4/8/8/7P/4K3 b - - 0 1,f8e8 d5c7 e8d7 c7a8,1200,80,90,10,fork short,https://lichess.org/x#3,\n"
	rows    = rowOne + rowTwo + rowFork

	mateInOne = "6k1/5ppp/8/8/8/8/8/R3K3 w - -"
	mateInTwo = "7k/8/8/8/8/8/R7/1R2K3 w - -"
	fork      = "q3k3/8/8/3N4/8/8/7P/4K3 w - -"
	longMate  = "8/8/8/4k3/8/8/8/R3K3 w - -"
)

type result struct {
	Summary
	puzzles  []puzzles.Puzzle
	problems []Problem
}

func readPack(t testing.TB, dir string) (found []puzzles.Puzzle) {
	t.Helper()
	sources, faults := tomlfile.Walk(os.DirFS(dir))
	ids := map[string]bool{}
	for _, source := range sources {
		read, more := puzzles.Read(source.Name, source.Data)
		found, faults = append(found, read...), append(faults, more...)
	}
	for i := range found {
		ids[textfile.Fold(found[i].ID)] = true
	}
	if len(faults) > 0 || len(ids) != len(found) {
		t.Fatalf("%d ids for %d puzzles; faults %v", len(ids), len(found), faults)
	}
	return found
}

func tryImport(t testing.TB, text string, o Options) (r result, err error) {
	t.Helper()
	if o.Dir == "" {
		o.Dir = t.TempDir()
	}
	o.Report = func(p Problem) { r.problems = append(r.problems, p) }
	r.Summary, err = Import(t.Context(), strings.NewReader(text), o)
	r.puzzles = readPack(t, o.Dir)
	reported := map[int]bool{}
	for _, p := range r.problems {
		reported[p.Line] = true
	}
	if r.Read != r.Imported()+r.Skipped+r.Filtered+r.Repeated || len(reported) != r.Skipped+r.Corrected+r.Noted && !r.Full {
		t.Fatalf("%+v does not add up, with %d problems", r.Summary, len(r.problems))
	}
	return r, err
}

func mustImport(t testing.TB, text string, o Options) result {
	t.Helper()
	r, err := tryImport(t, text, o)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// outline gives each puzzle's id with its mate or line, and then each problem.
func (r result) outline() string {
	var parts []string
	for i := range r.puzzles {
		if p := &r.puzzles[i]; p.Mate > 0 {
			parts = append(parts, fmt.Sprintf("%s#%d", p.ID, p.Mate))
		} else {
			parts = append(parts, fmt.Sprint(p.ID, p.Line))
			for _, other := range p.Also {
				parts = append(parts, fmt.Sprint("or", other))
			}
		}
	}
	for _, p := range r.problems {
		parts = append(parts, fmt.Sprintf("%d:%s", p.Line, p.Code))
	}
	return strings.Join(parts, " ")
}

func wantOutlines(t *testing.T, file string, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := mustImport(t, text, Options{File: file}).outline(); got != want {
			t.Errorf("%.400q:\n got %s\nwant %s", text, got, want)
		}
	}
}

const allRows = "aaaa1#1 aaaa2#2 aaaa3[d5c7 e8d7 c7a8]"

func TestFilters(t *testing.T) {
	wrongTag := strings.NewReplacer("aaaa1", "aaaa4", "mateIn1", "mateIn2", ",600,", ",,").Replace(rowOne)
	for want, filter := range map[string]Filter{
		"aaaa1#1 aaaa2#2":                      {Count: 2},
		"aaaa2#2":                              {Themes: []puzzles.Theme{"matein2"}},
		"aaaa3[d5c7 e8d7 c7a8]":                {Themes: []puzzles.Theme{"pin", "fork"}, Count: 1},
		"aaaa2#2 aaaa3[d5c7 e8d7 c7a8]":        {MinRating: 900, MaxRating: 1200, Count: 2},
		"aaaa1#1":                              {Themes: []puzzles.Theme{"endgame"}, MinRating: 600, MaxRating: 600},
		"aaaa1#1 aaaa2#2 aaaa4#1 5:wrong-mate": {Themes: []puzzles.Theme{puzzles.RookMate}},
		"":                                     {MaxRating: 100},
	} {
		if got := mustImport(t, header+rows+wrongTag, Options{Filter: filter}).outline(); got != want {
			t.Errorf("%+v: got %s, want %s", filter, got, want)
		}
	}
	computed := Options{Filter: Filter{Themes: []puzzles.Theme{puzzles.BackRankMate}}}
	if got := mustImport(t, mateInOne+"\n"+fork+" bm Nc7+;", computed).outline(); got != "import-1#1" {
		t.Errorf("by a computed theme: got %s", got)
	}
}

func TestIDsAreUniqueAcrossImports(t *testing.T) {
	dir := t.TempDir()
	first := mateInOne + ` id "../Seán's #1!";` + "\n" + mateInTwo + ` id "SEAN s 1";` + "\n" + mateInOne + ` id "Seán s 1";`
	if r := mustImport(t, first, Options{File: "a.epd", Dir: dir}); r.outline() != "Seán-s-1#1 SEAN-s-1-2#2" || r.Repeated != 1 {
		t.Fatalf("got %s, %+v", r.outline(), r.Summary)
	}
	r := mustImport(t, first+"\n"+fork+` bm Nc7; id "Seán s 1";`, Options{File: "b.epd", Dir: dir})
	if want := "Seán-s-1#1 SEAN-s-1-2#2 Seán-s-1-3[d5c7]"; r.outline() != want {
		t.Errorf("got %s, want %s", r.outline(), want)
	}
}

func TestOverwritesOnlyWhenAsked(t *testing.T) {
	o := Options{File: "some/folder/Rang 5.csv", Dir: t.TempDir()}
	mustImport(t, rows, o)
	var exists *packdir.ExistsError
	r, err := tryImport(t, rowOne, o)
	if !errors.As(err, &exists) || filepath.Base(exists.Path) != "Rang-5-001.toml" || r.outline() != allRows {
		t.Fatalf("got %s, %v", r.outline(), err)
	}
	o.Overwrite = true
	if got := mustImport(t, rowOne, o).outline(); got != "aaaa1#1" {
		t.Errorf("got %s", got)
	}
}

func TestAFullPackEndsTheImport(t *testing.T) {
	dir := t.TempDir()
	for i := range tomlfile.MaxPackEntries - 2 { // the folder and one puzzle file still fit
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i)), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	text, _ := io.ReadAll(&rowSource{rows: 600, row: rowOne})
	r := mustImport(t, string(text), Options{Dir: dir})
	if !r.Full || len(r.puzzles) != 500 || len(r.problems) != 1 || r.problems[0].Code != PackFull || r.problems[0].Line != 501 {
		t.Errorf("%+v with problems %v", r.Summary, r.problems)
	}
}

func TestAFailedImportSavesNothing(t *testing.T) {
	for want, after := range map[error]io.Reader{io.ErrClosedPipe: iotest.ErrReader(io.ErrClosedPipe), context.Canceled: &rowSource{rows: 1e9, row: rowOne}} {
		ctx, cancel := context.WithCancel(t.Context())
		o := Options{Dir: t.TempDir(), Progress: func(s Summary) {
			if s.Read == 1500 {
				cancel()
			}
		}}
		_, err := Import(ctx, io.MultiReader(&rowSource{rows: 1200, row: rowFork}, after), o)
		if left, _ := os.ReadDir(o.Dir); !errors.Is(err, want) || len(left) > 0 {
			t.Errorf("error %v, want %v; files %v", err, want, left)
		}
		cancel()
	}
}

func TestOutOfBudgetIsNeverCalledNoMate(t *testing.T) {
	const crowded = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - -"
	r := mustImport(t, crowded+" dm 5;\n"+crowded+" bm cxd5;", Options{Budget: time.Nanosecond})
	if want := "import-2[c4d5] 1:undecided"; r.outline() != want {
		t.Errorf("got %s, want %s", r.outline(), want)
	}
}

func TestFilesThatHoldNoPuzzles(t *testing.T) {
	for text, want := range map[string]error{
		"PK\x03\x04\x14\x00\x00\x00": ErrNotText, "\x28\xb5\x2f\xfd\x04\x58": ErrNotText, "Dear parents,\n": ErrUnknownFormat, "": ErrUnknownFormat,
	} {
		if _, err := tryImport(t, text, Options{File: "x.dat"}); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}

func TestEveryFaultOfAGameHasACode(t *testing.T) {
	const game = "[FEN \"" + mateInOne + "\"]\n"
	r := mustImport(t, strings.Join([]string{
		"[Event \"x]\n*", "[FEN \"8\"]\n*", game + "Rb8 *", "[Variant \"Horde\"]\n*", game + "{", game + "Ra8 (", game + ") *",
		game + "Ra2" + strings.Repeat("(", 200),
	}, "\n"), Options{})
	var got []Code
	for _, p := range r.problems {
		got = append(got, p.Code)
	}
	if want := Codes()[:8]; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
