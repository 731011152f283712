package classlist

import (
	"testing"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
)

func classOf(names []string) (pupils []roster.Pupil) {
	for i, name := range names {
		pupils = append(pupils, roster.Pupil{Profile: profile.Profile{ID: profile.ID(i + 1), Name: name}, ListedAs: roster.NameKey(name)})
	}
	return pupils
}

func enrolment(t *testing.T, data []byte, stored []string, rename bool) roster.Enrolment {
	r, err := Read(data, Choices{})
	ok(t, err)
	list := roster.List{Pupils: r.Pupils(), Rename: rename}
	return list.Enrolment(roster.Class{Size: len(stored)}, list.Match(classOf(stored)))
}

// The names are those that the first release stored for each file.
func TestAListThatWasOnceMisreadAddsNobody(t *testing.T) {
	for file, stored := range map[string]string{
		"irish-name.csv":          "John O'Shea; Eva O'Brien",
		"notes.txt":               "Aoife Byrne (nut allergy); Jack Murphy - SNA; Seán Ó Sé 3/4/16",
		"one-van.txt":             "Byrne Aoife; Murphy Jack; Nguyen Van An; Ryan Mia",
		"numbered-two-col-sp.txt": "Aoife Byrne 16. Jack Murphy; Seán Ó Sé 17. Mia Ryan; Tom Daly 18. Ann Ryan",
		"mac2.csv":                "R—is’n Byrne; Aoife N’ Bhriain; ƒabha Daly",
		"dos.csv":                 "Se n à S‚; R¢is¡n Byrne",
		"polish-1250.csv":         "£ukasz Wa³êsa; Ma³gorzata ¯ak; Seán Ó Sé",
		"excel-ansi.csv":          "?ukasz Wa??sa; ????? ??????; Seán Ó Sé",
		"footer.csv":              "Aoife Byrne; Jack Murphy; Boys: 1; Girls: 1; Number of pupils: 2",
		"teacher-top.txt":         "Ms Kelly; Room 7; Aoife Byrne; Jack Murphy; pupils",
		"blocks.txt":              "Aoife Byrne; Jack Murphy; 4th Class - Mr Daly; Seán Ó Sé; Mia Ryan; Fifth Class; Tom Daly; Senior Infants; Ann Ryan",
		"guardians.csv":           "Aoife Byrne; Aoife Byrne; Jack Murphy",
	} {
		if e := enrolment(t, sample(t, file), each(stored), false); e.Added > 0 {
			t.Errorf("%s: %+v", file, e)
		}
	}
}

func TestRenamingPartsTwoChildrenWhoWereStoredAsOne(t *testing.T) {
	const line = "1. Aoife Byrne    2. Jack Murphy"
	e := enrolment(t, []byte(line), []string{"Aoife Byrne 2. Jack Murphy"}, true)
	if e.Added != 1 || e.Renamed != 1 || e.Unlisted != 0 {
		t.Errorf("got %+v", e)
	}
}

func TestAParentOrAFirstNameIsNoAlias(t *testing.T) {
	const list = "First name,Surname,Mother\nAoife,Byrne,Mary Byrne"
	if e := enrolment(t, []byte(list), []string{"Mary Byrne", "Aoife", "Byrne"}, false); e.Added != 1 {
		t.Errorf("got %+v", e)
	}
}
