package cli

import (
	"context"

	"ficheall/internal/learn/study"
)

// studyCommands put a lesson, a puzzle or a game before a learner.
type studyCommands struct{ seating }

func (sh studyCommands) home(ctx context.Context) error {
	d, err := sh.sitDown(ctx)
	if err != nil {
		return err
	}
	return d.home(ctx)
}

// take puts a lesson or puzzles before the learner. Leaving it unsolved is a
// negative answer.
func (sh studyCommands) take(ctx context.Context, start func(*study.Learner) (study.Run, error)) error {
	d, err := sh.sitDown(ctx)
	if err != nil {
		return err
	}
	c := d.console
	run, err := start(c.Learner)
	if err != nil {
		return err
	}
	if err := d.run(ctx, run); err != nil {
		return err
	}
	if !run.Done() {
		return errNo
	}
	return nil
}
