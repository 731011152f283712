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
		"w f2f3, b e7e5, w g2g4, b d8h4":                       {BlackWon, "checkmate"},
		"w e2e4, w resign":                                     {BlackWon, Resignation},
		"w e2e4, b resign":                                     {WhiteWon, Resignation},
		"w e2e4, b e7e5, w offer-draw, b accept-draw":          {Drawn, Agreement},
		"w e2e4, b e7e5, w offer-draw, b decline-draw, w d2d4": {Outcome: Unfinished},
		thereAndBack + ", " + thereAndBack + ", b claim-draw":  {Drawn, "threefold"},
		"w e2e4, b resign, b take-back":                        {Outcome: Unfinished},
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
		{"w e2e4, b e7e5, w offer-draw", "w accept-draw", ErrNoOffer},
		{"w e2e4, b e7e5, w offer-draw", "w d2d4", ErrOfferWaiting},
		{"w e2e4", "b offer-draw", ErrTooEarly},
		{"w e2e4, b e7e5, w take-back, b take-back", "w offer-draw", ErrTooEarly},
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

func matchFrom(t *testing.T, fen string) Match {
	t.Helper()
	start, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return Match{Start: start}
}

// A list of finished games replays each of them every two seconds.
func TestReplayingALossDoesNotSearchAgain(t *testing.T) {
	going, lost := played(t, "w e2e4, b e7e5").Record(), played(t, "w e2e4, b e7e5, w resign").Record()
	allocations := func(record Record) float64 { return testing.AllocsPerRun(1, func() { Replay(record) }) }
	if extra := allocations(lost) - allocations(going); extra > 10 || Replay(lost).Result() != (Result{BlackWon, Resignation}) {
		t.Errorf("%v, with %v more allocations", Replay(lost).Result(), extra)
	}
}

func TestResigningToASideThatCannotMateIsADraw(t *testing.T) {
	// White resigns.
	for _, c := range []struct {
		name, fen string
		want      Outcome
	}{
		{"a lone king", "4k3/8/8/8/8/8/8/Q3K3 w", Drawn},
		{"a pawn", "4k3/p7/8/8/8/8/8/Q3K3 w", BlackWon},
		{"a knight against a queen", "4kn2/8/8/8/8/8/8/Q3K3 w", Drawn},
		{"a knight against a rook", "4kn2/8/8/8/8/8/8/R3K3 w", BlackWon},
		{"a knight against a pawn", "4kn2/8/8/8/8/8/P7/4K3 w", BlackWon},
		{"two knights", "4knn1/8/8/8/8/8/8/4K3 w", BlackWon},
		{"a bishop against a rook", "4kb2/8/8/8/8/8/8/R3K3 w", Drawn},
		{"a bishop against one of the other colour", "4kb2/8/8/8/8/8/8/4KB2 w", BlackWon},
		{"a bishop against a knight", "4kb2/8/8/8/8/8/8/4KN2 w", BlackWon},
		{"a queen that must be taken", "4k3/8/8/8/8/8/P5q1/7K w", Drawn},
		{"a queen that need not be", "4k3/8/8/8/8/8/P4q2/6K1 w", BlackWon},
		{"locked out, while White could mate", "2b1k1bB/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w", Drawn},
	} {
		g := New(matchFrom(t, c.fen))
		if err := g.Do(input("w resign")); err != nil || g.Result() != (Result{c.want, Resignation}) {
			t.Errorf("%s: got %v (%v), want %s", c.name, g.Result(), err, c.want)
		}
	}
}

func TestGamesFromBeforeTheseLawsWereKeptStillReplay(t *testing.T) {
	const (
		start    = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"
		locking  = "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w"
		shuffles = "w h3h4, b e8e7, w e1e2, b e7e8, w e2e1, b e8e7, w e1e2, b e7e8, w e2e1"
	)
	dead := Result{Drawn, Reason(rules.DeadPosition)}
	for _, c := range []struct {
		fen, inputs string
		want        Result
	}{
		{start, "w offer-draw, b decline-draw, w e2e4, b e7e5", Result{Outcome: Unfinished}},
		{start, "w e2e4, b offer-draw, w accept-draw", Result{Drawn, Agreement}},
		{start, "w e2e4, b offer-draw, w accept-draw, b take-back, b e7e5", Result{Outcome: Unfinished}},
		{locking, shuffles, dead},
		{locking, shuffles + ", b claim-draw", dead},
		{locking, shuffles + ", b offer-draw", dead},
		{locking, shuffles + ", b offer-draw, w decline-draw, b e8d8", dead},
		{locking, shuffles + ", b offer-draw, w accept-draw", Result{Drawn, Agreement}},
		{locking, "w h3h4, b e8e7, w take-back, b take-back, w e1e2", Result{Outcome: Unfinished}},
	} {
		record := Record{Match: matchFrom(t, c.fen)}
		for text := range strings.SplitSeq(c.inputs, ", ") {
			record.Inputs = append(record.Inputs, input(text))
		}
		g := Replay(record)
		if !slices.Equal(g.Record().Inputs, record.Inputs) || g.Result() != c.want || g.DrawIsOffered() {
			t.Errorf("%s: got %v after %d inputs, want %v", c.inputs, g.Result(), len(g.Record().Inputs), c.want)
		}
	}
}
