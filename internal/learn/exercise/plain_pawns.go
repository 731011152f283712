package exercise

import (
	"context"

	"ficheall/rules"
)

// plainPawns is a game without en passant. It refuses that capture by the game's own
// rule, since the Laws' reason would be untrue here, and would name what has yet to be taught.
type plainPawns struct{ task }

func (t plainPawns) answer(ctx context.Context, at *track, in Input) []Event {
	events := t.task.answer(ctx, at, in)
	if refusal := &events[0]; refusal.Verdict.Reason == rules.EnPassantUnavailable {
		tried := NewEvent(Illegal, NoCaptureInPassing).withSquares(refusal.Verdict.To.Bitboard())
		tried.Square = refusal.Verdict.To
		return []Event{tried}
	}
	return events
}
