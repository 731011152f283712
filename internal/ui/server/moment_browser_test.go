package server

import (
	"testing"
	"time"

	"ficheall/internal/dev/browser"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

func TestAPositionFromAGameIsPractisedInABrowser(t *testing.T) {
	s, b := newSchool(t), browser.New(t, browser.Chromium)
	pupil := s.newPupil("Oisín")
	lastWeek := func() time.Time { return time.Now().AddDate(0, 0, -7) }
	learner := study.NewLearner(s.database(), pupil.Profile, library.New(), lastWeek)
	game := learner.Play(t.Context(), study.Setup{Start: rules.Start()}, rules.Notation{})
	for _, move := range []string{"e4", "d5", "Qg4", "Bxg4"} {
		game.Do(t.Context(), exercise.Typed(move))
	}
	if _, err := game.Review(t.Context()); err != nil {
		t.Fatal(err)
	}

	s.join(b, pupil)
	b.Open(s.URL() + "/practice/any")
	b.Read("bhog tú do bhanríon ó d1 go g4")
	b.Photograph("moment")
	b.TapAll("b1", "c3")
	b.Hear("Maith thú!")
	b.TapAll("next")
	b.Read("Cabhróidh an ceacht seo leat")
	b.Photograph("cause")
	b.TapAll("next")
	b.Read("Is leatsa")
}
