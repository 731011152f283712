package classlist

import "testing"

func TestANameThatIsAlsoANoteWordIsKeptWhole(t *testing.T) {
	want := each("Harry Foster; Asma Khan; Riya Sen; Lily Mae Foster; Wai Kin Lau; Tom Daly-Foster")
	for _, list := range []string{
		"Harry Foster\nAsma Khan\nRiya Sen\nLily Mae Foster\nWai Kin Lau\nTom Daly-Foster",
		"First name,Surname\nHarry,Foster\nAsma,Khan\nRiya,Sen\nLily Mae,Foster\nWai Kin,Lau\nTom,Daly-Foster",
		"Foster, Harry\nKhan, Asma\nSen, Riya\nFoster, Lily Mae\nLau, Wai Kin\nDaly-Foster, Tom",
	} {
		wantNames(t, []byte(list), want...)
	}
	wantNames(t, []byte("Naomh Ní Riain\nNaomh Byrne"), "Naomh Ní Riain", "Naomh Byrne")
	wantNames(t, []byte("Harry Foster SEN\nMia Ryan asma\nAnn Lee (Foster)"), "Harry Foster", "Mia Ryan", "Ann Lee")
	for _, line := range []string{"Amara Okafor Asma", "Aoife Byrne Foster", "Amara Okafor Foster Care", "Ann Born"} {
		wantProblem(t, []byte("Jack Murphy\n"+line), MaybeMore, 2)
	}
}

func TestLongAndHastilyTypedNamesAreClear(t *testing.T) {
	wantNames(t, []byte("Sean o brien\nOisín mc carthy\nEve Ní bhriain"), "Sean o brien", "Oisín mc carthy", "Eve Ní bhriain")
	wantNames(t, []byte("Forename,Surname\nJoão Pedro,Silva Santos Oliveira"), "João Pedro Silva Santos Oliveira")
}

func TestBirthdaysConditionsAndFootersAreDropped(t *testing.T) {
	wantNames(t, []byte("Eve Ryan March 14th\nEd Fox June 3rd, 2016\nCian Walsh Crohn's\nJo Fox Céiliach\n"+
		"Cúntóir: Bríd\nAl Fox\nClóite 01/09/2026\nSíniú an Phríomhoide"), "Eve Ryan", "Ed Fox", "Cian Walsh", "Jo Fox", "Al Fox")
}

func TestAParentOnALineOfTheirOwnIsNoPupil(t *testing.T) {
	for _, list := range []string{
		"Ainm,Gaol\nAoife Byrne,Dalta\nMary Byrne,Máthair\nCian Walsh,Dalta\nBríd Walsh,Seanmháthair",
		"Aoife Byrne,Pupil\nMary Byrne,Mother\nCian Walsh,Pupil\nAnn Walsh,Mother",
		"Name,Contact,Relationship\nAoife Byrne,Mary Byrne,Mother\nCian Walsh,Pat Walsh,Father",
		"Name,Lives with\nAoife Byrne,Mother\nCian Walsh,Father",
		"Aoife Byrne (mother: Mary)\nCian Walsh (Mam 087 1234567)",
		"Rang 4\nAoife Byrne\nCian Walsh\nTuismitheoirí Rang 4\nMary Byrne",
		"Ainm\tSloinne\nAoife\tByrne\nCian\tWalsh\nTeagmhálaithe éigeandála\nMary\tByrne",
		"Notes\nAoife Byrne\nCian Walsh",
		"Aoife Byrne 087 1234567\nCian Walsh +353861234567",
		"Aoife Byrne 01-02-2016\nCian Walsh",
		"Contact List\nName,Mother,Phone\nAoife Byrne,Mary,087 1234567\nCian Walsh,Ann,086 1234567",
		"Student,Family Name\nAoife Byrne,Byrne Family\nCian Walsh,Walsh Family",
		"Name,Teacher\nAoife Byrne,Ms Kelly\nCian Walsh,Ms Kelly/Mr Daly",
	} {
		wantNames(t, []byte(list), "Aoife Byrne", "Cian Walsh")
	}
	for list, line := range map[string]int{
		"Aoife Byrne\nMary Byrne (Mam) 087 1234567":                        2,
		"Aoife Byrne\nMary Byrne 087 1234567":                              2,
		"Parent/Guardian Contact List\nName,Phone\nMary Byrne,087 1234567": 3,
		"Aoife Byrne\nMary Byrne - mother":                                 2,
		"Name,Relationship\nAoife Byrne,\nMary Byrne,Mother":               3,
		"Pupil\nParent\nAoife Byrne\nMary Byrne":                           3,
		"Aoife Byrne\nCian Walsh\n\nAllergies\nAoife - nuts":               5,
	} {
		wantProblem(t, []byte(list), MaybeNoPupil, line)
	}
}

func TestANoteOnALineOfItsOwnStartsUnticked(t *testing.T) {
	r, err := Read([]byte("Aoife Byrne\nAsthma\nCian Walsh"), Choices{})
	ok(t, err)
	if row := r.Rows[1]; row.IsPupil() || row.Doubt == nil {
		t.Errorf("the note is read as %+v", row)
	}
}
