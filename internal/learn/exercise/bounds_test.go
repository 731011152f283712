package exercise

import (
	"context"
	"errors"
	"testing"

	"ficheall/rules"
)

// These tests set no deadline, so they end only because the searches are bounded by nodes.
const nineQueens = "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w"

func TestAMoveTooHardToCountIsNeitherRightNorWrong(t *testing.T) {
	t.Parallel()
	p := startStep(t, "kind = \"move\"\ngoal = \"win-material\"\nfen = \""+nineQueens+"\"")
	p.types("a2a3", Undecided)
	if moves, mistakes := p.State().Moves, p.Score().Mistakes; moves != 0 || mistakes != 0 {
		t.Errorf("got %d moves and %d mistakes", moves, mistakes)
	}
}

func TestAStepTooHardToCountIsNotCalledUnsolvable(t *testing.T) {
	t.Parallel()
	p := startStep(t, "kind = \"move\"\ngoal = \"safe\"\nfen = \""+nineQueens+"\"")
	if _, _, err := p.Solution(t.Context()); !errors.Is(err, ErrTooHard) {
		t.Errorf("got %v", err)
	}
}

func TestAKeyHasEveryRightAnswerOrNone(t *testing.T) {
	// The mate on the board needs no search, but the slower mates do.
	p := startMate(t, "k7/8/1K6/8/8/8/8/7R w", 2)
	if right := p.RightAnswers(t.Context()); len(right) < 2 {
		t.Fatalf("got %v", right)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if right := p.RightAnswers(ended); right != nil {
		t.Errorf("got only %v", right)
	}
}

func TestTheCoachAnswersOnABoardFullOfCaptures(t *testing.T) {
	game := rules.NewGame(position(t, nineQueens))
	m, _ := rules.ParseUCI("a2a3")
	if why, warns := Warning(t.Context(), game, m); warns {
		t.Errorf("it warned of %s, which it cannot have worked out", why.Code)
	}
}

func TestARouteTooLongToFindIsNotCalledTheShortest(t *testing.T) {
	p := startStep(t, "kind = \"capture\"\nfen = \"8/pppppppp/8/8/8/8/QQQQQQQQ/8 w\"")
	if _, _, err := p.Solution(t.Context()); !errors.Is(err, ErrTooHard) {
		t.Fatalf("got %v", err)
	}
	p.types("a2a3", PieceMoves)
	for _, move := range []string{"a3a7", "a7b7", "b7c7", "c7d7", "d7e7", "e7f7", "f7g7"} {
		p.types(move, PieceTakes, PiecesLeft)
	}
	p.types("g7h7", PieceTakes, WellDone)
}
