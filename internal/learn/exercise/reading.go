package exercise

import (
	"context"

	"ficheall/lessons"
	"ficheall/rules"
)

// readTask asks nothing. It may show where a piece can go.
type readTask struct{ piece rules.Square }

func newReadTask(step *lessons.Step) task { return readTask{step.Piece} }

func (t readTask) show(_ *track, s *State) {
	if t.piece != rules.NoSquare {
		s.Reach = MoversTurn(s.Position, s.Position.At(t.piece)).Targets(t.piece)
	}
}

func (readTask) answer(context.Context, *track, Input) []Event { return only(Noted, AlreadyDone) }

func (readTask) next(context.Context, *track) (Input, error) { return Input{}, ErrUnsolvable }
