package sheet

import (
	"strings"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/skill"
	"ficheall/locales"
)

func TestADrillOnPaperHasTheSeedsPositionsAndTheirKey(t *testing.T) {
	lib := library.New()
	mates, _ := skill.TaughtBy(lib.Lesson("marbhshainn"))
	job := prepare(t, lib, Order{Language: locales.English, Others: []string{"Aoife", "Seán"}, Drill: &Drill{mates, UsualDrills, 7}})
	sheets := pages(t, job.Sheets)
	if len(sheets) != 4 {
		t.Errorf("%d pages, want two for each pupil", len(sheets))
	}
	mustHave(t, sheets[0], "Aoife", "Drill: Checkmate", "seed 7", "Give checkmate in one move.")
	key := strings.Join(pages(t, job.Key), " ")
	for index := range UsualDrills {
		p := mates.Drill.Step(7, index, lib).Position
		for _, m := range p.Moves() {
			if after := p.Play(m); after.IsCheckmate() {
				mustHave(t, key, p.SAN(m, job.voices[0].Letters))
			}
		}
	}
}
