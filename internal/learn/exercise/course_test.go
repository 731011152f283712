package exercise

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"ficheall/content"
	"ficheall/internal/chess/judge"
	"ficheall/lessons"
	"ficheall/rules"
)

// startCourseStep counts steps from 1.
func startCourseStep(t *testing.T, id string, number int) tester {
	t.Helper()
	files, _ := fs.Glob(content.FS, "lessons/??-?-"+id+".toml")
	if len(files) != 1 {
		t.Fatalf("%s is in %v", id, files)
	}
	return tester{t, New(&courseLesson(t, files[0]).Steps[number-1], rules.Notation{})}
}

func courseLesson(t *testing.T, file string) *lessons.Lesson {
	t.Helper()
	data, err := content.FS.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	lesson, faults := lessons.Read(file, data)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return lesson
}

// followsHints plays the answers to at most so many moves.
func (p tester) followsHints(moves int) {
	for range moves {
		if in, err := p.Answer(p.Context()); err == nil && !p.State().Solved {
			p.Do(p.Context(), in)
		}
	}
}

func TestPointsAlreadyWonDoNotExcuseAFollowUp(t *testing.T) {
	p := startCourseStep(t, "sa", 9)
	p.types("a8=Q+", Promotes, PieceMoves, NowCollect)
	p.refutes("Qd8+", judge.MissesCapture)
	p.refutes("Qa2", judge.MissesCapture)
	if won := p.types("Qxh1", PieceTakes, PointsWon, Authored)[1].Count; won != 17 {
		t.Errorf("won %d points", won)
	}
}

func TestALearnerHearsWhyARookIsWorthOnlyTwoPoints(t *testing.T) {
	p := startCourseStep(t, "gabhal", 9)
	p.types("Nf6+", PieceMoves, PieceMoves, NowCollect)
	if won := p.types("Nxg4", PieceTakes, PointsKept)[1].Count; won != 2 {
		t.Errorf("won %d points", won)
	}
}

func TestAFollowUpMayNotLetThePrizeGo(t *testing.T) {
	p := startCourseStep(t, "gabhal", 9)
	p.types("Nf6+", PieceMoves, PieceMoves, NowCollect)
	p.types("Rf5", PieceMoves, PieceMoves, NowCollect)
	p.refutes("a3", judge.MissesTactic)
}

func TestASlowerWayToWinThePieceIsRight(t *testing.T) {
	p := startCourseStep(t, "gabhal", 5)
	p.types("d5", PieceMoves, PieceMoves, NowCollect)
	if first := p.Do(t.Context(), Typed("Ng5"))[0]; first.Kind != Played {
		t.Fatalf("got %s", first.Code)
	}
	p.followsHints(3)
	p.stars(3)
}

func TestACheckThatOnlyPutsOffTheCaptureIsRight(t *testing.T) {
	p := startCourseStep(t, "gabhal", 10)
	p.types("Qe3+", PieceMoves, PieceMoves, NowCollect)
	p.types("Qd3+", PieceMoves, PieceMoves, KeepGoing)
	p.followsHints(3)
	p.stars(3)
}

func TestACaptureMayNotBePutOffForEver(t *testing.T) {
	p := startCourseStep(t, "teannta", 7)
	p.types("f4", PieceMoves, PieceMoves, NowCollect)
	p.types("h4", PieceMoves, PieceMoves, NowCollect)
	p.types("g4", WinItNow)
	p.followsHints(2)
	p.stars(3)
}

func TestOnlyAMoveThatTakesSomethingIsSaidToWinTooLittle(t *testing.T) {
	for _, c := range []struct {
		id     string
		number int
		first  string
	}{{"sa", 9, "a8=Q+"}, {"foardu", 3, ""}} {
		p := startCourseStep(t, c.id, c.number)
		p.Do(t.Context(), Typed(c.first))
		for _, in := range p.Candidates() {
			ev := p.Try(t.Context(), in)[0]
			if ev.Code == WinsLess && ev.Before.Captured(in.Move) == rules.NoSquare && in.Move.Promotion() == rules.NoKind {
				t.Errorf("%s %d: %v is said to win %d points", c.id, c.number, in.Move, ev.Count)
			}
		}
	}
}

func TestASafeMoveMustSurviveAFork(t *testing.T) {
	p := startStep(t, "kind = \"move\"\ngoal = \"safe\"\nfen = \"r3k3/7p/8/1N6/8/8/7P/4K3 b\"")
	p.refutes("h6", judge.AllowsFork)
	p.types("Kd7", PieceMoves, WellDone)
}

func TestAPawnsLongRunDoesNotExcuseABadTrade(t *testing.T) {
	if ev := startCourseStep(t, "malartu", 7).Do(t.Context(), Typed("Qxd5"))[0]; ev.Kind != Wrong {
		t.Errorf("got %s", ev.Code)
	}
}

func TestALegalMoveIsJudgedAsItWasTyped(t *testing.T) {
	// In Irish letters this would be the queen's mate.
	p := startCourseStep(t, "scolaire", 4)
	if events := p.types("Bxf7+", KingEscapes); events[0].Kind != Wrong || p.Score().Mistakes != 1 {
		t.Errorf("got %s, and %d mistakes", events[0].Kind, p.Score().Mistakes)
	}
}

func TestNoLegalMoveInAMateOfTheCourseIsReadInTheOtherLetters(t *testing.T) {
	files, _ := fs.Glob(content.FS, "lessons/*.toml")
	tried := 0
	for _, file := range files {
		lesson := courseLesson(t, file)
		for i := range lesson.Steps {
			if step := &lesson.Steps[i]; step.Kind == lessons.Mate {
				tried += typeEveryMove(t, step, rules.EnglishLetters) + typeEveryMove(t, step, rules.IrishLetters)
			}
		}
	}
	if tried < 1000 {
		t.Errorf("only %d moves were tried", tried)
	}
}

func typeEveryMove(t *testing.T, step *lessons.Step, letters rules.Letters) (tried int) {
	t.Helper()
	e := New(step, rules.Notation{Letters: letters})
	position := e.State().Position
	sameCode := func(a, b Event) bool { return a.Code == b.Code }
	for _, m := range position.Moves() {
		text := position.SAN(m, letters)
		if !slices.EqualFunc(e.Try(t.Context(), Typed(text)), e.Try(t.Context(), Moved(m)), sameCode) {
			t.Errorf("%s in %s is not judged as %v is", text, position.FEN(), m)
		}
	}
	return position.CountMoves()
}

func TestAPawnEndingThatIsThrownAwayIsTakenBack(t *testing.T) {
	p := startStep(t, "kind = \"play\"\ngoal = \"promote\"\nfen = \"4k3/8/4K3/4P3/8/8/8/8 w\"")
	p.refutes("Kd5", judge.SpoilsEnding)
	if _, _, err := p.Solution(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestAMendedStepKeepsItsIdentity(t *testing.T) {
	for _, c := range []struct {
		id       string
		number   int
		released string
	}{
		{"banrion", 8, "8/2q5/4N3/2p5/P7/8/2R4B/8 b - -"},
		{"sainn", 4, "6k1/6p1/8/8/4n3/8/6PP/7K b - -"},
		{"rialacha-caislithe", 15, "2kr4/ppp5/2b5/8/8/8/PPP2P1P/R3K2R w KQ -"},
	} {
		step := startCourseStep(t, c.id, c.number).Step()
		if identity := Identity(step); !strings.Contains(identity, "board="+c.released+";") || BoardIdentity(step.Position) == c.released {
			t.Errorf("%s %d is %s", c.id, c.number, identity)
		}
	}
}

func TestTheHintForAChildsFirstMoveIsThePawnMoveThatTheStepAsksFor(t *testing.T) {
	p := startCourseStep(t, "cluiche", 7)
	in, err := p.Answer(t.Context())
	if err != nil || in.Move.From().Rank() != 1 || in.Move.To().Rank() != 2 {
		t.Errorf("the answer is %v, with %v", in.Move, err)
	}
}
