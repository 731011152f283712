package play

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/chess/starrace"
	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

// Hand is a person on their way to a move, with their hints and the coach's warnings. It
// never changes the game, and all that it holds lasts only until the game changes.
type Hand struct {
	entry      exercise.MoveEntry
	hintsGiven int
	// warned is the move that the coach has already spoken against.
	warned rules.Move
}

// NewHand returns a hand that has touched nothing.
func NewHand(notation rules.Notation) Hand { return Hand{entry: exercise.NewMoveEntry(notation)} }

// Forget is for when the game has changed, or a move that is half given is dropped.
func (h *Hand) Forget() { *h = NewHand(h.entry.Notation) }

// IsAsking reports whether a move is waiting for one more word.
func (h *Hand) IsAsking() bool { return h.entry.IsAsking() }

// State returns a game as it is drawn from one side, waiting for a move. One that is over is Solved.
func (h *Hand) State(g *game.Game, view rules.Color) exercise.State {
	s := exercise.State{Position: g.Board().Position(), View: view, Expects: exercise.AMove, Stars: g.Race().Left}
	s.Board = s.Position.Board()
	moves := g.Board().Moves()
	if len(moves) > 0 {
		s.Last = moves[len(moves)-1]
	}
	s.Moves = len(moves)
	if g.Result().IsOver() {
		s.Solved, s.Expects, s.Letters = true, exercise.Nothing, h.entry.Notation.Letters
		return s
	}
	h.entry.Show(&s)
	return s
}

// Read returns the move to play, or else the events that answer the input: why it is
// illegal, what it lacks, or the coach's warning, which is given once.
func (h *Hand) Read(ctx context.Context, g *game.Game, in exercise.Input) (m rules.Move, instead []exercise.Event) {
	verdict, instead := h.entry.Read(g.Board(), in)
	match := g.Match()
	switch {
	case instead != nil && match.Mini.IsSet():
		return rules.NoMove, exercise.WithoutEnPassant(instead)
	case instead != nil:
		return rules.NoMove, instead
	case !match.IsCoached() || verdict.Move == h.warned:
		return verdict.Move, nil
	}
	warning, warns := exercise.Warning(ctx, g.Board(), verdict.Move)
	if !warns {
		return verdict.Move, nil
	}
	h.warned = verdict.Move
	return rules.NoMove, append([]exercise.Event{warning}, noted(exercise.ThinkAgain)...)
}

// Hint gives more each time, or the whole move at once.
func (h *Hand) Hint(ctx context.Context, g *game.Game, whole bool) []exercise.Event {
	hints := exercise.MoveHints(g.Board().Position(), advisedMove(ctx, g))
	h.hintsGiven = min(h.hintsGiven+1, len(hints))
	if whole {
		h.hintsGiven = len(hints)
	}
	return []exercise.Event{hints[h.hintsGiven-1]}
}

func advisedMove(ctx context.Context, g *game.Game) rules.Move {
	switch g.Match().Mini.Goal {
	case game.ReachFarSide:
		return exercise.Adviser(engine.ToPromote).Move(ctx, g.Board())
	case game.CollectStars:
		return starrace.Adviser.Move(g.Race())
	}
	return exercise.Adviser(engine.ToMate).Move(ctx, g.Board())
}
