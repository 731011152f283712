package exercise

import (
	"testing"

	"ficheall/rules"
)

func squareNamed(t *testing.T, name string) rules.Square {
	t.Helper()
	square, ok := rules.ParseSquare(name)
	if !ok {
		t.Fatalf("%q is no square", name)
	}
	return square
}

func TestWhatATapOnASecondPieceMeans(t *testing.T) {
	const open = "r3k3/8/8/8/8/8/p7/R3K2R w K - 0 1"
	for _, c := range []struct {
		fen, held, tapped string
		moves             bool
		why               rules.Reason
	}{
		{initial, "a1", "a2", false, rules.OwnPiece},
		{initial, "g1", "e2", false, rules.OwnPiece},
		{"4k3/8/8/8/8/4N3/4P3/4K3 w", "e2", "e3", false, rules.PawnBlocked},
		{initial, "e2", "d2", false, ""},
		{initial, "a1", "h2", false, ""},
		{initial, "e7", "d7", false, ""},
		{initial, "e7", "e2", false, ""},
		{open, "a8", "a2", false, ""},
		{"r3k3/8/8/8/8/8/8/R3K3 w", "a8", "a1", false, rules.NotYourPiece},
		{initial, "e1", "h1", false, rules.CastleBlocked},
		{open, "e1", "a1", false, rules.CastleNoRight},
		{open, "e1", "h1", true, ""},
		{open, "h1", "e1", false, rules.OwnPiece},
		{open, "a1", "a2", true, ""},
		{open, "a1", "a8", true, ""},
		{open, "a1", "b2", true, ""},
	} {
		tap := ReadTap(new(position(t, c.fen)), squareNamed(t, c.held), squareNamed(t, c.tapped))
		var why rules.Reason
		for _, ev := range tap.Why {
			if ev.Code == Explained {
				why = ev.Verdict.Reason
			}
		}
		if moves := tap.Move != rules.NoMove; moves != c.moves || why != c.why {
			t.Errorf("%s then %s in %s: moves %v, reason %q; want %v, %q", c.held, c.tapped, c.fen, moves, why, c.moves, c.why)
		}
	}
}

func TestTheSameAnswerTwiceRunningCountsOnce(t *testing.T) {
	pick := func(name string) Input { return Picked(squareNamed(t, name)) }
	const setUp = "kind = \"setup\"\nplace.white = [\"king e1\", \"queen d1\"]"
	const status = "kind = \"choice\"\nfen = \"start\"\ngoal = \"status\""
	for name, c := range map[string]struct {
		step     string
		inputs   []Input
		mistakes int
	}{
		"a placed piece's square":   {setUp, []Input{pick("e1"), pick("e1"), pick("e1")}, 0},
		"the same, typed":           {setUp, []Input{Typed("e1"), Typed("e1")}, 0},
		"a wrong square":            {setUp, []Input{pick("e4"), pick("e4"), pick("e4")}, 1},
		"two wrong squares":         {setUp, []Input{pick("e4"), pick("e5"), pick("e4")}, 3},
		"a taken square, later":     {setUp, []Input{pick("e1"), pick("e4"), pick("e1")}, 2},
		"a wrong square to find":    {"kind = \"reach\"\nwhite = [\"knight b1\"]", []Input{pick("b3"), pick("b3")}, 1},
		"a wrong name":              {"kind = \"square\"\ngoal = \"star\"\nstars = [\"f6\"]", []Input{Typed("f5"), Typed("f5")}, 1},
		"a wrong option":            {status, []Input{Chose(0), Chose(0)}, 1},
		"the same, after a restart": {status, []Input{Chose(0), {Action: Reset}, Chose(0)}, 2},
	} {
		p := startStep(t, c.step)
		for _, in := range c.inputs {
			p.Do(t.Context(), in)
		}
		if got := p.Score().Mistakes; got != c.mistakes {
			t.Errorf("%s: %d mistakes, want %d", name, got, c.mistakes)
		}
	}
}
