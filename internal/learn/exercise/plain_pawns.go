package exercise

import (
	"context"

	"ficheall/rules"
)

// plainPawns is a game without en passant.
type plainPawns struct{ task }

func (t plainPawns) answer(ctx context.Context, at *track, in Input) []Event {
	return WithoutEnPassant(t.task.answer(ctx, at, in))
}

// WithoutEnPassant refuses that capture by a mini-game's own rule, since the Laws' reason
// would be untrue there, and would name what has yet to be taught. It leaves other events as they are.
func WithoutEnPassant(events []Event) []Event {
	if refusal := &events[0]; refusal.Verdict.Reason == rules.EnPassantUnavailable {
		tried := NewEvent(Illegal, NoCaptureInPassing).withSquares(refusal.Verdict.To.Bitboard())
		tried.Square = refusal.Verdict.To
		return []Event{tried}
	}
	return events
}
