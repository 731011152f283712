package exercise

import (
	"context"

	"ficheall/rules"
)

// legalTask never asks twice whether a move is legal, since only one answer would be left.
// A wrong answer leads on: to why the move is illegal, or else to making it.
type legalTask struct{ choiceTask }

func (t legalTask) isToBeMade(at *track) bool { return len(t.rounds) == 1 && len(at.earlier) > 0 }

func (t legalTask) show(at *track, s *State) {
	switch {
	case at.now.moves > 0:
	case t.isToBeMade(at):
		s.Expects, s.Question, s.Shown = AMove, MakeIt, t.shown
	default:
		t.choiceTask.show(at, s)
	}
}

func (t legalTask) next(ctx context.Context, at *track) (Input, error) {
	if !t.isToBeMade(at) {
		return t.choiceTask.next(ctx, at)
	}
	return Moved(t.wholeMove(at)), nil
}

// wholeMove is the move that is shown, with a queen for a pawn that the step leaves unpromoted.
func (t legalTask) wholeMove(at *track) rules.Move {
	verdict := at.now.game.Explain(t.shown)
	if verdict.Reason == rules.PromotionNeeded {
		return rules.NewMove(verdict.From, verdict.To, rules.Queen)
	}
	return verdict.Move
}

func (t legalTask) answer(ctx context.Context, at *track, in Input) []Event {
	if t.isToBeMade(at) {
		return t.takeMove(at, in)
	}
	events := t.choiceTask.answer(ctx, at, in)
	if events[0].Kind == Wrong && len(at.earlier) == 0 {
		at.advance()
	}
	return events
}

func (t legalTask) takeMove(at *track, in Input) []Event {
	verdict, instead := at.entry.Read(at.now.game, in)
	if instead != nil {
		return instead
	}
	if wanted := t.wholeMove(at); verdict.Move.From() != wanted.From() || verdict.Move.To() != wanted.To() {
		return []Event{moveEvent(Noted, HintMove, at.position(), wanted)}
	}
	return at.finish(at.play(verdict.Move), NewEvent(Solved, WellDone))
}
