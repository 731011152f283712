package exercise

import (
	"context"

	"ficheall/rules"
)

// moveTask is a task that is answered with legal moves.
type moveTask interface {
	show(at *track, s *State)
	judge(ctx context.Context, at *track, m rules.Move) []Event
	best(ctx context.Context, at *track) (rules.Move, error)
}

// moving turns inputs into legal moves for a moveTask.
type moving struct{ moveTask }

func (t moving) show(at *track, s *State) {
	s.Expects = AMove
	t.moveTask.show(at, s)
}

func (t moving) next(ctx context.Context, at *track) (Input, error) {
	m, err := t.best(ctx, at)
	return Moved(m), err
}

func (t moving) answer(ctx context.Context, at *track, in Input) []Event {
	verdict, instead := at.entry.Read(at.now.game, in)
	if instead != nil {
		return instead
	}
	return t.judge(ctx, at, verdict.Move)
}
