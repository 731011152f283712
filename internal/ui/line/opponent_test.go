package line

import (
	"strings"
	"testing"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/internal/ui/term"
	"ficheall/rules"
)

func TestAnOpponentIsChosenByNumberOrName(t *testing.T) {
	for typed, want := range map[string]engine.Opponent{
		"1\n": engine.Snail, "2\n14\n": engine.Salmon, "2\ngrainneog\n": engine.Hedgehog, "2\nthe owl\n": engine.Owl, "2\nback\n1\n": engine.Snail,
	} {
		var out strings.Builder
		c := &Console{Library: library.New(), Style: term.Style{Width: 80}, In: NewReader(strings.NewReader(typed)), Out: &out, Piped: true}
		c.Become(study.NewLearner(&memory.Store{}, profile.Profile{}, c.Library, time.Now))
		game := c.ChooseGame(t.Context())
		if game == nil || game.Played().Match().Players[rules.Black].Computer != want {
			t.Errorf("%q did not start a game against %s:\n%s", typed, want.ID(), &out)
		}
	}
}
