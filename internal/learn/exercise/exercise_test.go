package exercise

import (
	"context"
	"slices"
	"testing"

	"ficheall/internal/chess/judge"
	"ficheall/lessons"
	"ficheall/puzzles"
	"ficheall/rules"
)

const initial = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

type tester struct {
	*testing.T
	*Exercise
}

func position(t *testing.T, fen string) rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// startStep takes the keys of a step, without its text.
func startStep(t *testing.T, keys string) tester {
	t.Helper()
	lesson, faults := lessons.Read("test.toml", []byte("format = 1\nid = \"x\"\ntitle.en = \"x\"\n[[step]]\ntext.en = \"x\"\n"+keys))
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return tester{t, New(&lesson.Steps[0], rules.Notation{})}
}

func startMate(t *testing.T, fen string, mate int) tester {
	t.Helper()
	return tester{t, ForPuzzle(&puzzles.Puzzle{Position: position(t, fen), Mate: mate}, rules.Notation{})}
}

func (p tester) do(in Input, want ...Code) []Event {
	p.Helper()
	events := p.Do(p.Context(), in)
	var got []Code
	for _, ev := range events {
		got = append(got, ev.Code)
	}
	if !slices.Equal(got, want) {
		p.Errorf("%+v gave %v, want %v", in, got, want)
	}
	return events
}

func (p tester) types(text string, want ...Code) []Event {
	p.Helper()
	return p.do(Typed(text), want...)
}

// refutes types a move that the judge must fault.
func (p tester) refutes(text string, want judge.Cause) Event {
	p.Helper()
	ev := p.types(text, PoorMove)[0]
	if ev.Judgement != nil && (ev.Kind != Wrong || ev.Judgement.Cause != want) {
		p.Errorf("%s is %s, as %s; want %s", text, ev.Kind, ev.Judgement.Cause, want)
	}
	return ev
}

func (p tester) stars(want int) {
	p.Helper()
	if got := p.Score().Stars; got != want {
		p.Errorf("got %d stars, want %d", got, want)
	}
}

func TestEveryMateIsRight(t *testing.T) {
	for _, key := range []string{"Ra8", "Re8"} {
		startMate(t, "6k1/5ppp/8/8/8/8/8/R3R1K1 w", 1).types(key, PieceMoves, Checkmated)
	}
	for key, mate := range map[string]string{"Ra7": "Rb8", "Rb7": "Ra8"} {
		p := startMate(t, "7k/8/8/8/8/8/R7/1R4K1 w", 2)
		p.types(key, PieceMoves, PieceMoves, MateGoesOn)
		p.types(mate, PieceMoves, Checkmated)
		p.stars(3)
	}
}

func TestAWrongMoveGetsItsReason(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		mate      int
		want      []Code
		reply     string
	}{
		{"3r2k1/5ppp/8/8/8/8/8/3RR1K1 w", "Re8", 1, []Code{CheckerTaken}, "d8e8"},
		{"6k1/5pp1/7p/8/8/8/8/R5K1 w", "Ra8", 1, []Code{KingEscapes}, "g8h7"},
		{"6k1/4bppp/8/8/8/8/8/R5K1 w", "Ra8", 1, []Code{CheckBlocked}, ""},
		{"7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", 1, []Code{IsStalemate}, ""},
		{"7k/8/6K1/8/8/8/8/R7 w", "Rb1", 1, []Code{NotEvenCheck, TooSlow}, ""},
		{"1r4k1/5ppp/8/8/8/8/5PPP/R5K1 w", "Ra7", 2, []Code{WouldBeMated}, "b8b1"},
	} {
		p := startMate(t, c.fen, c.mate)
		events := p.types(c.move, c.want...)
		if line := events[0].Line; c.reply != "" && line[len(line)-1].String() != c.reply {
			t.Errorf("%s is answered by %v, want %s", c.move, line, c.reply)
		}
		if start := position(t, c.fen); p.State().Position.FEN() != start.FEN() {
			t.Errorf("%s was not taken back", c.move)
		}
	}
}

func TestASearchCutShortCallsNothingWrong(t *testing.T) {
	p := startMate(t, initial, 5)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if events := p.Do(ctx, Typed("e4")); events[0].Code != Undecided || p.Score().Mistakes != 0 {
		t.Errorf("got %s with %d mistakes", events[0].Code, p.Score().Mistakes)
	}
}

func TestHintsComeInStagesAndBadInputCostsNothing(t *testing.T) {
	const fen = "6k1/5ppp/8/8/8/8/8/R5K1 w"
	p := startMate(t, fen, 1)
	for _, want := range []Code{HintTheme, HintPiece, HintMove, HintMove} {
		p.do(Input{Action: Hint}, want)
	}
	p.types("Ra8", PieceMoves, Checkmated)
	p.stars(1)

	p = startMate(t, fen, 1)
	for _, text := range []string{"", "\x00\xff", "z9", "a1b2", "g8g7"} {
		p.types(text, Explained)
	}
	p.types("a1", CanGo)
	p.types("a8", PieceMoves, Checkmated)
	p.stars(3)
}

func TestAMoveInTheOtherLettersIsSuggestedAndNotCounted(t *testing.T) {
	p := tester{t, ForPuzzle(&puzzles.Puzzle{Position: position(t, "7k/5K2/8/8/8/8/8/4R3 w"), Mate: 1}, rules.Notation{Letters: rules.IrishLetters})}
	if events := p.types("Rh1", Explained); events[0].Verdict.Alternative.String() != "e1h1" {
		t.Errorf("suggested %v", events[0].Verdict.Alternative)
	}
	p.types("Ch1", PieceMoves, Checkmated)
	p.stars(3)
}

func TestStars(t *testing.T) {
	const keys = "kind = \"stars\"\nwhite = [\"rook a1\"]\nstars = [\"a5\", \"a7\", \"e7\"]"
	p := startStep(t, keys)
	if par := p.State().Par; par != 3 {
		t.Errorf("par is %d", par)
	}
	p.types("a7", PieceMoves, StarsLeft) // a star blocks nothing
	p.types("a5", PieceMoves, StarsLeft)
	p.types("e5", PieceMoves)
	p.types("e7", PieceMoves, OverPar)
	p.stars(2)
	p.do(Input{Action: Undo}, Undone)
	if state := p.State(); state.Solved || state.Stars.Count() != 1 {
		t.Errorf("undo left %+v", state)
	}

	p = startStep(t, "kind = \"stars\"\nwhite = [\"pawn e2\"]\nblack = [\"pawn e6\"]\nstars = [\"e3\"]")
	p.types("e4", PawnPast)
	p.do(Input{Action: Reveal}, PieceMoves, YourTurnNow)
	p.types("e3", PieceMoves, AtPar)
	p.stars(1)
}

func TestAMoveThatLacksAWordIsAskedAbout(t *testing.T) {
	p := startMate(t, "6nb/5Ppk/6pp/8/8/8/8/K7 w", 1)
	p.types("f8", Explained)
	if state := p.State(); state.Question != WhichPromotion || len(state.Options) != 4 {
		t.Fatalf("asked %q with %d options", state.Question, len(state.Options))
	}
	p.types("N", Promotes, Checkmated)
	p.stars(3)

	p = startStep(t, "kind = \"move\"\ngoal = \"legal\"\nfen = \"4k3/8/8/8/8/2N5/8/4K1N1 w\"")
	p.types("Ne2", Explained)
	if events := p.types("g1", PieceMoves, WellDone); events[0].Line[0].String() != "g1e2" {
		t.Errorf("played %v", events[0].Line)
	}
}

func TestEachGoalAcceptsExactlyItsMoves(t *testing.T) {
	const inCheck = "4r1k1/8/8/1B6/8/8/8/4K3 w"
	for _, c := range []struct {
		fen, keys string
		want      []string
	}{
		{inCheck, `goal = "block"`, []string{"b5e2"}},
		{inCheck, `goal = "take-checker"`, []string{"b5e8"}},
		{inCheck, `goal = "move-king"`, []string{"e1d1", "e1d2", "e1f1", "e1f2"}},
		{"4k3/8/8/8/8/8/8/R5K1 w", `goal = "check"`, []string{"a1a8", "a1e1"}},
		{"4k3/8/8/8/8/8/8/R3K2R w KQ", `goal = "castle"`, []string{"e1c1", "e1g1"}},
		{"4k3/8/8/2PpP3/8/8/8/4K3 w - d6", `goal = "en-passant"`, []string{"c5d6", "e5d6"}},
		{"8/P7/8/8/8/8/8/8 w", "goal = \"promote\"\nbecomes = \"rook\"", []string{"a7a8r"}},
		{"7k/8/5K2/8/8/8/8/6Q1 w", `goal = "stalemate"`, []string{"g1g6"}},
		{"r3k3/8/8/3N4/8/8/7P/4K3 w", `goal = ["fork", "win-material"]`, []string{"d5c7"}},
		{"4k3/8/2n5/8/8/8/8/4KB2 w", `goal = "pin"`, []string{"f1b5"}},
		{"4q3/8/8/4k3/8/8/8/R5K1 w", `goal = "skewer"`, []string{"a1e1"}},
		{"4k3/8/8/8/4N3/8/8/4R1K1 w", `goal = "double-check"`, []string{"e4d6", "e4f6"}},
		{"8/8/4p3/3p4/8/8/8/3R2n1 w", `goal = ["capture", "safe"]`, []string{"d1g1"}},
	} {
		p := startStep(t, "kind = \"move\"\nfen = \""+c.fen+"\"\n"+c.keys)
		var got []string
		for _, in := range p.RightAnswers(t.Context()) {
			got = append(got, in.Move.String())
		}
		slices.Sort(got)
		if !slices.Equal(got, c.want) {
			t.Errorf("%s in %s accepts %v, want %v", c.keys, c.fen, got, c.want)
		}
	}
}

func TestWinningTooLittleNamesTheRecapture(t *testing.T) {
	p := startStep(t, "kind = \"move\"\ngoal = \"win-material\"\ngain = 8\nfen = \"1n6/2P4p/8/4b2k/8/7P/6K1/8 w\"")
	if events := p.types("cxb8=Q", WinsLessTaken); events[0].Other.Square.String() != "e5" || events[0].Count != 2 {
		t.Errorf("got %+v", events[0])
	}
}

func TestAForkGoesOnUntilThePieceIsTaken(t *testing.T) {
	p := startStep(t, "kind = \"move\"\ngoal = [\"fork\", \"win-material\"]\ngain = 5\nfen = \"r3k3/8/8/3N4/8/8/7P/4K3 w\"")
	p.types("Nc7", PieceMoves, PieceMoves, NowCollect)
	p.types("Nxa8", PieceTakes, PointsWon)
}

func TestWritingSaysWhatToAdd(t *testing.T) {
	p := startStep(t, "kind = \"write\"\nmove = \"a1e1\"\nletters = \"ga\"\nfen = \"6k1/8/8/8/8/8/3K4/R6R w\"")
	p.types("???", HowToWrite)
	p.types("Re1", UseLetter)
	p.types("Ce1", AddOrigin)
	p.types("Che1", WroteOther)
	p.types("Cae1", PieceMoves, WellDone)

	p = startStep(t, "kind = \"write\"\nmove = \"a7a8q\"\nfen = \"8/P7/7k/8/8/8/8/K7 w\"")
	p.types("a8", AddPromotion)
	p.types("a8=B", WroteOther)
	p.types("a8Q", Promotes, WellDone)
}

func TestAMissedDrawSaysWhich(t *testing.T) {
	startStep(t, "kind = \"move\"\ngoal = \"draw\"\nfen = \"r6k/8/8/8/8/8/6P1/6K1 w - - 99 80\"").types("g3", CountRestarts)
	repeated := `before = ["g1f3", "g8f6", "f3g1", "f6g8", "g1f3", "g8f6", "f3g1"]`
	p := startStep(t, "kind = \"move\"\ngoal = \"draw\"\nfen = \"start\"\n"+repeated)
	p.types("e5", NotThirdTime)
	p.types("Ng8", PieceMoves, WellDone)
}

func TestABareSquareMovesTheOnlyPieceAmongPawns(t *testing.T) {
	p := startStep(t, "kind = \"stars\"\nwhite = [\"rook b4\", \"pawn e4\"]\nstars = [\"g4\"]")
	if events := p.types("g4", Explained); events[0].Verdict.Reason != rules.Blocked {
		t.Errorf("got %s", events[0].Verdict.Reason)
	}
	if events := p.types("e5", PieceMoves); events[0].Piece.Piece.Kind() != rules.Pawn {
		t.Errorf("moved %v", events[0].Line)
	}
	p.types("g4", PieceMoves, AtPar)
}

func TestSquares(t *testing.T) {
	p := startStep(t, "kind = \"reach\"\nwhite = [\"knight a1\"]")
	p.types("b2", Explained)
	p.types("B3", SquareRight, SquaresLeft)
	p.types("b3, c2", SquareRight, FoundAlready, WellDone)

	p = startStep(t, "kind = \"setup\"\nplace.white = [\"queen d1\", \"rook a1 h1\"]")
	p.types("e1", QueensColour)
	p.types("d1 h1 a1", PiecePlaced, PiecePlaced, PiecePlaced, WellDone)
}

func TestAKingIsNotSaidToShieldItsKing(t *testing.T) {
	p := startStep(t, `kind = "square"
goal = "pinned"
white = ["king e1", "bishop e3", "pawn a2"]
black = ["king h8", "rook e8"]`)
	p.types("e1", KingNotPinned)
	p.types("a2", NotPinned)
}

func TestLegalStepAsksWhy(t *testing.T) {
	p := startStep(t, "kind = \"legal\"\nfen = \"4r1k1/8/8/8/8/8/4N3/4K3 w\"\nmove = \"e2c3\"")
	p.do(Chose(1), ButWhy)
	right := slices.IndexFunc(p.State().Options, func(o Option) bool { return o.Label == LabelKingInCheck })
	p.do(Chose(right), WellDone, Explained)
	p.stars(3)
}

func TestAPlayOutExplainsAThrownWin(t *testing.T) {
	p := startStep(t, "kind = \"play\"\ngoal = \"mate\"\nmoves = 2\nfen = \"7k/8/5K2/8/8/8/8/6Q1 w\"")
	p.types("Qg6", IsStalemate)
	p.refutes("Qg8", judge.LeavesHanging)
	p.types("Qa1", PieceMoves, PieceMoves)
	p.types("Qa3", PieceMoves, OutOfMoves)
	p.types("Qa4", Stuck)
	p.do(Input{Action: Reset}, Restarted)
	p.types("Qg7", PieceMoves, Checkmated)
}
