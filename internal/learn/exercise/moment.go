package exercise

import (
	"context"

	"ficheall/internal/chess/judge"
	"ficheall/lessons"
	"ficheall/rules"
)

// ForMoment brings back the position before a poor move, and asks for a better one.
func ForMoment(poor *judge.Judgement, notation rules.Notation) *Exercise {
	step := momentStep(lessons.Move, poor)
	traits := TraitsOf(step.Kind)
	traits.newTask = func(*lessons.Step) task { return moving{betterTask{poor}} }
	traits.Undo = NotUndoable
	traits.idea = func(context.Context, *lessons.Step, *track) (Event, bool) { return Poor(Hinted, poor), true }
	return start(step, traits, notation)
}

// AfterMoment is the same position with nothing to answer, on which the cause is shown.
func AfterMoment(poor *judge.Judgement, notation rules.Notation) *Exercise {
	return New(momentStep(lessons.Reading, poor), notation)
}

func momentStep(kind lessons.Kind, poor *judge.Judgement) *lessons.Step {
	return &lessons.Step{Kind: kind, Position: &poor.Before, View: poor.Before.Turn(), Piece: rules.NoSquare, Target: rules.NoSquare}
}

// betterTask takes any move that the judge finds good, and that improves on the poor one.
type betterTask struct{ poor *judge.Judgement }

func (betterTask) show(*track, *State) {}

func (t betterTask) best(context.Context, *track) (rules.Move, error) { return t.poor.Better, nil }

func (t betterTask) judge(ctx context.Context, at *track, m rules.Move) []Event {
	if why, refused := t.refuses(ctx, at, m); refused {
		return why
	}
	played := at.play(m)
	if at.position().IsCheckmate() {
		return at.finish(played, at.checkmated())
	}
	return at.finish(played, NewEvent(Solved, WellDone))
}

func (t betterTask) refuses(ctx context.Context, at *track, m rules.Move) (why []Event, refused bool) {
	if m == t.poor.Better {
		return nil, false
	}
	j, err := judge.Move(ctx, at.now.game, m)
	switch {
	case err != nil:
		return only(Noted, Undecided), true
	case j.Verdict != judge.Good:
		return []Event{Poor(Wrong, &j)}, true
	case isFarWorse(j.Score, j.Best) && shortBy(t.poor.Score, j.Score) <= asGoodLoss:
		// The judge passes a move whose fault it cannot name, but that does not make it better.
		return []Event{moveEvent(Wrong, NotBest, at.position(), m)}, true
	}
	return nil, false
}
