package server

import (
	"testing"

	"ficheall/internal/dev/browser"
)

func TestATappedTermShowsItsMeaning(t *testing.T) {
	browser.In(t, browser.Chromium, func(t *testing.T, b *browser.Tab) {
		s := newSchool(t)
		b.Resize(browser.SmallPhone)
		s.join(b, s.newPupil("Aoife"))
		b.Open(s.URL() + "/lesson/caiseal?at=1")
		b.Tap(".marked-term")
		b.See(".meaning:not([hidden])")
		b.Hear("caiseal rook")
		b.Photograph("meaning")
		b.Tap(".meaning:not([hidden]) button")
		b.Until(`!document.querySelector(".meaning:not([hidden])")`)
		b.Press(browser.KeyEnter)
		b.See(".meaning:not([hidden])")
		b.Tap("#next")
		b.Until(`!document.querySelector(".meaning:not([hidden])")`)
	})
}
