package classlist

import (
	"archive/zip"
	"bytes"
	"slices"
	"strconv"
	"testing"

	"github.com/xuri/excelize/v2"
)

type page struct {
	name string
	rows [][]string
}

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newBook keeps Excel's empty first sheet, as people do.
func newBook(t testing.TB, pages ...page) *excelize.File {
	book := excelize.NewFile()
	for _, p := range pages {
		_, err := book.NewSheet(p.name)
		ok(t, err)
		for i, cells := range p.rows {
			ok(t, book.SetSheetRow(p.name, "B"+strconv.Itoa(i+1), &cells))
		}
	}
	return book
}

func saved(t testing.TB, book *excelize.File) []byte {
	data, err := book.WriteToBuffer()
	ok(t, err)
	return data.Bytes()
}

func workbook(t testing.TB, pages ...page) []byte { return saved(t, newBook(t, pages...)) }

var roll = page{"Rang 4", [][]string{
	{"Gaelscoil na Mara"}, {}, {"Sloinne", "Ainm", "PPSN"},
	{"Ó Súilleabháin", "Sea\u0301n", "1234567A"}, {}, {"Ní\u00a0Bhriain", "Aoife"}, {"O'Neill", "Tom"},
}}

func TestWorkbooks(t *testing.T) {
	wantNames(t, workbook(t, roll), three...)
	wantNames(t, workbook(t, page{"Nótaí", [][]string{{"Bring boards"}}}, roll), three...)
	wantNames(t, workbook(t, page{"A", [][]string{{"Ó Súilleabháin, Seán"}, {three[1]}, {three[2]}}}), three...)
	wantProblem(t, workbook(t), Empty, 0)
	wantProblem(t, workbook(t, roll, page{"Rang 5", roll.rows}), SeveralSheets, 0)
}

func TestTheTeacherChoosesBetweenPupilsAndParents(t *testing.T) {
	pupils, parents := page{name: "Sheet 2"}, page{"Contacts", [][]string{{"Name", "Phone"}, {"Mary Byrne", "087 1234567"}, {"Pat Daly", "086 1234567"}}}
	var want []string
	for _, first := range []string{"Aoife", "Jack", "Mia", "Tom", "Seán", "Úna", "Zofia"} {
		for _, last := range []string{"Byrne", "Ó Sé", "Daly", "Nowak"} {
			want, pupils.rows = append(want, first+" "+last), append(pupils.rows, []string{first + " " + last})
		}
	}
	book := workbook(t, pupils, parents)
	wantProblem(t, book, SeveralSheets, 0)
	wantChosen(t, book, answer(Sheet, "sheet 2"), want...)
	wantProblem(t, workbook(t, parents), AdultsSheet, 0)
}

func TestWhatIsHiddenIsLeftOut(t *testing.T) {
	book := newBook(t, roll, page{"Anuraidh", roll.rows})
	ok(t, book.SetSheetVisible("Anuraidh", false))
	ok(t, book.SetRowVisible(roll.name, 6, false))
	if list := wantNames(t, saved(t, book), three[0], three[2]); !slices.Equal(list.Skipped(), []int{1, 6}) {
		t.Errorf("skipped %v", list.Skipped())
	}
}

func zipped(t *testing.T, name string, content []byte) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	file, err := archive.Create(name)
	ok(t, err)
	_, err = file.Write(content)
	ok(t, err)
	ok(t, archive.Close())
	return data.Bytes()
}

func TestOtherArchivesAreRefused(t *testing.T) {
	wantProblem(t, zipped(t, "word/document.xml", []byte("<w/>")), OtherFormat, 0)
	wantProblem(t, zipped(t, "xl/worksheets/sheet1.xml", make([]byte, largestUnzipped+1)), TooLarge, 0)
}
