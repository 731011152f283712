package exercise

import (
	"context"
	"slices"

	"ficheall/rules"
)

// Try returns what would come of an input, and changes nothing.
func (e *Exercise) Try(ctx context.Context, in Input) []Event {
	trial := *e
	trial.track.earlier = slices.Clone(e.track.earlier)
	return trial.Do(ctx, in)
}

// Candidates lists every well-formed answer to the exercise as it stands: each
// legal move, square or option.
func (e *Exercise) Candidates() (inputs []Input) {
	switch state := e.State(); state.Expects {
	case AMove:
		for _, m := range state.Position.Moves() {
			inputs = append(inputs, Moved(m))
		}
	case Writing:
		for _, m := range state.Position.Moves() {
			inputs = append(inputs, Typed(state.Position.SAN(m, state.Letters)))
		}
	case ASquare, AName:
		for s := range rules.NoSquare {
			inputs = append(inputs, Picked(s))
		}
	case AnOption:
		for i := range state.Options {
			inputs = append(inputs, Chose(i))
		}
	}
	return inputs
}

// RightAnswers lists the candidates that would be accepted. It lists none if any
// cannot be judged, since a key with a part of the answers would mark a right one wrong.
func (e *Exercise) RightAnswers(ctx context.Context) (right []Input) {
	for _, in := range e.likelyAnswers(ctx) {
		events := e.Try(ctx, in)
		if isUndecided(events) {
			return nil
		}
		if slices.ContainsFunc(events, func(ev Event) bool { return ev.Kind == Played || ev.Kind == Right || ev.Kind == Solved }) {
			right = append(right, in)
		}
	}
	return right
}

// shortlister is a task that knows which few moves might be accepted.
type shortlister interface {
	likelyMoves(ctx context.Context, at *track) []rules.Move
}

// likelyAnswers are the candidates, less those that a task can rule out without having each refuted.
func (e *Exercise) likelyAnswers(ctx context.Context) []Input {
	candidates := e.Candidates()
	mover, _ := e.task.(moving)
	lister, hasShortlist := mover.moveTask.(shortlister)
	if !hasShortlist {
		return candidates
	}
	likely := lister.likelyMoves(ctx, &e.track)
	return slices.DeleteFunc(candidates, func(in Input) bool { return !slices.Contains(likely, in.Move) })
}

func isUndecided(events []Event) bool { return events[0].Code == Undecided }
