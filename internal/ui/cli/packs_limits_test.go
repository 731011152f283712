package cli

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"ficheall/internal/learn/library"
)

// overLimit has texts that glamour would take minutes or gigabytes over, with what check says of each.
var overLimit = map[string]string{
	strings.Repeat(">", 100) + " a": "Levels: at most 8",
	strings.Repeat("- ", 500) + "a": "Levels: at most 8",
	strings.Repeat("{", 100_000):    "Characters: at most 10000",
	strings.Repeat("[a](", 25_000):  "Characters: at most 10000",
	strings.Repeat("a", 10_000):     "no space between them: at most 1000",
	strings.Repeat("| a ", 800) + "\n" + strings.Repeat("| - ", 800) + strings.Repeat("\na", 1500): "Cells: at most 2000",
}

func TestATextOverALimitIsReportedAndShownPlainly(t *testing.T) {
	for text, cause := range overLimit {
		lesson := "format = 1\nid = 'L'\ntitle.en = 'L'\n[[step]]\nkind = 'read'\ntext.en = " + strconv.Quote(text)
		pack := packOf(t, map[string]string{"a.toml": lesson})
		if status, out := runWithPack(t, pack, "", "check PACK"); status != 1 || !strings.Contains(out, "a.toml:6: ") || !strings.Contains(out, cause) {
			t.Errorf("check of %.20q: status %d: %s", text, status, out)
		}
		_, out := runWithPack(t, pack, "\n", "--pack PACK lesson L")
		if !strings.Contains(strings.Join(strings.Fields(out), ""), strings.Join(strings.Fields(text), "")) {
			t.Errorf("the lesson does not show %.20q as it is: %.200s", text, out)
		}
	}
}

func TestCheckFindsADeepTextUnderEveryKey(t *testing.T) {
	files := map[string]string{
		"lesson.toml": `id = "L"
			title.ga = DEEP
			notes = {aim.en = DEEP, words = ["a"]}
			[[step]]
			kind = "choice"
			text.en = DEEP
			hint.ga = DEEP
			done.en = DEEP
			[[step.option]]
			text.en = "a"
			why.en = DEEP
			[[step.option]]
			text.ga = DEEP
			right = true`,
		"puzzles.toml": `[[puzzle]]
			id = "p"
			fen = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"
			mate = 1
			title.en = DEEP
			text.en = DEEP
			hint.en = DEEP`,
		"words.toml": `[[term]]
			ga = "a"
			en = "b"
			also = ["c",
				DEEP]
			definition.ga = DEEP
			[[message]]
			id = "event.well-done"
			ga = DEEP`,
	}
	var places []string
	for name, text := range files {
		text = "format = 1\n" + text
		for i, line := range strings.Split(text, "\n") {
			if strings.Contains(line, "DEEP") {
				places = append(places, fmt.Sprintf("%s:%d: Too many lists", name, i+1))
			}
		}
		files[name] = strings.ReplaceAll(text, "DEEP", `">>>>>>>>> a"`)
	}
	_, out := runWithPack(t, packOf(t, files), "", "check PACK")
	for _, want := range append(places, strconv.Itoa(len(places))+" faults") {
		if !strings.Contains(out, want) {
			t.Errorf("%q is not in:\n%s", want, out)
		}
	}
}

func TestRewordedMessagesCannotMultiplyWithoutEnd(t *testing.T) {
	const explain = "--pack PACK explain --fen 3r3k/8/8/8/8/8/r7/4K3 e1d2"
	for placeholders, wantStatus := range map[int]int{library.MostPlaceholders: 0, 10 * library.MostPlaceholders: 1} {
		file := "format = 1\n"
		for id, text := range map[string]string{
			"piece.rook.black.The":   strings.Repeat("tower ", 1000),
			"list.piece":             strings.Repeat("{{.Piece.The}} ", placeholders),
			"list.and":               strings.Repeat("{{.List}} ", placeholders),
			"reason.king-into-check": strings.Repeat("{{.Pieces.And}} ", placeholders),
		} {
			file += fmt.Sprintf("[[message]]\nid = %q\nen = %q\n", id, text)
		}
		pack := packOf(t, map[string]string{"m.toml": file})
		if status, out := runWithPack(t, pack, "", "check PACK"); status != wantStatus || strings.Count(out, "too many placeholders") != 3*wantStatus {
			t.Errorf("check with %d placeholders: status %d: %s", placeholders, status, out)
		}
		if _, out := runWithPack(t, pack, "", explain); len(out) > 1<<20 || !strings.Contains(out, "on a2") {
			t.Errorf("with %d placeholders, the reason has %d bytes: %.200s", placeholders, len(out), out)
		}
	}
}

func TestCheckNamesAnEmptyFileAndLostFadas(t *testing.T) {
	const term = "format = 1\n[[term]]\nga = 'club'\nen = 'club'\ndefinition.ga = 'Daoine a imríonn le chéile.'\n"
	saved := func(encoding *charmap.Charmap) string {
		text, err := encoding.NewEncoder().String(term)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for text, want := range map[string]string{
		"\r\n":                     "a.toml: This file is empty.",
		saved(charmap.Macintosh):   `a.toml:5: The fadas in this file can't be read, as in "chŽile".`,
		saved(charmap.CodePage850): `a.toml:5: The fadas in this file can't be read, as in "imr¡onn".`,
		saved(charmap.Windows1252): "There are no faults.",
	} {
		if _, out := runWithPack(t, packOf(t, map[string]string{"a.toml": text}), "", "check PACK"); !strings.Contains(out, want) {
			t.Errorf("%q is not in: %s", want, out)
		}
	}
}
