package proofread

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"ficheall/internal/learn/library"
	"ficheall/internal/tomlfile"
	"ficheall/lessons"
	"ficheall/locales"
)

func byID(t *testing.T, lib *library.Library) map[string]Text {
	t.Helper()
	texts := map[string]Text{}
	for _, text := range Gather(lib) {
		if _, twice := texts[text.ID]; twice {
			t.Errorf("%s is there twice", text.ID)
		}
		texts[text.ID] = text
	}
	return texts
}

func libraryWith(t *testing.T, files ...string) *library.Library {
	t.Helper()
	var sources []tomlfile.Source
	for i, file := range files {
		sources = append(sources, tomlfile.Source{Name: strconv.Itoa(i), Data: []byte("format = 1\n" + file)})
	}
	pack := library.ReadFiles(sources...)
	if len(pack.Faults) > 0 {
		t.Fatal(pack.Faults)
	}
	return library.New(pack)
}

func TestEveryTextIsFilledInBothLanguages(t *testing.T) {
	for id, text := range byID(t, library.New()) {
		both := text.GA + text.EN
		if strings.Contains(both, "!(") || strings.Contains(both, "{{") || strings.Contains(both, "[Name]") {
			t.Errorf("%s is not filled in: %q", id, both)
		}
		if text.GA == "" || text.EN == "" && !strings.HasSuffix(id, "/words") {
			t.Errorf("%s lacks a language: %q", id, both)
		}
	}
}

func TestEveryPartOfAPackIsGathered(t *testing.T) {
	texts := byID(t, libraryWith(t, `id = "x"
title.ga = "1"
notes = {aim.ga = "2", activity.ga = "3", words = ["4"]}
[[step]]
kind = "choice"
text.ga = "Imir {Nf3}."
text.en = "Play {Nf3}."
hint.ga = "5"
done.ga = "6"
option = [{text.ga = "7", right = true}, {text.ga = "8", why.ga = "9"}]
`, `[[puzzle]]
id = "y"
fen = "6k1/5ppp/8/8/8/8/8/R5K1 w"
mate = 1
title.ga = "10"
text.ga = "11"
hint.ga = "12"
`, `[[term]]
ga = "13"
en = "Fool's mate"
definition.ga = "14"
`))
	for i, id := range strings.Fields(`lesson/x/title lesson/x/aim lesson/x/activity lesson/x/words lesson/x/1/hint lesson/x/1/done
		lesson/x/1/option/1/text lesson/x/1/option/2/text lesson/x/1/option/2/why puzzle/y/title puzzle/y/text puzzle/y/hint
		glossary/fools-mate glossary/fools-mate/definition`) {
		if got := texts[id].GA; got != strconv.Itoa(i+1) {
			t.Errorf("%s = %q, want %d", id, got, i+1)
		}
	}
	for _, want := range []Text{
		{ID: "lesson/x/1/text", GA: "Imir Df3.", EN: "Play Nf3.", Template: "Imir {Nf3}."},
		{ID: "count.Moves.many", GA: "7 mbeart", EN: "7 moves", Template: "{{.Number}} mbeart"},
		{ID: "count.single.Moves", GA: "beart amháin", EN: "1 move"},
		{ID: "piece.rook.black.AfterAn", GA: "gcaiseal dubh", EN: "(the black rook)"},
		{ID: "piece.queen.He", GA: "sí", EN: "(queen)"},
		{ID: "starter/mo-cheacht/title", GA: "Mo Cheacht", EN: "My Lesson"},
	} {
		if got := texts[want.ID]; got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestAPackCanReplaceEveryMessageByItsID(t *testing.T) {
	var file strings.Builder
	for id, text := range byID(t, library.New()) {
		if !strings.Contains(id, "/") {
			fmt.Fprintf(&file, "[[message]]\nid = %q\nga = %q\n", id, cmp.Or(text.Template, text.GA)+" ¶")
		}
	}
	for id, text := range byID(t, libraryWith(t, file.String())) {
		if !strings.Contains(id, "/") && !strings.HasSuffix(text.GA, " ¶") {
			t.Errorf("%s is still %q", id, text.GA)
		}
	}
}

func TestDoubtsNameRealTextsAndComeFirst(t *testing.T) {
	var ids []string
	for _, d := range doubts() {
		ids = append(ids, d.IDs...)
		if d.GA == "" || d.EN == "" {
			t.Errorf("%q needs its reason in both languages", d.IDs)
		}
	}
	texts := byID(t, library.New())
	for i, text := range Gather(library.New()) {
		if text.IsUnsure() != (i < len(ids)) {
			t.Errorf("%s is number %d, with the doubt %q", text.ID, i, text.Unsure.EN)
		}
	}
	for _, id := range ids {
		if !texts[id].IsUnsure() {
			t.Errorf("unsure.toml names %s, which is no text", id)
		}
	}
}

func TestADoubtLapsesOnceAPackHasOtherWords(t *testing.T) {
	texts := byID(t, libraryWith(t, "[[message]]\nid = 'piece.pawn.Name'\nga = 'fichillín'"))
	if texts["piece.pawn.Name"].IsUnsure() || !texts["glossary/pawn"].IsUnsure() {
		t.Errorf("got %+v and %+v", texts["piece.pawn.Name"], texts["glossary/pawn"])
	}
}

var awkward = []Text{
	{ID: "a", GA: "=1+1", EN: "007", Unsure: lessons.Text{GA: "Cén fáth?"}},
	{ID: "b", GA: "- rí\n- banríon", EN: `"O-O", <b>`, Template: "@x"},
}

func TestWorkbookKeepsTextAsText(t *testing.T) {
	var file bytes.Buffer
	if err := WriteWorkbook(&file, presenter(library.New(), locales.Irish), awkward); err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(&file)
	if err != nil {
		t.Fatal(err)
	}
	sheet := book.GetSheetName(0)
	got, _ := book.GetRows(sheet)
	want := [][]string{{"a", "=1+1", "007", "", "Cén fáth?"}, {"b", "- rí\n- banríon", `"O-O", <b>`, "", "", "@x"}}
	if len(got) != 3 || got[0][3] != "Ceartúchán" || !slices.EqualFunc(got[1:], want, slices.Equal) {
		t.Fatalf("got %q", got)
	}
	for cell, shaded := range map[string]bool{"B2": true, "C2": true, "D3": false} {
		formula, _ := book.GetCellFormula(sheet, cell)
		kind, _ := book.GetCellType(sheet, cell)
		number, _ := book.GetCellStyle(sheet, cell)
		style, _ := book.GetStyle(number)
		if formula != "" || kind != excelize.CellTypeSharedString || !style.Alignment.WrapText || len(style.Fill.Color) > 0 != shaded {
			t.Errorf("%s has the formula %q, type %d and style %+v", cell, formula, kind, style)
		}
	}
}

func TestCSVOpensAsTextWithItsFadas(t *testing.T) {
	var file bytes.Buffer
	if err := WriteCSV(&file, presenter(library.New(), locales.English), awkward); err != nil {
		t.Fatal(err)
	}
	got, err := csv.NewReader(&file).ReadAll()
	if err != nil || got[0][0] != "\uFEFFId" || got[1][1] != "'=1+1" || got[2][1] != "'- rí - banríon" || got[2][5] != "'@x" {
		t.Errorf("got %q, %v", got, err)
	}
}
