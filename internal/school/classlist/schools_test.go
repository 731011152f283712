package classlist

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"ficheall/locales"
)

func sample(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", "lists", name))
	ok(t, err)
	return data
}

func each(names string) []string { return strings.Split(names, "; ") }

func TestClearFiles(t *testing.T) {
	for file, want := range map[string]string{
		"irish-name.csv":           "Seán Ó Sé; Aoife Ní Bhriain",
		"irish-first-last.csv":     "Seán Ó Sé; Aoife Ní Bhriain",
		"name-irishname.csv":       "Seán Ó Sé; Aoife Ní Bhriain",
		"footer.csv":               "Aoife Byrne; Jack Murphy",
		"teacher-top.txt":          "Aoife Byrne; Jack Murphy",
		"first-is-title.txt":       "Tom Roll; Aoife Byrne; Jack Murphy",
		"notes.txt":                "Aoife Byrne; Jack Murphy; Seán Ó Sé",
		"one-van.txt":              "Aoife Byrne; Jack Murphy; Van An Nguyen; Mia Ryan",
		"surname-forename-tab.txt": "Aoife Byrne; Jack Murphy",
		"numbered-two-col-sp.txt":  "Aoife Byrne; Jack Murphy; Seán Ó Sé; Mia Ryan; Tom Daly; Ann Ryan",
		"mac2.csv":                 "Róisín Byrne; Aoife Ní Bhriain; Éabha Daly",
		"dos.csv":                  "Seán Ó Sé; Róisín Byrne",
		"polish-1250.csv":          "Łukasz Wałęsa; Małgorzata Żak; Seán Ó Sé",
	} {
		wantNames(t, sample(t, file), each(want)...)
	}
}

func TestDoubtfulFilesAndWhatSettlesThem(t *testing.T) {
	for _, c := range []struct {
		file    string
		problem Problem
		line    int
		choices Choices
		want    string
	}{
		{"multi-class.csv", SeveralClasses, 0, answer(Class, "4th class"), "Jack Murphy"},
		{"multi-class.csv", SeveralClasses, 0, answer(Class, "all"), "Aoife Byrne; Jack Murphy; Olena Koval"},
		{"blocks.csv", SeveralClasses, 0, answer(Class, "4th Class"), "Jack Murphy"},
		{"blocks.txt", SeveralClasses, 0, answer(Class, "4th Class"), "Seán Ó Sé; Mia Ryan"},
		{"blocks.txt", SeveralClasses, 0, answer(Class, "Senior Infants"), "Ann Ryan"},
		{"guardians.csv", MaybeRepeated, 3, Choices{Edits: map[Place]Edit{"3": {}}}, "Aoife Byrne; Jack Murphy"},
		{"guardians.csv", MaybeRepeated, 3, Choices{Edits: map[Place]Edit{"3": {Keep: true}}}, "Aoife Byrne; Aoife Byrne; Jack Murphy"},
		{"excel-ansi.csv", Garbled, 2, Choices{Edits: map[Place]Edit{"2": {true, "Łukasz Wałęsa"}, "3": {}}}, "Łukasz Wałęsa; Seán Ó Sé"},
	} {
		wantProblem(t, sample(t, c.file), c.problem, c.line)
		wantChosen(t, sample(t, c.file), c.choices, each(c.want)...)
	}
}

// clearLists are invented, in the shapes that schools' own have.
var clearLists = []struct{ text, want string }{
	// Irish and English names.
	{"First Name,Last Name,Irish Name\nJohn,O'Shea,Seán Ó Sé\nOlena,Koval,\nEva,Ryan,-", "Seán Ó Sé; Olena Koval; Eva Ryan"},
	{"First Name,Last Name,Irish Name\nJohn,Smith,Seán\nEva,Ryan,Aoife\nAnn,Daly,", "Seán Smith; Aoife Ryan; Ann Daly"},
	{"First Name,Last Name,Irish Name\nJohn,Smith,Seán\nMary,Lee,Máire Áine\nEva,Ryan,Aoife Ní Riain\nAnn,Lee,Áine", "Seán Smith; Máire Áine Lee; Aoife Ní Riain; Áine Lee"},
	{"Forename,Surname,Irish Forename,Irish Surname\nJohn,O'Shea,Seán,Ó Sé\nJames,Nowak,Séamas,\nAmara,Okafor,,", "Seán Ó Sé; Séamas Nowak; Amara Okafor"},
	{"Name,Ainm\nJohn O'Shea,Seán Ó Sé\nAmara Okafor,", "Seán Ó Sé; Amara Okafor"},
	{"Ainm (Béarla);Ainm (Gaeilge);Dáta Breithe\nJohn O'Shea;Seán Ó Sé;01/02/2016\nAmara Okafor;;02/03/2016", "Seán Ó Sé; Amara Okafor"},
	{"Ainm,Sloinne,Ainm as Béarla\nSeán,Ó Sé,John O'Shea\n,,Amara Okafor", "Seán Ó Sé; Amara Okafor"},
	{"Name,Irish First Name,Irish Surname\nJohn O'Shea,Seán,Ó Sé\nAmara Okafor,,", "Seán Ó Sé; Amara Okafor"},
	{"FirstName,LastName,IrishName\nJohn,O'Shea,Seán Ó Sé", "Seán Ó Sé"},
	{"English,Gaeilge,Name\nx,Seán Ó Sé,John O'Shea\ny,Úna de Búrca,Una Burke", "Seán Ó Sé; Úna de Búrca"},
	{"Name,Irish,Maths\nJohn O'Shea,Good,Fair\nUna Burke,Exempt,Good", "John O'Shea; Una Burke"},
	{"Name,Irish Exemption\nJohn O'Shea,No\nUna Burke,Yes", "John O'Shea; Una Burke"},
	{"Pupil,Name in Irish\nJohn O'Shea,Seán Ó Sé\nAmara Okafor,", "Seán Ó Sé; Amara Okafor"},
	// Exports.
	{"Pupil ID,PPSN,Forename,Surname,Birth Cert Forename,Birth Cert Surname,Date of Birth,Gender,Mother's Maiden Name,Standard,Irish Version of Name\n" +
		"101,1234567A,Jack,Murphy,John,Murphy,14-Mar-16,Male,Kelly,Fourth Class,Seán Ó Murchú\n102,2234567B,Mia,Ryan,Maria,Ryan,02-May-16,Female,Daly,Fourth Class,",
		"Seán Ó Murchú; Mia Ryan"},
	{"St. Brigid's N.S.,,,\nClass List 2026/27,,,\nTeacher: Ms Kelly,,,\n,,,\n#,Name,Mother,Medical\n1,\"Byrne, Aoife\",Mary Byrne,Nut allergy\n2,\"de Búrca, Úna\",Áine de Búrca,\n" +
		",,,\nTotal: 2,,,\nPrinted on 01/09/2026 by Aladdin,,,", "Aoife Byrne; Úna de Búrca"},
	{"Surname Forename\tDOB\nÓ Sé Seán\t01/02/2016\nByrne Mary Kate\t01/03/2016", "Seán Ó Sé; Mary Kate Byrne"},
	{"Name,Class\nAoife Byrne,Rang 4\nJack Murphy,\nMia Ryan,RANG 4", "Aoife Byrne; Jack Murphy; Mia Ryan"},
	{"Name,DOB\nAoife Byrne,01/02/2016\nSurname,First name\nMurphy,Jack", "Aoife Byrne; Jack Murphy"},
	{"Name,Role\nAnn Kelly,Teacher\nAoife Byrne,Student\nGrand Total 1,", "Aoife Byrne"},
	{"Name,Age\n\"Aoife Byrne\nHives\",9", "Aoife Byrne"},
	{"Pupil,First name,Surname\n\"Byrne, Aoife\",Aoife,Byrne", "Aoife Byrne"},
	// No headings.
	{"Aoife\nPage\nNew Pupil\nNote: bring boards", "Aoife; Page; New Pupil"},
	{"Aoife Byrne,14-Mar-16\nJack Murphy,02-May-16", "Aoife Byrne; Jack Murphy"},
	{"Aoife Byrne\t14 March 2016\tFemale\tMs Kelly\nJack Murphy\tMay 2, 2016\tMale\tMs Kelly", "Aoife Byrne; Jack Murphy"},
	{"Aoife;Ní Bhriain;14 Márta 2016\nSeán;Ó Sé;2 Meán Fómhair 2016", "Aoife Ní Bhriain; Seán Ó Sé"},
	{"Aoife Byrne,Asthma\nJack Murphy,\nMia Ryan,nut allergy", "Aoife Byrne; Jack Murphy; Mia Ryan"},
	{"Byrne, Aoife, 14-Mar-16\nde Búrca, Úna, 02-May-16\nvan der Berg, Jan, 03-Jun-16", "Aoife Byrne; Úna de Búrca; Jan van der Berg"},
	{"Byrne, McKenzie\nMurphy, Jack\nWalsh, Mia", "McKenzie Byrne; Jack Murphy; Mia Walsh"},
	// From Word and from a PDF.
	{"1.\tAoife Byrne\t3.\tJack Murphy\n2.\tSeán Ó Sé\t\t", "Aoife Byrne; Jack Murphy; Seán Ó Sé"},
	{"1. Aoife Byrne 3. Jack Murphy\n2. Seán Ó Sé 4. Mia Ryan", "Aoife Byrne; Jack Murphy; Seán Ó Sé; Mia Ryan"},
	{"Name           Irish name    Parent\nJohn O'Shea    Seán Ó Sé     Mary O'Shea\nAmara Okafor                 Ada Okafor", "Seán Ó Sé; Amara Okafor"},
	{"| Ainm | Aois |\n|---|---|\n| Seán Ó Sé | 9 |\n| Mia Ryan | 9 |", "Seán Ó Sé; Mia Ryan"},
	{"Aoife  Byrne\nJack  Murphy\nSeán  Ó Sé", "Aoife Byrne; Jack Murphy; Seán Ó Sé"},
	// Lines that are no pupil.
	{"Múinteoir: Síle Ní Néill\nGrúpa 1\nAoife Byrne\nGrúpa 2\nJack Murphy\nLíon daltaí: 2", "Aoife Byrne; Jack Murphy"},
	{"Rang a Ceathair 2026-27\nIníon Uí Néill\nSeomra 7\nAoife Byrne\nAn tUasal Ó Sé\nBean Uí Riain\nSNA: Mary Daly\nLeathanach 1", "Aoife Byrne"},
	{"Class Roll\nMr. Daly\nAnn Kelly (teacher)\nTable A\nAoife Byrne\n14 boys, 14 girls\nPage 1 of 2", "Aoife Byrne"},
	{"Aoife Byrne\nJack Murphy\nParents\nMary Byrne\nAnn Murphy", "Aoife Byrne; Jack Murphy"},
	// Names that look like something else.
	{"Tom Page\nAnn Child\nMay Day\nApril March\nJune Ward\nSeán Mac an tSaoir\nCaoimhe Nic Giolla Bhríde\nJan van der Berg\nMaría de la Cruz\nSiobhán Ní hÓgáin",
		"Tom Page; Ann Child; May Day; April March; June Ward; Seán Mac an tSaoir; Caoimhe Nic Giolla Bhríde; Jan van der Berg; María de la Cruz; Siobhán Ní hÓgáin"},
	{"AOIFE NÍ BHRIAIN\nSEÁN Ó SÉ\nTJ Ryan\naoife byrne\nAnne-Marie O'Neill-Daly\nAoife B.\nJack M\nMary Kate Walsh", "AOIFE NÍ BHRIAIN; SEÁN Ó SÉ; TJ Ryan; aoife byrne; Anne-Marie O'Neill-Daly; Aoife B.; Jack M; Mary Kate Walsh"},
	{"A B\nJ. M.\nAoife Byrne 9\nJack Murphy 1\nJack Murphy 2", "A B; J. M.; Aoife Byrne; Jack Murphy 1; Jack Murphy 2"},
	{"Dalta 1\nDalta 2\nPupil 1000", "Dalta 1; Dalta 2; Pupil 1000"},
	// Twins and namesakes.
	{"Name,DOB,Mother\nAoife Byrne,01/02/2016,Mary Byrne\nNiamh Byrne,01/02/2016,Mary Byrne", "Aoife Byrne; Niamh Byrne"},
	{"Name,DOB,Guardian\nJack Murphy,01/02/2016,Ann Murphy\nJack Murphy,01/02/2016,Pat Murphy\nJack Murphy,09/09/2016,Jo Murphy", "Jack Murphy; Jack Murphy"},
	{"Jack Murphy (A)\nJack Murphy (B)\nMia Ryan (9)", "Jack Murphy (A); Jack Murphy (B); Mia Ryan"},
}

func TestListsOfManyShapes(t *testing.T) {
	for _, c := range clearLists {
		wantNames(t, []byte(c.text), each(c.want)...)
	}
}

func TestANoteIsNeverPartOfAName(t *testing.T) {
	for _, note := range []string{
		" (nut allergy)", "(asthma", " [EpiPen]", " - SNA", " – coeliac", "—diabetic", "- ASD", " -ADHD", ": hearing aid", "; dyslexia", " / EAL", " *", "**", " ⭐",
		" 3/4/16", " 03.04.2016", " 14-Mar-16", " 14 March 2016", " March 14 2016", " 2016-03-14", " DOB 3/4/16", " d.o.b. 3/4/16", " age 9", " 9yrs", " 2016",
		" SNA", " Peanut Allergy", " asthma", ", nut allergy", ", Asthma", " mum@example.ie", " 1234567A",
		" (mother: Mary Byrne)", " - Mary Byrne", " Mam Mary", " (ailléirge cnónna)", " - plúchadh", "-asthma", " ailléirge", "\tnut allergy",
	} {
		for _, top := range []string{"", "Name\tClass\n"} {
			wantNames(t, []byte(top+"Jack Murphy\nAoife Byrne"+note+"\nMia Ryan"), "Jack Murphy", "Aoife Byrne", "Mia Ryan")
		}
	}
	wantNames(t, []byte("First name,Surname\nAoife (asthma),Byrne - SNA\nSeán,Ó Sé 3/4/16"), "Aoife Byrne", "Seán Ó Sé")
	wantNames(t, []byte("Byrne, Aoife (asthma)\nÓ Sé, Seán - SNA\nDaly (EAL), Tom"), "Aoife Byrne", "Seán Ó Sé", "Tom Daly")
	wantNames(t, []byte("Seán (Jack) Ó Sé\nAoife (nuts)"), "Seán Ó Sé", "Aoife")
}

func TestWhatMayBeANoteOrAnotherPupilIsAskedAbout(t *testing.T) {
	for _, line := range []string{
		"Aoife Byrne carries a pen", "Aoife Byrne CF", "Aoife Byrne Kiwi Allergy", "Aoife Byrne, Hives", "Aoife Byrne / Tom Daly", "Aoife and Niamh Byrne",
		"Aoife & Niamh Byrne", "Anne - Marie Byrne", "Please return to the office", "Aoife Byrne Sickle Cell", "Aoife Byrne Tom Daly", "Aoife hives",
	} {
		wantProblem(t, []byte("Jack Murphy\n"+line+"\nMia Ryan\nAnn Lee"), MaybeMore, 2)
	}
}

func TestListsThatNeedAnAnswer(t *testing.T) {
	for _, c := range []struct {
		text    string
		problem Problem
		line    int
		choices Choices
		want    string
	}{
		{"Murphy,John\nWalsh,Mary", NoHeadings, 1, answer(Column, "2+1"), "John Murphy; Mary Walsh"},
		{"Aoife, Byrne\nJack, Murphy", NoHeadings, 1, answer(Column, "A+B"), "Aoife Byrne; Jack Murphy"},
		{"Aoife Byrne\tJack Murphy\nSeán Ó Sé\tMia Ryan", NoHeadings, 1, answer(Column, "1,2"), "Aoife Byrne; Jack Murphy; Seán Ó Sé; Mia Ryan"},
		{"Aoife Byrne     Mary Byrne\nSeán Ó Sé     Áine Uí Shé", NoHeadings, 1, answer(Column, "1"), "Aoife Byrne; Seán Ó Sé"},
		{"Who,Parent,Phone\nAoife Byrne,Mary Byrne,0871234567", NoHeadings, 1, answer(Column, "who"), "Aoife Byrne"},
		{"First name,Surname,First name,Surname\nMary,Daly,Aoife,Byrne", TwoColumns, 1, answer(Column, "3+4"), "Aoife Byrne"},
		{"Name,Relationship,Pupil\nMary Byrne,Mother,Aoife Byrne", TwoColumns, 1, answer(Column, "Pupil"), "Aoife Byrne"},
		{"Ava Lee, Bo Lee, Cy Lee, Jo Lee, Mo Lee", NoHeadings, 1, answer(Column, "1,2,3,4,5"), "Ava Lee; Bo Lee; Cy Lee; Jo Lee; Mo Lee"},
		{"Room 7\nAoife Byrne\nRoom 8\nJack Murphy", SeveralClasses, 0, answer(Class, "Room 8"), "Jack Murphy"},
		{"Name,Level\nAoife Byrne,3rd\nJack Murphy,4th", SeveralClasses, 0, answer(Class, "4th"), "Jack Murphy"},
		{"Ó Sé Seán\nByrne Aoife\nMac an tSaoir Pól", SurnamesFirst, 0, answer(Order, "surname"), "Seán Ó Sé; Aoife Byrne; Pól Mac an tSaoir"},
		{"KOVAL Olena\nOKAFOR Amara", SurnamesFirst, 0, answer(Order, "surname"), "Olena KOVAL; Amara OKAFOR"},
		{"Aoife Byrne - 3rd Class\nJack Murphy - 4th Class", SeveralClasses, 0, answer(Class, "3rd Class"), "Aoife Byrne"},
		{"Aoife Byrne\t3rd\nJack Murphy\t4th", SeveralClasses, 0, answer(Class, "4th"), "Jack Murphy"},
		{"Rang,Ainm\n3,Aoife\n,Mia\n,Ann\n4,Jack\n,Tom", SeveralClasses, 0, answer(Class, "4"), "Jack; Tom"},
		{"Name,Teacher\nAoife Byrne,Ms Kelly\nJack Murphy,Mr Daly", SeveralClasses, 0, answer(Class, "Mr Daly"), "Jack Murphy"},
		{"Ms Kelly\nAoife Byrne\nMia Ryan\nMr Daly\nJack Murphy\nTom Lee", SeveralClasses, 0, answer(Class, "Mr Daly"), "Jack Murphy; Tom Lee"},
		{"3rd Class\t4th Class\nAoife Byrne\tJack Murphy\nMia Ryan\tTom Lee", NoHeadings, 2, answer(Column, "2"), "Jack Murphy; Tom Lee"},
		{"Aoife Byrne\nRang 5\nJack Murphy", SeveralClasses, 0, answer(Class, "none"), "Aoife Byrne"},
		{"Na Réaltaí\n\nAoife Byrne\nJack Murphy\nMia Ryan", MaybeNoPupil, 1, Choices{Edits: map[Place]Edit{"1": {}}}, "Aoife Byrne; Jack Murphy; Mia Ryan"},
		{"Tom\nSe\x87n", OtherEncoding, 0, answer(Encoding, "mac"), "Tom; Seán"},
	} {
		wantProblem(t, []byte(c.text), c.problem, c.line)
		wantChosen(t, []byte(c.text), c.choices, each(c.want)...)
	}
}

func TestALineCanBeTickedBackInOrOut(t *testing.T) {
	edits := map[Place]Edit{"1": {Keep: true}, "2": {}, "3": {true, " Seán  Ó Sé "}}
	r := wantChosen(t, []byte("Miss Daly\nAoife Byrne\nSean O Se"), Choices{Edits: edits}, "Miss Daly", "Seán Ó Sé")
	if !slices.Contains(r.Pupils()[1].Aliases, "Sean O Se") {
		t.Errorf("the corrected pupil's aliases are %q", r.Pupils()[1].Aliases)
	}
	r, err := Read([]byte("Aoife Byrne"), Choices{Edits: map[Place]Edit{"1": {true, "Aoife 01/02/2016"}}})
	if err != nil || len(r.Doubts()) != 1 || r.Doubts()[0].Problem != NotAName {
		t.Errorf("a date was taken as a correction: %v", err)
	}
}

func TestAChoiceThatIsOfNoUseIsNamed(t *testing.T) {
	list := []byte("Name,Mother,Medical,Class\nAoife Byrne,Mary Byrne,Hives,4th")
	for _, c := range []struct {
		choices Choices
		want    Problem
	}{
		{answer(Column, "Mother"), NotOnOffer}, {answer(Column, "1+3"), NotOnOffer}, {answer(Column, "9"), NotOnOffer}, {answer(Class, "5th"), NotOnOffer},
		{answer(Order, "x"), NotOnOffer}, {answer(Sheet, "A"), NoChoice}, {Choices{Edits: map[Place]Edit{"7": {}}}, NoSuchLine},
	} {
		_, err := Read(list, c.choices)
		if e, is := errors.AsType[*Error](err); !is || e.Problem != c.want || strings.Contains(e.Say(locales.For(locales.Irish)), "!(") {
			t.Errorf("%v gave %v", c.choices, err)
		}
	}
}

// Each name is tried alone, which gives the least to go on.
func TestNoEncodingIsMisreadInSilence(t *testing.T) {
	irish := "Seán Ó Sé; Róisín Byrne; Aoife Ní Bhriain; Úna de Búrca; Éabha Daly; Oisín Ryan; Séamus Kelly; Áine Lee; Pól Mac Aodha; Siún Paor; Tomás King; Íde Moore"
	for page, names := range map[*charmap.Charmap]string{
		charmap.Windows1252: irish + "; Zoë O’Brien; João Gonçalves; Lucía Muñoz; Jürgen Müller; Hélène Côté",
		charmap.Macintosh:   irish + "; Tom O’Neill", charmap.CodePage850: irish,
		charmap.Windows1250: "Łukasz Wałęsa; Michał Nowak; Paweł Dąbrowski; Jan Dvořák; Luka Kovačić; Ştefan Popescu; Jaś Wójcik",
		charmap.Windows1257: "Gabrielė Žukauskaitė; Rūta Šimkus; Jānis Bērziņš", charmap.Windows1251: "Олена Коваль; Іван Шевченко",
		charmap.Windows1254: "Ayşe Yılmaz; Çağla Doğan",
	} {
		for _, want := range append([][]string{each(names)}, slices.Collect(slices.Chunk(each(names), 1))...) {
			data, err := page.NewEncoder().Bytes([]byte("Name\n" + strings.Join(want, "\n")))
			ok(t, err)
			r, err := Read(data, Choices{})
			ok(t, err)
			isClear := len(r.Doubts()) == 0
			if isClear && !slices.Equal(namesOf(r), want) || !isClear && page == charmap.Windows1252 {
				t.Errorf("%v: %q was read as %q, %v", page, want, namesOf(r), r.Doubts())
			}
		}
	}
}

func TestNamesGarbledByAnotherProgramAreNamed(t *testing.T) {
	for _, name := range []string{"SeÃ¡n Ryan", "Å\u0081ukasz WaÅ‚Ä™sa", "Micha³ Nowak", "R—is’n Byrne", "Se?n Ryan", "Se\ufffdn Ryan", "Se‡n Ryan", "Se√°n Ryan"} {
		wantProblem(t, []byte("Tom Daly\n"+name), Garbled, 2)
	}
}
