package tui

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
)

func TestAGameIsReviewedAndFoundAgain(t *testing.T) {
	for _, language := range []string{"en", "ga"} {
		u := newUser(t, course, 80, 24, profile.Preferences{Language: language})
		u.open(func() { u.openGames(func(*study.Game) {}) })
		u.clickText(u.Text("play.two-players"))
		// The coach wants the poor move twice.
		for _, text := range []string{"e2e4", "d7d5", "d1g4", "d1g4", "c8g4", "resign"} {
			u.enter(text)
		}
		u.key(tea.KeyEnter, tea.KeyEnter)
		u.click("b1", "c3")
		u.sees(u.Text("event.well-done"))
		u.key(tea.KeyEnter)
		u.open(func() { u.sat().skip() })
		u.sees(u.Advice(course.Lesson("slan")))
		u.key(tea.KeyEnter)
		u.clickText(u.Text("screen.end.stop"))

		u.clickText(u.Text("review.games"))
		u.key(tea.KeyEnter)
		u.clickText(u.Text("review.walk"))
		u.key(tea.KeyRight, tea.KeyRight, tea.KeyLeft)
		u.sees("(e4)")
		u.enter("2")
		u.sees("g4)")
		u.key(tea.KeyEnd, tea.KeyEnter)
		u.sees(u.Text("review.walk"))
	}
}
