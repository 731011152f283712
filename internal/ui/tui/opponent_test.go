package tui

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"ficheall/internal/chess/engine"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
)

func TestTheWholeLadderFitsTheSmallestScreen(t *testing.T) {
	for _, language := range []string{"ga", "en"} {
		u := newUser(t, library.New(), 80, 24, profile.Preferences{Language: language})
		u.open(func() { u.openGames(func(*study.Game) {}) })
		u.clickText(u.Text("opponent.choose"))
		for _, o := range engine.Ladder() {
			u.sees(u.OpponentTitle(o))
		}
	}
}

func TestTheMenuGoesOnOfferingTheOpponentChosen(t *testing.T) {
	u := english(t)
	u.open(func() { u.openGames(func(*study.Game) {}) })
	u.clickText("Choose another opponent")
	u.clickText("Squirrel")
	u.enter("e4")
	u.key(tea.KeyEscape)
	u.sees("Carry on with your last game")
	u.sees("Against the computer, Squirrel")
}
