package exercise

import (
	"slices"
	"strings"
	"testing"

	"ficheall/internal/chess/judge"
	"ficheall/internal/chess/tactic"
	"ficheall/puzzles"
	"ficheall/rules"
)

const (
	knightFork = "6k1/3r4/7p/p7/P3N3/6P1/7K/8 w"
	twoSkewers = "5q2/7k/7p/8/P2K4/8/8/Q7 b"
)

func moves(text string) (line []rules.Move) {
	for word := range strings.FieldsSeq(text) {
		m, _ := rules.ParseUCI(word)
		line = append(line, m)
	}
	return line
}

func tacticIn(t *testing.T, fen, line string, themes ...puzzles.Theme) *puzzles.Puzzle {
	t.Helper()
	return &puzzles.Puzzle{Position: position(t, fen), Line: moves(line), Themes: themes}
}

func builtIn(puzzle *puzzles.Puzzle) *puzzles.Puzzle {
	puzzle.ID, puzzle.File = "t-0001", "puzzles/t-00.toml"
	return puzzle
}

func startPuzzle(t *testing.T, puzzle *puzzles.Puzzle) tester {
	t.Helper()
	return tester{t, ForPuzzle(puzzle, rules.Notation{})}
}

func TestAGuessAtATacticIsRefutedAndCounted(t *testing.T) {
	imported := tacticIn(t, knightFork, "e4f6 g8f7 f6d7")
	for _, puzzle := range []*puzzles.Puzzle{imported, builtIn(new(*imported))} {
		p := startPuzzle(t, puzzle)
		p.refutes("Nd6", judge.LeavesHanging)
		if ev := p.refutes("g4", judge.MissesTactic); len(ev.Line) > 1 || ev.Squares != 0 {
			t.Errorf("a miss shows %v and %v, which may give the answer away", ev.Line, ev.Squares)
		}
		p.types("Nf6", PieceMoves, PieceMoves, KeepGoing)
		p.refutes("Ng4", judge.MissesCapture)
		p.types("Nxd7", PieceTakes, WellDone)
		p.stars(1)
	}
}

func TestAMoveAsGoodAsTheRecordedOneIsRight(t *testing.T) {
	puzzle := tacticIn(t, twoSkewers, "f8f6 d4c4 f6a1")
	p := startPuzzle(t, puzzle)
	var right []rules.Move
	for _, in := range p.RightAnswers(t.Context()) {
		right = append(right, in.Move)
	}
	if want := moves("f8f6 f8g7 f8h8"); len(right) != len(want) || slices.ContainsFunc(want, func(m rules.Move) bool { return !slices.Contains(right, m) }) {
		t.Errorf("the key has %v, want %v", right, want)
	}
	p.types("Qg7", PieceMoves, JustAsGood, WellDone)
	p.stars(3)

	puzzle.Also = [][]rules.Move{moves("f8g7 d4e4 g7a1")}
	p = startPuzzle(t, puzzle)
	p.types("Qg7", PieceMoves, PieceMoves, KeepGoing)
	p.types("Qxa1", PieceTakes, WellDone)
	p.stars(3)
}

func TestAMoveIsNotRightJustBecauseTheSearchSeesNoDifference(t *testing.T) {
	p := startPuzzle(t, tacticIn(t, initial, "e2e4"))
	p.types("d4", NotInLine)
	p.types("e4", PieceMoves, WellDone)
	p.stars(3)
}

func TestOnlyOneMoveThatCannotBeJudgedIsFree(t *testing.T) {
	p := startPuzzle(t, tacticIn(t, initial, "e2e4"))
	p.types("d4", NotInLine)
	p.do(Input{Action: Reset}, Restarted)
	p.types("Nf3", NotInLine)
	p.types("e4", PieceMoves, WellDone)
	p.stars(2)
}

func TestAPoorDefenceInTheLineDoesNotRaiseTheBar(t *testing.T) {
	// Either knight wins the rook. The line has Black give up the bishop too.
	p := startPuzzle(t, tacticIn(t, "2b3k1/5ppp/8/3r4/5N2/2N5/5PPP/6K1 w", "c3d5 c8h3 g2h3"))
	p.types("Nfxd5", PieceTakes, JustAsGood, WellDone)
}

func TestABuiltInTacticHasOneAnswerUnlessAnotherMates(t *testing.T) {
	p := startPuzzle(t, builtIn(tacticIn(t, twoSkewers, "f8f6 d4c4 f6a1")))
	if ev := p.types("Qg7", NotBest)[0]; ev.Kind != Wrong {
		t.Errorf("got %s", ev.Kind)
	}
	startPuzzle(t, builtIn(tacticIn(t, "6k1/5ppp/8/8/8/8/8/R1n3K1 w", "a1c1"))).types("Ra8", PieceMoves, Checkmated)
}

func TestADefenceIsHintedAndPraisedAsOne(t *testing.T) {
	p := startPuzzle(t, builtIn(tacticIn(t, "r5k1/5ppp/8/8/8/8/5PPP/6K1 w", "g2g3", tactic.DefensiveMove, tactic.StopMate)))
	if ev := p.do(Input{Action: Hint}, HintTheme)[0]; ev.Theme != tactic.StopMate {
		t.Errorf("the hint is of %s", ev.Theme)
	}
	p.refutes("Kh1", judge.AllowsMate)
	p.types("g3", PieceMoves, MateStopped)
}

func TestATacticsThemeIsTheHintForItsFirstMoveOnly(t *testing.T) {
	p := startPuzzle(t, tacticIn(t, knightFork, "e4f6 g8f7 f6d7", "endgame", "Fork"))
	if ev := p.do(Input{Action: Hint}, HintTheme)[0]; ev.Theme != tactic.Fork {
		t.Errorf("the hint is of %s", ev.Theme)
	}
	p.types("Nf6", PieceMoves, PieceMoves, KeepGoing)
	p.do(Input{Action: Hint}, HintPiece)
	startPuzzle(t, tacticIn(t, knightFork, "e4f6", "endgame")).do(Input{Action: Hint}, HintPiece)
}
