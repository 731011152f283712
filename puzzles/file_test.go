package puzzles_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"ficheall/puzzles"
	"ficheall/rules"
)

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	mate, err := rules.ParseFEN("6k1/5ppp/8/8/8/8/8/R5K1 w - - 3 20")
	if err != nil {
		t.Fatal(err)
	}
	tactic, err := rules.ParseFEN("4k3/8/8/3pP3/8/8/p7/4K2R w K d6")
	if err != nil {
		t.Fatal(err)
	}
	var line []rules.Move
	for _, text := range []string{"e5d6", "a2a1n", "e1g1"} {
		m, _ := rules.ParseUCI(text)
		line = append(line, m)
	}
	all := []puzzles.Puzzle{
		{ID: "lom", Position: mate, Mate: 1},
		{
			ID: "lán-1", Position: mate, Mate: puzzles.MaxMate, Themes: []puzzles.Theme{"backRankMate", "ourOwn"}, Difficulty: 812,
			Title: puzzles.Text{GA: "An Rí"}, Hint: puzzles.Text{EN: `"Quoted", “curly”, C:\dir, ''' and """`},
			Text: puzzles.Text{GA: "Líne\n\n[[puzzle]]\nid = 1", EN: "♔ # no comment"}, Source: "https://example.org/?a=1#b",
		},
		{ID: "tactic", Position: tactic, Line: line, Also: [][]rules.Move{line[:1], line}},
	}
	for _, want := range [][]puzzles.Puzzle{nil, all} {
		var file bytes.Buffer
		if err := puzzles.Write(&file, want); err != nil {
			t.Fatal(err)
		}
		got, faults := puzzles.Read("f.toml", file.Bytes())
		for i := range got {
			got[i].File, got[i].FileLine = "", 0
		}
		if len(faults) > 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\nreads as %+v with faults %v", &file, got, faults)
		}
	}
}

func TestReadKeepsOnlyWellFormedPuzzles(t *testing.T) {
	const first = "format = 1\n[[puzzle]]\nid = 'a'\nwhite = ['rí g1', 'caiseal A1']\nblack = 'rí g8'\nmate = 1\n[[puzzle]]\n"
	const board = "id = 'b'\nfen = 'start'\n"
	for second, want := range map[string][]string{
		"":                                  {"7 missing-key id", "7 no-board fen", "7 missing-key mate"},
		"id = 'a'\nfen = 'start'\nmate = 1": {"8 id-twice id"},
		"id = 'b'\nfne = 'start'\nmate = 1": {"9 unknown-key fne"},
		"id = 'b'\nfen = '8/8'\nmate = 1":   {"9 bad-position fen"},
		board + "line = 'e2e4'\nalso = ['d2d4 d7d5', 'g1f3 g1f3']": {"11 illegal-move also"},
		board + "line = 'e2e4'\nalso = ['']":                       {"11 too-few also"},
		board + "mate = 6":                                         {"10 out-of-range mate"},
		board + "mate = 0":                                         {"7 missing-key line"},
		board + "mat = 1":                                          {"10 unknown-key mat"},
		board + "mate = 1\nhint.ie = 'A'":                          {"11 want-language hint", "11 unknown-key hint.ie"},
		board + "mate = 1\ntheme = ['fork']":                       {"11 unknown-key theme"},
		board + "line = []":                                        {"10 too-few line"},
		board + "line = ['e2e4',\n'e2e4']":                         {"11 illegal-move line"},
	} {
		found, faults := puzzles.Read("f.toml", []byte(first+second))
		var got []string
		for _, f := range faults {
			got = append(got, fmt.Sprintf("%d %s %s", f.Line, f.Code, f.Key))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: %q, want %q", second, got, want)
		}
		if len(found) != 1 || found[0].FileLine != 2 || found[0].Position.FEN() != "6k1/8/8/8/8/8/8/R5K1 w - - 0 1" {
			t.Errorf("%q: kept %d puzzles", second, len(found))
		}
	}
}
