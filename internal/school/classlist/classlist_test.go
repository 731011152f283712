package classlist

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"ficheall/internal/learn/profile"
	"ficheall/locales"
)

var three = []string{"Seán Ó Súilleabháin", "Aoife Ní Bhriain", "Tom O'Neill"}

// sameThree are ways to write the list above.
var sameThree = map[string]string{
	"lines":                         "Seán Ó Súilleabháin\nAoife Ní Bhriain\nTom O'Neill",
	"pasted":                        "\r\n  Seán  Ó\u00a0Súilleabháin \r\n\r\nAoife Ni\u0301 Bhriain\t\r\nTom O'Neill\r\n",
	"title":                         "Gaelscoil na Mara\nRang 4, 2026\n\nSeán Ó Súilleabháin\nAoife Ní Bhriain\nTom O'Neill\nIomlán: 3",
	"numbered":                      "Na Réaltaí\n1. Seán Ó Súilleabháin\n2) Aoife Ní Bhriain\n10 Tom O'Neill",
	"numbered in Word":              "1.\tSeán Ó Súilleabháin\n2.\tAoife Ní Bhriain\n3.\tTom O'Neill",
	"copied from a chat":            "```csv\nAinm,Sloinne\nSeán,Ó Súilleabháin\nAoife,Ní Bhriain\nTom,O'Neill\n```\n",
	"copied from a terminal":        "\x1b[1;32mSeán Ó Súilleabháin\x1b[0m\nAoife Ní Bhriain\nTom O'Neill",
	"one turned round":              "Seán Ó Súilleabháin\nAoife Ní Bhriain\nO'Neill, Tom",
	"bullets":                       "• Seán Ó Súilleabháin\n- Aoife Ní Bhriain\n* Tom O'Neill",
	"groups":                        "Buachaillí:\nSeán Ó Súilleabháin\n-----\nGirls\nAoife Ní Bhriain\nGrúpa 2\nTom O'Neill",
	"surname first":                 "Ó Súilleabháin, Seán\nNí Bhriain, Aoife\nO'Neill, Tom",
	"mixed":                         "1. Ó Súilleabháin, Seán\n2. Aoife Ní Bhriain\n3. O'Neill, Tom",
	"surname first under a heading": "Name\nÓ Súilleabháin, Seán\nNí Bhriain, Aoife\nO'Neill, Tom",
	"quoted":                        "Age,Name\n9,\"Ó Súilleabháin, Seán\"\n9,\"Ní Bhriain, Aoife\"\n10,\"O'Neill, Tom\"",
	"apart":                         "SURNAME,first_name,Parent name\nÓ Súilleabháin,Seán,Máire\nNí Bhriain,Aoife,Pól\nO'Neill,Tom,Ann",
	"Irish headings":                "Daltaí;;\n;;\nUimhir;AINM;Sloinne\n1;Seán;Ó Súilleabháin\n;;\n2;Aoife;Ní Bhriain\n3;Tom;O'Neill\n4;;",
	"both languages":                "Céadainm / First name\tSloinne (Surname)\nSeán\tÓ Súilleabháin\nAoife\tNí Bhriain\nTom\tO'Neill",
	"whole name and surname":        "Ainm an Dalta,Sloinne\nSeán Ó Súilleabháin,Ó Súilleabháin\nAoife Ní Bhriain,Ní Bhriain\nTom O'Neill,",
	"pupil is a number":             "Pupil,Pupil's Name\n1,Seán Ó Súilleabháin\n2,Aoife Ní Bhriain\nPupil,Pupil's Name\n3,Tom O'Neill",
	"Excel's hint":                  "sep=;\nDalta;Nóta\nSeán Ó Súilleabháin;\"a\nb\"\nAoife Ní Bhriain;a, b, c\nTom O'Neill;",
	"no headings, with data":        "1,Seán Ó Súilleabháin,01/02/2017,M,a@b.ie\n2,Aoife Ní Bhriain,03/04/2017,F,c@d.ie\n3,Tom O'Neill,05/06/2017,M,",
	"no headings, apart":            "Seán\tÓ Súilleabháin\tRang 4\nAoife\tNí Bhriain\tRang 4\nTom\tO'Neill\tRang 4",
	"no headings, semicolons":       "Ó Súilleabháin, Seán;9\nNí Bhriain, Aoife;9\nO'Neill, Tom;10",
}

func namesOf(r *Reading) (names []string) {
	for _, pupil := range r.Pupils() {
		names = append(names, pupil.Name)
	}
	return names
}

func answer(topic Topic, value string) Choices {
	return Choices{Answers: map[Topic]string{topic: value}}
}

// wantNames is for a list that is clear as it stands.
func wantNames(t *testing.T, data []byte, want ...string) *Reading {
	t.Helper()
	return wantChosen(t, data, Choices{}, want...)
}

func wantChosen(t *testing.T, data []byte, choices Choices, want ...string) *Reading {
	t.Helper()
	r, err := Read(data, choices)
	if err != nil {
		t.Errorf("%.80q: %v", data, err)
		return &Reading{}
	}
	if doubts := r.Doubts(); len(doubts) > 0 || !slices.Equal(namesOf(r), want) {
		t.Errorf("%.80q\n got %q, %v\nwant %q", data, namesOf(r), doubts, want)
	}
	return r
}

// wantProblem is for a list that is refused, or whose first doubt is this one.
func wantProblem(t *testing.T, data []byte, problem Problem, line int) {
	t.Helper()
	r, err := Read(data, Choices{})
	if err == nil && len(r.Doubts()) == 0 {
		t.Errorf("%.80q was read as %q; want %s at line %d", data, namesOf(r), problem, line)
		return
	} else if err == nil {
		err = r.Doubts()[0]
	}
	e, ok := errors.AsType[*Error](err)
	if !ok || e.Problem != problem || e.Line != line {
		t.Errorf("%.80q gave %v; want %s at line %d", data, err, problem, line)
		return
	}
	for _, language := range []locales.Language{locales.Irish, locales.English} {
		if said := e.Say(locales.For(language)); strings.Contains(said, "!(") || line > 0 && !strings.Contains(said, fmt.Sprint(line)) {
			t.Errorf("%s is worded as %q", problem, said)
		}
	}
}

func TestListsAsSchoolsKeepThem(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "BOM": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for name, text := range sameThree {
		for encodingName, e := range encodings {
			// Windows-1252 has no separate fada.
			if data, err := e.NewEncoder().Bytes([]byte(text)); err == nil {
				t.Run(name+"/"+encodingName, func(t *testing.T) { wantNames(t, data, three...) })
			}
		}
	}
}

func TestNamesAreKeptAsTheyAre(t *testing.T) {
	for text, want := range map[string][]string{
		"Seán Ó Sé\nSeán Ó Sé\nSeán 2":                {"Seán Ó Sé", "Seán Ó Sé", "Seán 2"},
		"=SUM(1)\n<b>Úna</b>\n'=1+1\n\x1b[31mX":       {"=SUM(1)", "<b>Úna</b>", "=1+1", "X"},
		"Murphy, John\nWalsh, Mary Kate":              {"John Murphy", "Mary Kate Walsh"},
		"Name\n\"Tom King, Jr.\"\nSeán \"Jack\" Ó Sé": {"Tom King, Jr.", `Seán "Jack" Ó Sé`},
		"Олена Коваль\n李明\nZoë O’Brien-Nowak":         {"Олена Коваль", "李明", "Zoë O’Brien-Nowak"},
		"Aoife":                           {"Aoife"},
		"Aoife\nTom Last\nAnn Child":      {"Aoife", "Tom Last", "Ann Child"},
		"First name,Surname\nAoife,Child": {"Aoife Child"},
	} {
		wantNames(t, []byte(text), want...)
	}
}

func TestWhatIsLeftOutIsCounted(t *testing.T) {
	list := wantNames(t, []byte("Rang 4\n\nAinm,Aois\nÚna,9\n,10\nTotal,2\n"), "Úna")
	if !slices.Equal(list.Skipped(), []int{1, 5, 6}) {
		t.Errorf("skipped %v", list.Skipped())
	}
}

func TestADoubtfulListIsRefused(t *testing.T) {
	for _, c := range []struct {
		text    string
		problem Problem
		line    int
	}{
		{"", Empty, 0},
		{"Ainm,Sloinne\n,\n", Empty, 0},
		{"%PDF-1.7\nAoife", OtherFormat, 0},
		{"\x89PNG\r\n\x1a\n\x00\x00", OtherFormat, 0},
		{"<html><table><tr><td>Aoife", OtherFormat, 0},
		{"PK\x03\x04cut short", OtherFormat, 0},
		{"\xd0\xcf\x11\xe0\xa1\xb1", OldWorkbook, 0},
		{"Name,Note\nAoife,\"tall\nTom,x\n", OpenQuote, 2},
		{"Murphy,John\nWalsh,Mary", NoHeadings, 1},
		{"Seán Ó Sé, Máire Uí Shé\nTom King, Ann King", NoHeadings, 1},
		{"Aoife, Tom, Úna, Pól", NoHeadings, 1},
		{"Parent,Phone\nAnn King,0871234567\nJo Lee,0861234567", NoHeadings, 1},
		{"\nName,Name\nJohn,Seán", TwoColumns, 2},
		{"Sloinne,Aois\nÓ Sé,9", OnlySurnames, 1},
		{"Name,Age\nTom,9\nÓ Sé, Seán,9", ExtraComma, 3},
		{"Aoife\n01/02/2017", NotAName, 2},
		{"Name\nAoife\ntom@example.ie", NotAName, 3},
		{"Tom\nEolas: Ann", MaybeMore, 2},
		{"Aoife\n" + strings.Repeat("á", 81), LongName, 2},
		{"Tom\nSeÃ¡n", Garbled, 2},
		{"Tom\nSe\x87n", OtherEncoding, 0},
		{strings.Repeat("Aoife\n", MostPupils+1), TooMany, 0},
		{strings.Repeat("Aoife\n", mostRows+1), TooMany, 0},
		{strings.Repeat(" ", LargestFile+1), TooLarge, 0},
	} {
		wantProblem(t, []byte(c.text), c.problem, c.line)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range sameThree {
		f.Add([]byte(text))
	}
	for _, c := range clearLists {
		f.Add([]byte(c.text))
	}
	f.Add(workbook(f, page{"Rang 4", [][]string{{"Ainm", "Sloinne"}, {"Seán", "Ó Sé"}}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Read(data, Choices{})
		if _, worded := errors.AsType[*Error](err); err != nil && !worded {
			t.Fatalf("got %v", err)
		}
		if err != nil || len(r.Doubts()) > 0 {
			return
		}
		for _, name := range namesOf(r) {
			if stored, err := profile.CleanName(name); err != nil || stored != name {
				t.Errorf("%q would be stored as %q, %v", name, stored, err)
			}
		}
	})
}

func TestTwoPupilsOnOneLineAreRefusedAtThatLine(t *testing.T) {
	wantProblem(t, []byte("Aoife Ní Bhriain\nSeán Ó Sé\nJack Murphy, Tom O'Neill\nÚna Paor"), MaybeMore, 3)
}
