package server

import (
	"testing"

	"ficheall/internal/dev/browser"
)

func TestATappedTermShowsItsMeaning(t *testing.T) {
	browser.In(t, browser.Chromium, inClassroom(tappingATerm))
}

func tappingATerm(r *rig) {
	r.Resize(browser.SmallPhone)
	r.join("Aoife")
	r.visit("/lesson/caiseal?at=1")
	r.Tap(".marked-term")
	r.See(".meaning:not([hidden])")
	r.Hear("caiseal rook")
	r.Photograph("meaning")
	r.Tap(".meaning:not([hidden]) button")
	r.Until(`!document.querySelector(".meaning:not([hidden])")`)
	r.Press(browser.KeyEnter)
	r.See(".meaning:not([hidden])")
	r.Tap("#next")
	r.Until(`!document.querySelector(".meaning:not([hidden])")`)
}
