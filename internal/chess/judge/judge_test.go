package judge

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ficheall/rules"
)

const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// upToLast plays all but the last of some moves, and returns that one.
func upToLast(t testing.TB, fen, moves string) (*rules.Game, rules.Move) {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	g, last := rules.NewGame(p), rules.NoMove
	for word := range strings.FieldsSeq(moves) {
		last, _ = rules.ParseUCI(word)
		if err := g.Play(last); err != nil {
			t.Fatalf("%s in %s: %v", word, fen, err)
		}
	}
	g.Undo()
	return g, last
}

func judged(t testing.TB, fen, moves string) Judgement {
	t.Helper()
	g, m := upToLast(t, fen, moves)
	j, err := Move(t.Context(), g, m)
	if err != nil {
		t.Fatal(err)
	}
	return j
}

func TestEachCause(t *testing.T) {
	cases := []struct {
		cause Cause
		// shows is the first move of the line that shows the cause.
		fen, moves, shows, squares string
	}{
		{AllowsMate, start, "f2f3 e7e5 g2g4", "d8h4", "d8 e1"},
		{MissesMate, "6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "g1f1", "a1a8", "a1 g8"},
		{Stalemates, "7k/8/8/8/8/3Q4/8/K7 w", "d3g6", "", "g6 h8"},
		{LeavesHanging, start, "g1f3 e7e6 f3g5", "d8g5", "d8 g5"},
		{LeavesHanging, "8/8/2b5/8/8/8/8/R7 w", "a1a4", "c6a4", "a4 c6"},
		{LeavesHanging, "8/8/8/3k4/8/8/8/K1Q5 w", "c1c4", "d5c4", "c4 d5"},
		{IgnoresThreat, start, "e2e4 e7e5 d1h5 g8f6 a2a3", "f6h5", "f6 h5"},
		{RemovesGuard, "6k1/5pp1/7p/7q/8/2N5/5PP1/3R2K1 w", "c3b5", "h5d1", "b5 d1 h5"},
		{RemovesGuard, "3r2k1/5pp1/7p/8/8/7P/R2B1PPK/N7 w", "a1c2", "d8d2", "c2 d2 d8"},
		{RemovesGuard, start, "d2d4 d7d5 b1c3 g8f6 c1g5 e7e5 a2a3 f6h5", "g5d8", "d8 g5 h5"},
		{BadTrade, start, "e2e4 e7e6 d1h5 d7d5 h5d5", "e6d5", "d5 e6"},
		{AllowsFork, "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K2R b", "h7h6", "d5c7", "a8 d5 e8"},
		{AllowsPin, "4k3/p1q2ppp/8/8/8/7P/P4PP1/3R1RK1 b", "c7e7", "f1e1", "e7 e8 f1"},
		{AllowsSkewer, "r7/5ppp/4k3/8/8/8/4BPPP/6K1 b", "e6d5", "e2f3", "a8 d5 e2"},
		{AllowsDiscovery, "3q2k1/pp3ppp/8/8/8/3B4/PP3PPP/3RR1K1 b", "a7a6", "d3h7", "d1 d3 d8"},
		{GetsTrapped, "6k1/pp1b1pp1/7p/8/7N/5PP1/PP4KP/8 w", "a2a3", "g7g5", "g7 h4"},
		{AllowsPromotion, "8/6p1/8/6P1/p7/8/3K4/7k w", "d2e2", "a4a3", "a4"},
		{MissesCapture, start, "e2e4 e7e5 g1f3 d8h4 a2a3", "f3h4", "f3 h4"},
		{MissesTactic, "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K2R w", "h2h3", "d5c7", "a8 d5 e8"},
		{SpoilsEnding, "8/8/4k3/8/4PK2/8/8/8 b", "e6e7", "f4e5", "e4 e7 f4"},
		{SpoilsEnding, "8/5P1k/5K2/8/8/8/8/8 w", "f7f8b", "", "f8"},
		{SpoilsEnding, "7k/8/8/8/8/8/PP6/KR6 b", "h8g8 b1c1 g8h8 c1b1 h8g8 b1c1 g8h8 c1b1", "", "b1"},
		{SpoilsEnding, "7k/8/8/8/8/8/8/K1Q5 w", "c1d2 h8h7 d2d1 h7h8 d1d2 h8g8 d2d1 g8h8 d1d2", "", "d2"},
		{SpoilsEnding, "7k/8/6K1/8/8/8/8/2Q5 w - - 99 80", "c1d2", "", "d2"},
		{IgnoresThreat, "r2qk1nr/ppp2ppp/2n5/3Bp3/Q1P5/N5Pb/PP1PPP1P/R1B1K1NR b KQkq", "h7h5", "g1h3", "g1 h3"},
		{LosesMaterial, "4k3/2q2ppp/8/8/8/8/5PPP/3R1QK1 b", "c7e7", "f1b5", "e7 f1"},
	}
	untested := Causes()
	for _, c := range cases {
		untested = slices.DeleteFunc(untested, func(cause Cause) bool { return cause == c.cause })
		j := judged(t, c.fen, c.moves)
		line, shows := j.Line, ""
		if j.Cause.IsMiss() {
			line = j.BetterLine
		}
		if len(line) > 0 {
			shows = line[0].String()
		}
		if squares := strings.Join(j.Squares.Names(), " "); j.Verdict != Blunder || j.Cause != c.cause || shows != c.shows || squares != c.squares {
			t.Errorf("%s %s: %s, %s by %v on %s; want a blunder, %s by %s on %s", c.fen, c.moves, j.Verdict, j.Cause, line, squares, c.cause, c.shows, c.squares)
		}
	}
	if len(untested) > 0 {
		t.Errorf("no case has the causes %v", untested)
	}
}

func TestGoodMovesAreLeftInPeace(t *testing.T) {
	for name, c := range map[string]struct{ fen, moves string }{
		"a slow start":                  {start, "a2a3"},
		"a gambit":                      {start, "d2d4 d7d5 c2c4"},
		"an even trade":                 {start, "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6"},
		"a queen given for mate":        {"2r3k1/5ppp/8/8/8/8/2Q2PPP/2R3K1 w", "c2c8"},
		"a slower mate":                 {"7k/8/5K2/8/8/8/8/6Q1 w", "f6f7"},
		"a piece that cannot be saved":  {"r3k3/ppN2ppp/8/8/8/8/PP3PPP/4K2R b", "e8d7"},
		"any move in a lost ending":     {"8/4k3/8/4K3/4P3/8/8/8 b", "e7e8"},
		"a first repetition":            {"7k/8/8/8/8/8/PP6/KR6 b", "h8g8 b1c1 g8h8 c1b1"},
		"a far promotion, when lost":    {"8/5k2/8/5Q2/P1P5/1P2K3/8/8 b", "f7g7"},
		"a far mate, when winning":      {"8/1R6/6k1/4P3/p2K2pP/P1P3P1/8/8 w", "b7b6"},
		"a rook won, not a mate in six": {"2k5/1bp2p1p/5Pp1/8/Np3P2/7P/P1nr4/5K1R b", "d2d1"},
		"a check before the capture":    {"6k1/R5p1/7p/8/P7/4q2P/6P1/5K2 b - - 2 2", "e3d3"},
		"a lone piece":                  {"8/8/8/8/8/8/8/R7 w", "a1a8"},
		"a move after a pass":           {"8/8/8/p7/P7/8/8/7R b", "h1h2"},
	} {
		if j := judged(t, c.fen, c.moves); j.Verdict != Good || j.Cause != "" || j.Better != rules.NoMove {
			t.Errorf("%s: %s, %s", name, j.Verdict, j.Cause)
		}
	}
}

func TestAQueenThrownAwayIsWorthAWordWhenFarAhead(t *testing.T) {
	j := judged(t, "4k3/pppp1ppp/8/8/8/8/PPPP1PPP/RNBQK2R w", "d1e2 e8d8 e2e6")
	if j.Verdict != Blunder || j.Cause != LeavesHanging || !j.Gain.Free {
		t.Errorf("%s, %s", j.Verdict, j.Cause)
	}
}

func TestTheCoachHearsOfAMateInOneThatCanWait(t *testing.T) {
	g, m := upToLast(t, "7k/8/5K2/8/8/8/8/6Q1 w", "f6f7")
	if j, missed := MissedMate(g.Position(), m); !missed || j.Better.String() != "g1g7" {
		t.Errorf("missed %v, better %v", missed, j.Better)
	}
	g, m = upToLast(t, "7k/8/5K2/8/8/8/8/6Q1 w", "g1g7")
	if _, missed := MissedMate(g.Position(), m); missed {
		t.Error("the mate itself is faulted")
	}
}

func TestAMoveAsGoodAsTheModelIsRight(t *testing.T) {
	const twoWaysToTake = "6k1/5pp1/7p/8/8/b4N2/5PPP/R1B3K1 w"
	model, _ := rules.ParseUCI("a1a3")
	for move, want := range map[string]Cause{"a1a3": "", "c1a3": "", "h2h3": MissesCapture} {
		for _, effort := range []Effort{Quick, Full} {
			g, m := upToLast(t, twoWaysToTake, move)
			if j, err := Against(t.Context(), g, m, model, effort); err != nil || j.Cause != want {
				t.Errorf("%s: %q, %v; want %q", move, j.Cause, err, want)
			}
		}
	}
}

func TestAVerdictDoesNotDependOnWhatWasJudgedBefore(t *testing.T) {
	const moves = "e2e4 e7e5 d1h5 g8f6 a2a3"
	alone := judged(t, start, moves)
	g, m := upToLast(t, start, moves)
	_ = g.Play(m)
	all, err := Game(t.Context(), g)
	if err != nil || len(all) != 5 || !reflect.DeepEqual(all[4], alone) {
		t.Errorf("in the game: %+v, %v\nalone: %+v", all, err, alone)
	}
}

func TestThereIsNoVerdictOnceTheContextHasEnded(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g, m := upToLast(t, start, "f2f3 e7e5 g2g4")
	if _, err := Move(ctx, g, m); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestABoardTooFullOfCapturesGetsNoBlame(t *testing.T) {
	j := judged(t, "qqqqqqqq/QQQQQQQQ/qqqqqqqq/QQQQQQQQ/qqqqqqqq/QQQQQQQQ/qqqqqqqq/QQQQQQQQ w", "a1a2")
	if j.Verdict != Good {
		t.Errorf("%s, %s", j.Verdict, j.Cause)
	}
}

func BenchmarkMove(b *testing.B) {
	g, m := upToLast(b, start, "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 b1c3 f8c5 f3e5")
	for b.Loop() {
		if _, err := Move(b.Context(), g, m); err != nil {
			b.Fatal(err)
		}
	}
}

func TestThePlainestCauseIsNamed(t *testing.T) {
	for name, c := range map[string]struct {
		fen, moves string
		want       Cause
	}{
		"a rook dropped when far ahead":    {"8/3K4/1k6/8/2P2b2/2N3P1/4p2R/Q7 w", "g3g4", RemovesGuard},
		"two pawns in a row are no skewer": {"1r5r/p5pp/1p1k1p2/1B6/8/2P5/PPP2PPP/2KR4 b", "d6c7", AllowsFork},
		"queens traded, not a rook won":    {"5rk1/pp3pp1/7p/2b5/2B3Qq/7P/PP3P2/N3R1K1 b", "h4g4", MissesTactic},
		"a knight dropped when far behind": {start, "e2e4 d7d5 f1a6 b7a6 d1h5 d5e4 h5f7 e8f7 g1f3", LeavesHanging},
	} {
		if j := judged(t, c.fen, c.moves); j.Cause != c.want {
			t.Errorf("%s: %s, %s", name, j.Verdict, j.Cause)
		}
	}
}

func TestAPieceTakenForNothingIsNamedBeforeThePinThatFollows(t *testing.T) {
	g, m := upToLast(t, "8/4Qpk1/2p2p1p/3p4/3P4/5NPP/4BP1K/r1q5 w", "f3e1")
	model, _ := rules.ParseUCI("g3g4")
	if j, err := Against(t.Context(), g, m, model, Quick); err != nil || j.Cause != LeavesHanging {
		t.Errorf("got %q, %v", j.Cause, err)
	}
}

func TestTheBetterMoveInASmallEndingIsTheOneThatWinsMost(t *testing.T) {
	if j := judged(t, "8/P7/8/8/8/8/5k2/K7 w", "a7a8b"); j.Better.String() != "a7a8q" {
		t.Errorf("got %v, want the queen", j.Better)
	}
}
