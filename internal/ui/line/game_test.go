package line

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/memory"
	"ficheall/internal/ui/term"
)

func TestAPersonIsAskedBeforeANewGameReplacesTheirs(t *testing.T) {
	const withAFriend = "3\n"
	for _, test := range []struct {
		piped        bool
		answer, want string
	}{{false, "\n1\n", "[e2e4]"}, {false, "níl\n", "[e2e4]"}, {false, "2\n", "[]"}, {false, "yes\n", "[]"}, {true, "", "[]"}} {
		var out strings.Builder
		typed := withAFriend + "e4\nquit\n" + withAFriend + test.answer + "quit\n"
		c := &Console{Library: library.New(), Style: term.Style{Width: 200}, In: NewReader(strings.NewReader(typed)), Out: &out, Piped: test.piped}
		c.Become(study.NewLearner(&memory.Store{}, profile.Profile{}, c.Library, time.Now))
		c.ChooseGame(t.Context())
		moves := fmt.Sprint(c.ChooseGame(t.Context()).Played().Board().Moves())
		asked := strings.Contains(out.String(), c.Text("confirm.question.new-game"))
		if moves != test.want || asked == test.piped {
			t.Errorf("%+v gave the moves %s:\n%s", test, moves, &out)
		}
	}
}

func TestAPersonGoesOnFromAGameToItsReviewAndTheNextGame(t *testing.T) {
	var out strings.Builder
	const typed = "1\ne4\nresign\n\nAnother\nd4\nquit\n"
	given := profile.Preferences{Language: "en"}
	c := &Console{Library: library.New(), Style: term.Style{Width: 200}, In: NewReader(strings.NewReader(typed)), Out: &out, Given: given}
	c.Become(study.NewLearner(&memory.Store{}, profile.Profile{}, c.Library, time.Now))
	c.ChooseGame(t.Context())
	if games := c.Learner.Games(); len(games) != 2 || games[0].Plies()[0].Move.String() != "d2d4" {
		t.Errorf("there are %d games after:\n%s", len(games), &out)
	}
}
