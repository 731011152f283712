package server

import (
	"testing"

	"ficheall/internal/dev/browser"
)

func TestAPupilFindsADrillAndComesBackToIt(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		s := newSchool(t)
		s.join(b, s.newPupil("Aoife"))
		b.Tap(`a[href="/more"]`)
		b.Tap(`a[href="/practice"]`)
		b.Tap(`a[href="/skills"]`)
		b.Read("An Ridire\nnua")
		b.Photograph("skills")
		b.Tap(`a[href="/drill/marbhshainn"]`)
		b.Read("Druil: Marbhsháinn (1)")

		// The address is enough to make a position again.
		b.Open(s.URL() + "/drill/marbhshainn?at=1-1")
		browser.Tapping(b).Move("e5", "g7")
		b.Hear("Marbhsháinn!")
		b.Photograph("drill")
		b.Tap("#next")
		b.Read("Druil: Marbhsháinn (2)")
		b.Open(s.URL() + "/skills")
		b.Read("Marbhsháinn\ná foghlaim")

		b.Tap("#home")
		b.Tap(`a[href="/five-minutes"]`)
		b.Read("Cúig nóiméad inniu (1/8)")
		b.Photograph("five-minutes")
	})
}
