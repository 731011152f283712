package present

import (
	"testing"

	"ficheall/internal/learn/exercise"
	"ficheall/lessons"
	"ficheall/rules"
)

func TestACrossGoesOnlyOnWhatWasRefused(t *testing.T) {
	const yes, no = 0, 1
	e4, e5 := rules.SquareAt(4, 3), rules.SquareAt(4, 4)
	for name, c := range map[string]struct {
		step   string
		answer exercise.Input
		want   rules.Bitboard
	}{
		"an illegal move":                 {`kind = "move"` + "\n" + `goal = "check"`, exercise.Typed("e2 e5"), e5.Bitboard()},
		"a wrong move":                    {`kind = "move"` + "\n" + `goal = "check"`, exercise.Typed("e2 e4"), e4.Bitboard()},
		"an illegal move, called legal":   {`kind = "legal"` + "\n" + `move = "e2e5"`, exercise.Chose(yes), e5.Bitboard()},
		"a legal move, called illegal":    {`kind = "legal"` + "\n" + `move = "e2e4"`, exercise.Chose(no), 0},
		"a pawn that awaits its piece":    {`kind = "move"` + "\n" + `goal = "check"`, exercise.Typed("a7 a8"), 0},
		"a move that was written wrongly": {`kind = "write"` + "\n" + `move = "e2e4"`, exercise.Typed("Ne4"), 0},
	} {
		lesson, faults := lessons.Read("test.toml", []byte(`format = 1
			id = "test"
			title.en = "Test"
			[[step]]
			fen = "4k3/P7/8/8/8/8/4P3/4K3 w - - 0 1"
			text.en = "Answer."
			`+c.step))
		if lesson == nil {
			t.Fatal(faults)
		}
		e := exercise.New(&lesson.Steps[0], english.Notation())
		events := e.Do(t.Context(), c.answer)
		if got := english.Screen(new(e.State()), events).Board.Refused; got != c.want {
			t.Errorf("%s: the crosses are on %#x, want %#x", name, got, c.want)
		}
	}
}

func TestAnAnswerThatCapturesIsToldAsACapture(t *testing.T) {
	before, _ := rules.ParseFEN("3r2k1/8/8/8/8/3B4/8/R5K1 w - - 0 1")
	d3, d8 := rules.SquareAt(3, 2), rules.SquareAt(3, 7)
	ev := exercise.NewEvent(exercise.Wrong, exercise.Defended)
	ev.Before, ev.Square = &before, d3
	ev.Line = []rules.Move{rules.NewMove(rules.SquareAt(0, 0), rules.SquareAt(0, 1), rules.NoKind), rules.NewMove(d8, d3, rules.NoKind)}
	ev.Piece, ev.Other = exercise.Placed{Piece: before.At(d3), Square: d3}, exercise.Placed{Piece: before.At(d8), Square: d8}
	const want = "Your opponent has an answer: the black rook on d8 would take your bishop on d3. (Rxd3)"
	if got := english.Tell(ev)[0].Text; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
