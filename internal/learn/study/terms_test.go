package study

import (
	"strings"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/locales"
)

func TestAMarkedTermCanBeAskedFor(t *testing.T) {
	c := newComputer(t)
	c.library = library.New()
	p := present.Presenter{Catalogue: locales.For(locales.Irish)}
	screen := c.start().Lesson(c.library.Lesson("caiseal"), english).Screen(p)
	for typed, want := range map[string]string{
		"focal":                      "**caiseal** = rook\n\n",
		"Focal?":                     "**caiseal** = rook\n\n",
		"focal mbanrion":             "**banríon** = queen",
		"cad is brí le leamhsháinn?": "**leamhsháinn** = stalemate",
		"what is a fork?":            "**gabhal** = fork",
		"focal gabhall":              "Níl \"gabhall\" san fhoclóir. ",
	} {
		equal(t, p.Command(typed), present.Meaning)
		if got := p.MeaningAsked(c.library, &screen, typed).Text; !strings.HasPrefix(got, want) {
			t.Errorf("%q is answered with %q, want %q", typed, got, want)
		}
	}
	equal(t, p.Command("caiseal"), "")
	equal(t, p.MeaningAsked(c.library, &present.Screen{}, "focal").Text, "Cén focal? Scríobh mar seo é: focal sáinn")
}

func TestOnlyTermsInBoldAreMarked(t *testing.T) {
	var marked []string
	for _, m := range library.New().MarkedTerms("Leis an **gcaiseal**, **suas** go dtí an rí.", "**Sáinn\ndhúbailte**! **gcaiseal**") {
		marked = append(marked, m.Written+"="+m.English)
	}
	equal(t, marked, []string{"gcaiseal=rook", "Sáinn dhúbailte=double check"})
}
