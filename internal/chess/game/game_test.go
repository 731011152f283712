package game

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"ficheall/rules"
)

var noon = time.Date(2027, time.March, 2, 12, 0, 0, 0, time.UTC)

// input reads "w e2e4" or "b resign".
func input(text string) Input {
	side, what, _ := strings.Cut(text, " ")
	in := Input{By: map[string]rules.Color{"w": rules.White, "b": rules.Black}[side], Action: Action(what), At: noon}
	if m, isMove := rules.ParseUCI(what); isMove {
		in.Action, in.Move = Move, m
	}
	return in
}

func played(t *testing.T, inputs string) *Game {
	t.Helper()
	g := New(Match{Start: rules.Start()})
	for text := range strings.SplitSeq(inputs, ", ") {
		if err := g.Do(input(text)); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return g
}

const thereAndBack = "w g1f3, b g8f6, w f3g1, b f6g8"

func TestAResultHasItsReason(t *testing.T) {
	for inputs, want := range map[string]Result{
		"w f2f3, b e7e5, w g2g4, b d8h4":                      {BlackWon, "checkmate"},
		"w e2e4, w resign":                                    {BlackWon, Resignation},
		"w e2e4, b resign":                                    {WhiteWon, Resignation},
		"w e2e4, b offer-draw, w accept-draw":                 {Drawn, Agreement},
		"w e2e4, b offer-draw, w decline-draw, b e7e5":        {Outcome: Unfinished},
		thereAndBack + ", " + thereAndBack + ", b claim-draw": {Drawn, "threefold"},
		"w e2e4, b resign, b take-back":                       {Outcome: Unfinished},
	} {
		g := played(t, inputs)
		if again := Replay(g.Record()); g.Result() != want || again.Result() != want {
			t.Errorf("%s: got %v, and %v when replayed; want %v", inputs, g.Result(), again.Result(), want)
		}
	}
}

func TestARefusedInputChangesNothing(t *testing.T) {
	for _, c := range []struct {
		before, refused string
		want            error
	}{
		{"w e2e4", "w e7e5", ErrNotYourTurn},
		{"w e2e4", "b e7e4", rules.ErrIllegalMove},
		{"w e2e4", "w offer-draw", ErrNotYourTurn},
		{"w e2e4", "w accept-draw", ErrNoOffer},
		{"w offer-draw", "w accept-draw", ErrNoOffer},
		{"w offer-draw", "w e2e4", ErrOfferWaiting},
		{thereAndBack, "w claim-draw", ErrNoClaim},
		{"w resign", "w e2e4", ErrOver},
		{"w e2e4, b take-back", "w take-back", ErrNothingToTakeBack},
		{"w e2e4", "b dance", ErrUnknownAction},
	} {
		g := played(t, c.before)
		before := g.Record()
		if err := g.Do(input(c.refused)); !errors.Is(err, c.want) || !reflect.DeepEqual(g.Record(), before) {
			t.Errorf("%s after %s: got %v, want %v and no change", c.refused, c.before, err, c.want)
		}
	}
}

func TestEveryInputKeepsItsAuthorAndTime(t *testing.T) {
	g := played(t, "w e2e4, b take-back, w d2d4")
	want := []Input{input("w e2e4"), input("b take-back"), input("w d2d4")}
	if got := g.Record().Inputs; !slices.Equal(got, want) || len(g.Board().Moves()) != 1 {
		t.Errorf("got %v, with the moves %v", got, g.Board().Moves())
	}
}
