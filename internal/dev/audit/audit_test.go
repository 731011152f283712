package main

import (
	"slices"
	"strings"
	"testing"

	"ficheall/internal/dev/stockfish"
	"ficheall/internal/dev/testenv"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/puzzles"
	"ficheall/rules"
)

const (
	freeRook   = "kind = \"move\"\ngoal = \"win-material\"\ngain = 5\nfen = \"7k/7p/8/3r4/8/2N5/7P/7K w\""
	kingless   = "kind = \"move\"\ngoal = \"win-material\"\ngain = 5\nfen = \"8/7p/8/3r4/8/2N5/7P/8 w\""
	mateInOne  = "kind = \"mate\"\nmate = 1\nfen = \"7k/8/6K1/8/8/8/8/R7 w\""
	knightFork = "kind = \"move\"\ngoal = \"win-material\"\ngain = 2\nfen = \"6k1/3r4/7p/p7/P3N3/6P1/7K/8 w\""
)

func lessonOf(t *testing.T, step string) *lessons.Lesson {
	t.Helper()
	text := "format = 1\nid = \"test\"\ntitle.en = \"Test\"\n[[step]]\ntext.en = \"Move.\"\n" + step
	lesson, faults := lessons.Read("test.toml", []byte(text))
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return lesson
}

func newAuditor(t *testing.T) (*auditor, *strings.Builder) {
	t.Helper()
	testenv.Program(t, "stockfish")
	engine, err := stockfish.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(engine.Close)
	referee, err := loadOpinions(engine, "")
	if err != nil {
		t.Fatal(err)
	}
	referee.closeNodes = 20_000
	out := &strings.Builder{}
	return &auditor{out: out, stockfish: referee}, out
}

func TestAVerdictThatIsTurnedRoundIsFound(t *testing.T) {
	a, out := newAuditor(t)
	for _, c := range []struct {
		step, move string
		want       objection
	}{
		{freeRook, "h2h3", throwsWin}, {freeRook, "c3d5", isGood},
		{kingless, "c3d1", throwsWin}, {kingless, "c3d5", isGood},
		{mateInOne, "a1b1", doesNotMate}, {mateInOne, "a1a8", matesInTime},
	} {
		first := turnsOf(t.Context(), &lessonOf(t, c.step).Steps[0])[0]
		out.Reset()
		if err := a.auditTurn("test", &first); err != nil || out.Len() > 0 {
			t.Fatalf("the true verdicts gave %q, %v", out, err)
		}
		v := &first.verdicts[slices.IndexFunc(first.verdicts, func(v verdict) bool { return v.move.String() == c.move })]
		v.accepted, v.code = !v.accepted, exercise.PoorMove
		if err := a.auditTurn("test", &first); err != nil || !strings.Contains(out.String(), string(c.want)) {
			t.Errorf("%s gave %q, %v; want %q", c.move, out, err, c.want)
		}
	}
}

func TestAStepThatAcceptsABlunderIsFound(t *testing.T) {
	a, out := newAuditor(t)
	anyCheck := lessonOf(t, "kind = \"move\"\ngoal = \"check\"\nfen = \"7k/7p/8/8/8/8/8/K5R1 w\"")
	if err := a.auditLesson(t.Context(), anyCheck); err != nil || a.findings != 1 || !strings.Contains(out.String(), "Rg8+ is accepted") {
		t.Errorf("got %d findings, %q, %v", a.findings, out, err)
	}
}

func TestFollowUpsAreAudited(t *testing.T) {
	turns := turnsOf(t.Context(), &lessonOf(t, knightFork).Steps[0])
	takesRook := func(v verdict) bool { return v.accepted && v.move.String() == "f6d7" }
	if len(turns) < 2 || !slices.ContainsFunc(turns[1].verdicts, takesRook) || len(turns[1].verdicts) != turns[1].position.CountMoves() {
		t.Errorf("the walk has %d turns, and not every move after the fork", len(turns))
	}
}

func TestGuessingDoesNotRaiseTheLevel(t *testing.T) {
	puzzle := &puzzles.Puzzle{Position: *lessonOf(t, knightFork).Steps[0].Position, Difficulty: 700}
	for _, text := range []string{"e4f6", "g8f7", "f6d7"} {
		m, _ := rules.ParseUCI(text)
		puzzle.Line = append(puzzle.Line, m)
	}
	g := newGuesser()
	before := g.level()
	var earned []int
	for range 3 {
		stars, others := g.solve(t.Context(), puzzle)
		earned = append(earned, stars)
		if len(others) > 0 {
			t.Errorf("%v was accepted", others)
		}
	}
	if slices.Contains(earned, progress.MostStars) || !slices.Contains(earned, 1) || g.highestLevel > before {
		t.Errorf("got %v stars, and the level went from %d to %d", earned, before, g.highestLevel)
	}
}
