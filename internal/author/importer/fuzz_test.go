package importer

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"ficheall/internal/textfile"
	"ficheall/puzzles"
	"ficheall/rules"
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

func entriesOf(t *testing.T, read readFormat, text string) (all []*entry) {
	t.Helper()
	for e, err := range read(strings.NewReader(text), moveReader{}) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, e)
	}
	return all
}

// TestJumbledLinesNeverTeachAMarkedMove also holds that nothing is dropped unreported.
func TestJumbledLinesNeverTeachAMarkedMove(t *testing.T) {
	words := strings.Fields(`1. 2. 1... ... -- – Z0 ( ) ( ) {a} ? ! $18 $19 1-0 0-1 Nc5? Nc5? Nf6+ Nf6+ Kf7 Kf7 Nxd7 Rd2+ Kh3 Df6 N and ; , pv bm am`)
	words = append(words, "\n")
	random, prover := rand.New(rand.NewPCG(1, 1)), puzzles.NewProver()
	ctx, cancel := context.WithCancel(t.Context())
	cancel() // the position has no mate to find
	taught := 0
	for range 1500 {
		var line string
		for range 1 + random.IntN(7) {
			line += " " + words[random.IntN(len(words))]
		}
		for text, read := range map[string]readFormat{game(afterBlunder, line): readPGN, afterBlunder + line: readEPD, "FEN,Moves\n" + beforeBlunder + ",Rd7" + line: readCSV} {
			for _, e := range entriesOf(t, read, text) {
				switch o := (Filter{}).judge(ctx, prover, e); {
				case o.puzzle == nil && o.problem == nil:
					t.Fatalf("%q was dropped", text)
				case o.puzzle == nil:
				case strings.Contains(fmt.Sprint(o.puzzle.Line), "e4c5") && o.puzzle.Position.Turn() == rules.White:
					t.Fatalf("%q teaches %v", text, o.puzzle.Line)
				default:
					taught++
					o.puzzle.ID = "a"
					wantLoads(t, o.puzzle)
				}
			}
		}
	}
	if taught < 30 {
		t.Errorf("only %d lines made puzzles", taught)
	}
}
