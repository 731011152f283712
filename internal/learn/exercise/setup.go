package exercise

import (
	"context"

	"ficheall/lessons"
	"ficheall/rules"
)

// setUpTask is putting pieces on the board one after another. Like pieces may
// take their squares in any order.
type setUpTask struct{ pieces []lessons.Placement }

func newSetUpTask(step *lessons.Step) task { return setUpTask{step.Place} }

func (t setUpTask) show(at *track, s *State) {
	s.Expects, s.Question, s.Found = ASquare, WherePiece, 0
	for _, placed := range t.pieces {
		if at.now.found.Has(placed.Square) {
			s.Board[placed.Square] = placed.Piece
			continue
		}
		s.Wanted++
		if s.Next == rules.NoPiece {
			s.Next = placed.Piece
		}
	}
}

func (t setUpTask) next(_ context.Context, at *track) (Input, error) {
	for _, placed := range t.pieces {
		if !at.now.found.Has(placed.Square) {
			return Picked(placed.Square), nil
		}
	}
	return Input{}, ErrUnsolvable
}

func (t setUpTask) answer(_ context.Context, at *track, in Input) []Event {
	// The squares after a wrong one were meant for later pieces.
	picks := picking{squares: squaresIn(in, nil, at.entry.Notation), stopsWhenWrong: true, task: t}
	return picks.judgeEach(at, func(s rules.Square) Event {
		state := State{Board: at.position().Board()}
		t.show(at, &state)
		ev := squareEvent(Right, PiecePlaced, s)
		ev.Piece = Placed{Piece: state.Next, Square: s}
		for _, placed := range t.pieces {
			if placed == ev.Piece && !at.now.found.Has(s) {
				at.advance()
				at.now.found |= s.Bitboard()
				at.now.solved = state.Wanted == 1
				return ev
			}
		}
		return t.misplaced(ev, state.Board[s])
	})
}

func (t setUpTask) misplaced(ev Event, standing rules.Piece) Event {
	start := rules.Start()
	fromStart := true
	for _, placed := range t.pieces {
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
