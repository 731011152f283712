package main

import (
	"context"
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/lessons"
	"ficheall/rules"
)

// turn is a position that a learner can reach in a step, with the verdict on each legal move.
type turn struct {
	step *lessons.Step
	// played are both sides' moves since the step began.
	played   []rules.Move
	position rules.Position
	made     int
	verdicts []verdict
}

type verdict struct {
	move     rules.Move
	accepted bool
	// code is that of the first of the events.
	code   exercise.Code
	events []exercise.Event
}

// walker visits each position of one step once.
type walker struct {
	exercise *exercise.Exercise
	seen     map[string]bool
	turns    []turn
}

// turnsOf follows every accepted move. A game against the computer has no end of those,
// so there it follows the hints, and tries every move along the way.
func turnsOf(ctx context.Context, step *lessons.Step) []turn {
	w := walker{exercise: exercise.New(step, rules.Notation{}), seen: map[string]bool{}}
	// The nearest positions come first, since an early move is allowed more than a late one.
	for queue := [][]exercise.Input{nil}; len(queue) > 0; queue = queue[1:] {
		for _, in := range w.visit(ctx, queue[0]) {
			queue = append(queue, append(slices.Clone(queue[0]), in))
		}
	}
	return w.turns
}

// visit records the turn that some inputs lead to, and returns the inputs to go on with.
func (w *walker) visit(ctx context.Context, inputs []exercise.Input) (onward []exercise.Input) {
	e := w.exercise
	e.Do(ctx, exercise.Input{Action: exercise.Reset})
	var played []rules.Move
	for _, in := range inputs {
		for _, ev := range e.Do(ctx, in) {
			if ev.Kind == exercise.Played || ev.Kind == exercise.Replied {
				played = append(played, ev.Line[0])
			}
		}
	}
	state := e.State()
	board := exercise.BoardIdentity(state.Position)
	if state.Expects != exercise.AMove || w.seen[board] {
		return nil
	}
	w.seen[board] = true
	t := turn{step: e.Step(), played: played, position: *state.Position, made: len(inputs)}
	for _, in := range e.Candidates() {
		events := e.Try(ctx, in)
		first := events[0]
		t.verdicts = append(t.verdicts, verdict{in.Move, first.Kind == exercise.Played, first.Code, events})
		if first.Kind == exercise.Played {
			onward = append(onward, in)
		}
	}
	w.turns = append(w.turns, t)
	if t.step.Kind != lessons.Play {
		return onward
	}
	if hinted, err := e.Answer(ctx); err == nil {
		return []exercise.Input{hinted}
	}
	return nil
}
