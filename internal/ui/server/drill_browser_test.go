package server

import (
	"testing"

	"ficheall/internal/dev/browser"
)

func TestAPupilFindsADrillAndComesBackToIt(t *testing.T) {
	browser.In(t, browser.Chromium, inClassroom(findingADrill))
}

func findingADrill(r *rig) {
	r.join("Aoife")
	r.Tap(linkTo("/more"))
	r.Tap(linkTo("/practice"))
	r.Tap(linkTo("/skills"))
	r.Read("An Ridire\nnua")
	r.Photograph("skills")
	r.Tap(linkTo("/drill/marbhshainn"))
	r.Read("Druil: Marbhsháinn (1)")

	// The address is enough to make a position again.
	r.visit("/drill/marbhshainn?at=1-1")
	browser.Tapping(r.Tab).Move("e5", "g7")
	r.Hear("Marbhsháinn!")
	r.Photograph("drill")
	r.Tap("#next")
	r.Read("Druil: Marbhsháinn (2)")
	r.visit("/skills")
	r.Read("Marbhsháinn\ná foghlaim")

	r.Tap("#home")
	r.Tap(linkTo("/five-minutes"))
	r.Read("Cúig nóiméad inniu (1/8)")
	r.Photograph("five-minutes")
}
