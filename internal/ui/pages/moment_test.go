package pages

import (
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/locales"
	"ficheall/rules"
)

func TestAPositionFromAGameComesBackInPractice(t *testing.T) {
	now := time.Now()
	learner := study.NewLearner(&memory.Store{}, profile.Profile{Name: "Aoife"}, site.Library, func() time.Time { return now })
	game := learner.Play(t.Context(), study.Setup{Start: rules.Start()}, rules.Notation{})
	for _, move := range []string{"e4", "d5", "Qg4", "Bxg4"} {
		game.Do(t.Context(), exercise.Typed(move))
	}
	if _, err := game.Review(t.Context()); err != nil {
		t.Fatal(err)
	}
	now = now.AddDate(0, 0, 3)
	seat := site.PupilSeat(learner)
	sees := func(address, want string) {
		t.Helper()
		// A new seat is what a pupil has after the server is started again.
		for _, seat = range []*Seat{seat, site.PupilSeat(learner)} {
			if html, err := open(t, seat, locales.English, address); err != nil || !strings.Contains(html, want) {
				t.Fatalf("%s lacks %q: %v\n%s", address, want, err, html)
			}
		}
	}
	sees("/practice/any", "you moved your queen from d1 to g4")
	seat.do(t.Context(), exercise.Typed("Nc3"))
	seat.run.Next()
	sees(seat.url(), "This lesson will help you")
	seat.run.Next()
	sees(seat.url(), "Puzzle")
}
