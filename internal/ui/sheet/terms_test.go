package sheet

import (
	"strings"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/locales"
)

func TestAHandoutEndsWithTheMeaningsOfItsTerms(t *testing.T) {
	lib := library.New()
	job := prepare(t, lib, Order{Language: locales.Irish, Lesson: lib.Lesson("caiseal")})
	handout := letters(strings.Join(pages(t, job.Sheets), " "))
	mustHave(t, handout, letters("caiseal (rook): "+lib.LookUp("rook")[0].Definition.GA))
}
