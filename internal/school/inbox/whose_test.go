package inbox

import (
	"strings"
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/school/roster"
)

func labelsOf(candidates []Candidate) string {
	var labels []string
	for _, c := range candidates {
		labels = append(labels, c.Label)
	}
	return strings.Join(labels, ", ")
}

func (s *school) finishesAs(name string, code roster.Code) Receipt {
	child := roster.Pupil{Code: code}
	child.Name = name
	return s.collect(s.finishes(child))
}

func TestOnePupilsCodeWithAnothersNameIsNotCredited(t *testing.T) {
	s := newSchool(t, "Oisín Ó Sé", "Seán Ó Néill", "Seán Ó Sé")
	expect.Must(s.db.Enrol("Rang 2", []string{"Méabh"}))
	oisin, sean := s.pupils[0], s.pupils[2]
	s.set(lesson("two"))
	for name, likely := range map[string]string{"OISIN": "Oisín Ó Sé", "Oisín S": "Oisín Ó Sé", "sean o neill": "Seán Ó Néill", "Méabh Ní Shé": "Méabh"} {
		r := s.finishesAs(name, sean.Code)
		expect.Equal(t, []any{r.Status(), labelsOf(r.Likely)}, []any{Status("others-code"), likely + ", Seán Ó Sé"})
	}
	held := s.finishesAs("Oisín", sean.Code)
	expect.Equal(t, strings.Contains(held.Words(english), "The card: Seán Ó Sé. The name: Oisín Ó Sé."), true)
	expect.Equal(t, len(expect.Must(s.HandedIn(theClass))), 0)
	expect.Equal(t, s.GiveTo(t.Context(), oisin.ID, &held).Label, oisin.Name)
	expect.Equal(t, []int{len(s.record(oisin).Attempts), len(s.record(sean).Attempts)}, []int{2, 0})

	for _, name := range []string{"sean", "Seán S", "Seánie", "Ó Sé"} {
		expect.Equal(t, s.finishesAs(name, sean.Code).Label, sean.Name)
	}
}

func TestAnUnknownCodeOffersTheLikelyPupilsAndCreditsNone(t *testing.T) {
	s := newSchool(t, "Aoife", "Brian", "Cáit")
	s.set(lesson("read"))
	code := s.pupils[2].Code
	mistyped := code[:7] + "2"
	if mistyped == code {
		mistyped = code[:7] + "3"
	}
	for name, likely := range map[string]string{"Mam": "Cáit", "cait": "Cáit", "brian": "Cáit, Brian"} {
		r := s.finishesAs(name, mistyped)
		expect.Equal(t, []any{r.Status(), labelsOf(r.Likely)}, []any{Status("unknown-code"), likely})
	}
	expect.Equal(t, len(expect.Must(s.HandedIn(theClass))), 0)
}
