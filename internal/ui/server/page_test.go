package server

import (
	"testing"
)

func TestTheLanguageSwitchComesBackToThePage(t *testing.T) {
	s, b := newSchool(t), newBrowser(t)
	b.open(s.URL() + "/nowhere")
	b.read("Níl an leathanach sin ann.")
	b.click("#language button")
	b.read("There is no such page.")
	b.see(`html[lang="en"] #language button[lang="ga"]`)
}
