package cli

import (
	"context"

	"ficheall/internal/learn/study"
)

func (a *app) home(ctx context.Context) error {
	d, err := a.sitDown(ctx)
	if err != nil {
		return err
	}
	return d.home(ctx)
}

// take puts a lesson or puzzles before the learner. Leaving it unsolved is a
// negative answer.
func (a *app) take(ctx context.Context, start func(*study.Learner) (*study.Run, error)) error {
	d, err := a.sitDown(ctx)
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
	a.Presenter = c.Presenter
	if run.Slipped() {
		a.advise(c.Learner.Home().Advice, run.Lesson())
	}
	if !run.Done() {
		return errNo
	}
	return nil
}
