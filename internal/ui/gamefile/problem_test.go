package gamefile

import (
	"strings"
	"testing"

	"ficheall/internal/author/importer"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

func TestEveryImportProblemCanBeTold(t *testing.T) {
	start := rules.Start()
	_, flaw := rules.ParseFEN("8")
	for _, lang := range []locales.Language{locales.Irish, locales.English} {
		for _, code := range importer.Codes() {
			p := importer.Problem{Code: code, Text: "x", Claimed: 3, Proved: 2, Position: &start, Keys: start.Moves()[:1], Err: flaw}
			p.Verdict = rules.NewGame(start).Read("e5", rules.Notation{})
			if code == importer.WrongKey {
				p.Move = start.Moves()[1]
			}
			if text := SayProblem(present.Presenter{Catalogue: locales.For(lang)}, &p); strings.Contains(text, "!(") {
				t.Errorf("%s in %s: %s", code, lang, text)
			}
		}
	}
}
