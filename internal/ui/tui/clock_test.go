package tui

import (
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
)

func TestAClockRunsOnlyWhileItsBoardIsInSight(t *testing.T) {
	u := english(t)
	now := time.UnixMilli(1_797_768_000_000)
	u.Become(study.NewLearner(&memory.Store{}, profile.Profile{}, course, func() time.Time { return now }))
	wait := func(pause time.Duration) { u.open(func() { now = now.Add(pause) }) }
	u.open(func() { u.openGames(func(*study.Game) {}) })
	u.clickText("Play with a clock")
	u.clickText("5 minutes each")
	u.clickText("A game with a friend")
	u.enter("e4")
	u.enter("e5")
	wait(time.Minute)
	u.sees("► White 4:00")
	u.key(tea.KeyF1)
	wait(time.Hour)
	u.key(tea.KeyEscape)
	u.sees("► White 4:00")
	u.sees("Black 5:00")
	wait(4 * time.Minute)
	u.sees("White has no time left.")
}

func TestEveryMiniGameFitsTheSmallestScreen(t *testing.T) {
	for _, mini := range study.MiniGames {
		u := newUser(t, course, 80, 24, profile.Preferences{Language: "ga"})
		u.open(func() { u.openGames(func(*study.Game) {}) })
		u.clickText(u.Text("mini.choose"))
		u.clickText(mini.Title(u.Presenter))
		u.enter("1")
		if got := u.sat().game.Played().Match().Mini; got != mini.Rules {
			t.Errorf("%s started %+v", mini.Name(), got)
		}
	}
}
