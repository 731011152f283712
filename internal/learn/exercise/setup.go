package exercise

import (
	"context"

	"ficheall/rules"
)

// setUpTask is putting pieces on the board one after another. Like pieces may
// take their squares in any order.
type setUpTask struct{}

func (setUpTask) show(e *Exercise, s *State) {
	s.Expects, s.Question, s.Found = ASquare, WherePiece, 0
	for _, placed := range e.step.Place {
		if e.now.found.Has(placed.Square) {
			s.Board[placed.Square] = placed.Piece
			continue
		}
		s.Wanted++
		if s.Next == rules.NoPiece {
			s.Next = placed.Piece
		}
	}
}

func (setUpTask) next(_ context.Context, e *Exercise) (Input, error) {
	for _, placed := range e.step.Place {
		if !e.now.found.Has(placed.Square) {
			return Picked(placed.Square), nil
		}
	}
	return Input{}, ErrUnsolvable
}

func (t setUpTask) answer(_ context.Context, e *Exercise, in Input) []Event {
	return e.pickEach(in, func(s rules.Square) Event {
		state := e.State()
		ev := squareEvent(Right, PiecePlaced, s)
		ev.Piece = Placed{Piece: state.Next, Square: s}
		for _, placed := range e.step.Place {
			if placed == ev.Piece && !e.now.found.Has(s) {
				e.advance()
				e.now.found |= s.Bitboard()
				e.now.solved = state.Wanted == 1
				return ev
			}
		}
		return t.misplaced(e, ev, state.Board[s])
	})
}

func (setUpTask) misplaced(e *Exercise, ev Event, standing rules.Piece) Event {
	start := rules.Start()
	fromStart := true
	for _, placed := range e.step.Place {
		fromStart = fromStart && start.At(placed.Square) == placed.Piece
	}
	piece, resident := ev.Piece.Piece, start.At(ev.Square)
	royal := piece.Kind() >= rules.Queen && resident.Kind() >= rules.Queen && piece.Color() == resident.Color()
	ev.Kind, ev.Code = Wrong, NotItsSquare
	switch {
	case standing != rules.NoPiece:
		ev.Code, ev.Other = SquareTaken, Placed{Piece: standing, Square: ev.Square}
	case !fromStart || resident == rules.NoPiece || resident == piece:
	case royal:
		ev.Code = QueensColour
	default:
		ev.Code, ev.Other = OthersHome, on(&start, ev.Square)
	}
	return ev
}
