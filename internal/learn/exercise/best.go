package exercise

import (
	"context"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/judge"
	"ficheall/lessons"
	"ficheall/rules"
)

func newMoveTask(step *lessons.Step) task {
	switch {
	case hasGoal(step, lessons.Best):
		return moving{bestTask{standards{}}}
	case hasGoal(step, lessons.HoldDraw):
		return moving{holdTask{standards{}}}
	}
	return newGoalTask(step)
}

// bestTask takes any move that is as good as the best. Where a table gives the result,
// that is any move that keeps it, however slowly.
type bestTask struct{ standards }

func (bestTask) show(*track, *State) {}

func (t bestTask) judge(ctx context.Context, at *track, m rules.Move) []Event {
	if attempted(at.now.game, m).after.IsCheckmate() {
		return at.finish(at.play(m), at.checkmated())
	}
	if missed, misses := judge.MissedMate(at.position(), m); misses && !isLastPawn(at.position()) {
		return []Event{Poor(Wrong, &missed)}
	}
	found, err := t.measure(ctx, at.now.game, m)
	switch {
	case err != nil:
		return only(Noted, Undecided)
	case found.Verdict != judge.Good:
		return []Event{Poor(Wrong, &found.Judgement)}
	case found.short > asGoodLoss && found.score >= decisive:
		// It still wins, and may only seem worse because it is slower.
		return []Event{moveEvent(Noted, NotBest, at.position(), m)}
	case found.short > asGoodLoss:
		return []Event{fallsShort(at.position(), m, found.short)}
	}
	return at.finish(at.play(m), NewEvent(Solved, WellDone))
}

// isLastPawn reports whether the side to move has king and pawn against king.
func isLastPawn(p *rules.Position) bool {
	_, exact := engine.Ending(p)
	return exact && p.Pieces(p.Turn(), rules.Pawn) != 0
}
