package importer

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"ficheall/internal/textfile"
	"ficheall/puzzles"
)

// fuzz holds that any input gives puzzles that load, and problems on lines that
// exist. It keeps off the disk, which would slow it a hundredfold.
func fuzz(f *testing.F, read readFormat, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	prover := puzzles.NewProver()
	f.Fuzz(func(t *testing.T, saved string) {
		text := textfile.Decode([]byte(saved))
		sniff(text)
		for e, err := range read(strings.NewReader(text), moveReader{}) {
			if err != nil || e.line < 1 || e.line > 1+strings.Count(text, "\n") {
				t.Fatalf("entry %+v, error %v", e, err)
			}
			ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
			o := Filter{}.judge(ctx, prover, e)
			cancel()
			if o.puzzle != nil {
				o.puzzle.ID, o.puzzle.Source = cmp.Or(slug(e.id), "a"), e.source("a")
				wantLoads(t, o.puzzle)
			} else if o.problem == nil || !slices.Contains(Codes(), o.problem.Code) {
				t.Fatalf("line %d was dropped with %+v", e.line, o.problem)
			}
		}
	})
}

func wantLoads(t *testing.T, p *puzzles.Puzzle) {
	t.Helper()
	var file bytes.Buffer
	if err := puzzles.Write(&file, []puzzles.Puzzle{*p}); err != nil {
		t.Fatal(err)
	}
	again, faults := puzzles.Read("a", file.Bytes())
	if len(faults) > 0 || again[0].Position.FEN() != p.Position.FEN() || !slices.Equal(again[0].Line, p.Line) {
		t.Fatalf("%s has faults %v", &file, faults)
	}
}

func FuzzCSV(f *testing.F) {
	fuzz(f, readCSV, header+rows, strings.ReplaceAll(rows, ",", ";"), "title,fen\n\"a\nb\","+mateInOne)
}

func FuzzEPD(f *testing.F) {
	fuzz(f, readEPD, mateInOne+` dm 1; bm Ra8#; id "a"; c0 "b";`, fork+" bm #2; pv Nc7 Kd7;\n8/8/8/8/8/8/8/R7 b - - pv Ra5 Re5")
}

func FuzzPGN(f *testing.F) {
	fuzz(f, readPGN, game(mateInTwo, "[Event \"mate in 1\"]\n{a} 1. Ra7 (1. Rb7) Kg8 2. Rb8#")+game(fork, "[Themes \"fork\"][Rating \"900\"] Nc7 Kd7 --"))
}
