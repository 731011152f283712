package server

import (
	"testing"
	"time"

	"ficheall/internal/dev/browser"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

func TestAPositionFromAGameIsPractisedInABrowser(t *testing.T) {
	browser.In(t, browser.Chromium, inClassroom(practisingAMoment))
}

func practisingAMoment(r *rig) {
	r.join("Oisín")
	r.addWork(r.name, func(store study.Store, who profile.Profile) {
		lastWeek := func() time.Time { return schoolMorning.AddDate(0, 0, -7) }
		learner := study.NewLearner(store, who, library.New(), lastWeek)
		game := learner.Play(r.t.Context(), study.Setup{Start: rules.Start()}, rules.Notation{})
		for _, move := range []string{"e4", "d5", "Qg4", "Bxg4"} {
			game.Do(r.t.Context(), exercise.Typed(move))
		}
		_, err := game.Review(r.t.Context())
		noError(r.t, err)
	})

	r.visit("/practice/any")
	r.Read("bhog tú do bhanríon ó d1 go g4")
	r.Photograph("moment")
	r.TapAll("b1", "c3")
	r.Hear("Maith thú!")
	r.TapAll("next")
	r.Read("Cabhróidh an ceacht seo leat")
	r.Photograph("cause")
	r.TapAll("next")
	r.Read("Is leatsa")
}
