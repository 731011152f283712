package play

import (
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

// LastMove tells of the last move that stands, as Played or Replied, with any star that it
// collected and any pass that it forced. It is empty before the first move.
func LastMove(g *game.Game, kind exercise.Kind) []exercise.Event {
	board, moves := g.Board().Clone(), g.Board().Moves()
	if !board.Undo() {
		return nil
	}
	earlier, m := moves[:len(moves)-1], moves[len(moves)-1]
	mover := board.Position().Turn()
	events := []exercise.Event{exercise.Describe(kind, board.Position(), m)}
	wasVisited := slices.ContainsFunc(earlier, func(other rules.Move) bool { return other.To() == m.To() })
	if g.Match().Mini.Stars.Has(m.To()) && !wasVisited {
		events = append(events, about(mover, exercise.StarCollected)...)
	}
	if g.Turn() == mover && !g.Result().IsOver() {
		events = append(events, about(mover.Other(), exercise.SidePasses)...)
	}
	return events
}

// Standing tells of a check, a mate or a draw on the board, and is otherwise empty. It marks
// the pieces that give check, which is how a mate is explained.
func Standing(g *game.Game) []exercise.Event {
	board := g.Board()
	if board.Status() == rules.Ongoing || g.Match().Mini.IsSet() {
		return nil
	}
	ev := exercise.NewEvent(exercise.Noted, exercise.GameStands)
	ev.Before, ev.Status = board.Position(), board.Status()
	ev.Side, ev.Squares = ev.Before.Turn(), ev.Before.Checkers()
	winner := g.Match().Players[ev.Side.Other()]
	if ev.Status == rules.Checkmate && !winner.IsComputer() {
		ev.Kind = exercise.Solved
	}
	return []exercise.Event{ev}
}

func noted(code exercise.Code) []exercise.Event {
	return []exercise.Event{exercise.NewEvent(exercise.Noted, code)}
}

func about(side rules.Color, code exercise.Code) []exercise.Event {
	events := noted(code)
	events[0].Side = side
	return events
}
