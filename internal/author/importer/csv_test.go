package importer

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"ficheall/puzzles"
)

func TestLichessRowStartsAfterTheOpponentsMove(t *testing.T) {
	p := mustImport(t, header+strings.Replace(rowOne, "mateIn1", "mateIn3", 1), Options{File: "rang.csv"}).puzzles[0]
	got := fmt.Sprint(p.Position.FEN(), " ", p.Mate, p.Line, p.Themes, p.Difficulty, " ", p.Source)
	want := mateInOne + " 1 2 1 [] [backRankMate rookMate mate mateIn1 endgame] 600 https://lichess.org/training/aaaa1; https://lichess.org/x#1; rang.csv"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func eachRow(text string, change func(cells []string) []string) string {
	var changed strings.Builder
	for row := range strings.Lines(text) {
		changed.WriteString(strings.Join(change(strings.Split(strings.TrimSpace(row), ",")), ",") + "\n")
	}
	return changed.String()
}

func TestCSVAsPeopleSaveIt(t *testing.T) {
	content := func(text string) []puzzles.Puzzle {
		r := mustImport(t, text, Options{})
		if r.outline() != allRows {
			t.Errorf("%q: got %s", text, r.outline())
		}
		return r.puzzles
	}
	const plain = header + rows
	want := content(plain)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(plain, ",", "\t"))
	extra := func(cells []string) []string { return append(append([]string{"Se\xe1n"}, cells...), "7") }
	for name, text := range map[string]string{
		"BOM and CRLF":       "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"copied from a chat": "```csv\n" + plain + "```\n",
		"semicolons":         "sep=;\n" + strings.ReplaceAll(plain, ",", ";"),
		"UTF-16 with tabs":   wide,
		"no header":          strings.TrimSpace(rows),
		"extra columns":      eachRow(plain, extra),
		"extra, no header":   eachRow(rows, extra),
		"title, blank rows":  "Rang 5,,,\n\n" + header + rowOne + ",,,,\n" + header + rowTwo + rowFork,
		"reordered":          eachRow(plain, func(c []string) []string { return append(c[3:], c[2], c[1], c[0]) }),
		"quoted":             eachRow(plain, func(c []string) []string { return []string{`"` + strings.Join(c, `", "`) + `"`} }),
		"cell of many lines": eachRow(plain, func(c []string) []string { return append(c, "\"one,\n\n\"\"two\"\"\"") }),
		"such a cell first":  eachRow(plain, func(c []string) []string { return append([]string{"\"one\ntwo\""}, c...) }),
		"stray quotes":       eachRow(plain, func(c []string) []string { return append(c, `"open`) }),
		"formatted rating":   strings.Replace(strings.Replace(plain, "1200", `"1,200"`, 1), "600", "600.0", 1),
		"exponent":           strings.Replace(plain, "1200", "1.2E+03", 1),
		"header's spelling":  strings.Replace(plain, "PuzzleId,FEN", "puzzle_id, fen ", 1),
	} {
		if got := content(text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestABadRowCostsOnlyItself(t *testing.T) {
	cases := map[string]string{}
	for row, code := range map[string]Code{
		strings.Replace(rowTwo, "6k1", "6k2", 1):           BadPosition,
		strings.Replace(rowTwo, "a2a7", "a2b7", 1):         BadMove,
		strings.Replace(rowTwo, "900", "hard", 1):          BadRating,
		strings.Replace(rowTwo, "900", "9000", 1):          BadRating,
		strings.Replace(rowFork, "fork", "mateIn2", 1):     NoMate,
		strings.Replace(rowFork, "fork", "mateIn6", 1):     LongMate,
		strings.Replace(rowFork, " d5c7 e8d7 c7a8", "", 1): NoSolution,
		strings.Split(rowFork, " e8d7")[0] + "\n":          ShortRow,
		"\"oops\n":                          NoPosition,
		strings.Repeat("x", 200_000) + "\n": TooBig,
	} {
		cases[header+rowOne+"\n"+row+rowTwo+rowFork] = allRows + " 4:" + string(code)
	}
	cases["x,y,z\n"+rows] = allRows + " 1:no-position"
	wantOutlines(t, "", cases)
}

func TestCSVOfBarePositions(t *testing.T) {
	wantOutlines(t, "a.csv", map[string]string{"Teideal;FEN\nA haon;" + mateInTwo: "a-1#2"})
}
