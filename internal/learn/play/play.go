// Package play puts a game in front of the people at one screen. It reads what they
// type or tap, coaches and hints, lets the computer answer, and tells what happened
// in the same events as an exercise does.
package play

import (
	"context"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

// Table is one game at one screen. It is not safe for concurrent use.
type Table struct {
	game *game.Game
	now  func() time.Time

	// The rest last only until the game changes.
	entry      exercise.MoveEntry
	hintsGiven int
	// warned is the move that the coach has already spoken against.
	warned rules.Move
	// mayClaim holds back the computer's reply, which would take away the right to claim a draw.
	mayClaim bool
}

// Sit takes up a game. The events tell of the computer's move, if it is its turn.
func Sit(ctx context.Context, g *game.Game, notation rules.Notation, now func() time.Time) (*Table, []exercise.Event) {
	t := &Table{game: g, now: now, entry: exercise.NewMoveEntry(notation)}
	return t, t.carryOn(ctx)
}

// Game returns the game. Inputs go through [Table.Do].
func (t *Table) Game() *game.Game { return t.game }

// CanUndo reports whether there is a move, or half of one, to take back.
func (t *Table) CanUndo() bool { return t.entry.IsAsking() || t.game.CanTakeBack() }

// Actor returns the side of the person whose input is awaited.
func (t *Table) Actor() rules.Color {
	if computer, playing := t.game.Match().Computer(); playing {
		return computer.Other()
	}
	if t.game.DrawIsOffered() {
		return t.game.Turn().Other()
	}
	return t.game.Turn()
}

// State returns what there is to draw now. A game that is over is Solved.
func (t *Table) State() exercise.State {
	board := t.game.Board()
	s := exercise.State{Position: board.Position(), View: t.Actor(), Expects: exercise.AMove}
	s.Board = s.Position.Board()
	moves := board.Moves()
	if len(moves) > 0 {
		s.Last = moves[len(moves)-1]
	}
	s.Moves = len(moves)
	if computer, playing := t.game.Match().Computer(); !playing {
		s.View = t.game.Turn()
	} else if len(moves) == 1 && s.Position.Turn() != computer {
		s.Moves = 0 // only the computer has moved
	}
	if question := t.question(); question != "" {
		s.Expects, s.Question = exercise.AnOption, question
		s.Options = []exercise.Option{{Label: exercise.LabelAgree}, {Label: exercise.LabelPlayOn}}
	}
	t.entry.Show(&s)
	if t.game.Result().IsOver() {
		s.Solved, s.Expects = true, exercise.Nothing
	}
	return s
}

// Do takes one input and returns what came of it, which is never nothing. Starting
// again is a new game, and so is not for a Table.
func (t *Table) Do(ctx context.Context, in exercise.Input) []exercise.Event {
	switch {
	case in.Action == exercise.Undo:
		return t.undo()
	case t.game.Result().IsOver():
		return noted(exercise.AlreadyDone)
	case in.Action == exercise.Hint || in.Action == exercise.Reveal:
		return t.hint(ctx, in.Action == exercise.Reveal)
	case t.question() != "":
		return t.answerAboutDraw(ctx, in)
	case in.Action == exercise.Resign:
		return t.resign()
	case in.Action == exercise.OfferDraw:
		return t.offerDraw(ctx)
	}
	verdict, instead := t.entry.Read(t.game.Board(), in)
	if instead != nil {
		return instead
	}
	return t.move(ctx, verdict.Move)
}

// give passes on an input that the game is known to allow.
func (t *Table) give(in game.Input) {
	in.At = t.now()
	_ = t.game.Do(in) // each caller has asked first
	t.forgetTurn()
}

func (t *Table) forgetTurn() {
	t.entry.Forget()
	t.hintsGiven, t.warned, t.mayClaim = 0, rules.NoMove, false
}

func (t *Table) resign() []exercise.Event {
	side := t.Actor()
	t.give(game.Input{By: side, Action: game.Resign})
	if t.game.Result().Outcome == game.Drawn {
		return about(side, exercise.ResignedDrawn)
	}
	return about(side, exercise.Resigned)
}

func (t *Table) undo() []exercise.Event {
	switch {
	case t.entry.IsAsking():
		t.forgetTurn()
	case t.game.CanTakeBack():
		t.give(game.Input{By: t.Actor(), Action: game.TakeBack})
	default:
		return noted(exercise.NothingToUndo)
	}
	return noted(exercise.Undone)
}

// hint gives more each time, or the whole move at once.
func (t *Table) hint(ctx context.Context, whole bool) []exercise.Event {
	if t.question() != "" {
		return noted(exercise.Undecided)
	}
	board := t.game.Board()
	hints := exercise.MoveHints(board.Position(), exercise.Adviser(engine.ToMate).Move(ctx, board))
	t.hintsGiven = min(t.hintsGiven+1, len(hints))
	if whole {
		t.hintsGiven = len(hints)
	}
	return []exercise.Event{hints[t.hintsGiven-1]}
}

func (t *Table) move(ctx context.Context, m rules.Move) []exercise.Event {
	if t.game.Match().Coach && m != t.warned {
		if warning, warns := exercise.Warning(ctx, t.game.Board(), m); warns {
			t.warned = m
			return append([]exercise.Event{warning}, noted(exercise.ThinkAgain)...)
		}
	}
	events := []exercise.Event{exercise.Describe(exercise.Played, t.game.Board().Position(), m)}
	t.give(game.Input{By: t.game.Turn(), Action: game.Move, Move: m})
	if t.game.Turn() != t.Actor() && t.game.CanClaim() {
		t.mayClaim = true
		return append(events, t.status())
	}
	return append(events, t.carryOn(ctx)...)
}

// carryOn lets the computer act if it has anything to do, and tells how the game stands.
func (t *Table) carryOn(ctx context.Context) (events []exercise.Event) {
	if in, acts := t.game.ComputersInput(ctx); acts {
		before := t.game.Board().Position()
		t.give(in)
		if code, aboutDraw := computersDraws[in.Action]; aboutDraw {
			return noted(code)
		}
		events = append(events, exercise.Describe(exercise.Replied, before, in.Move))
	}
	if t.game.Board().Status() != rules.Ongoing {
		events = append(events, t.status())
	}
	return events
}

// status marks the pieces that give check, which is how a mate is explained.
func (t *Table) status() exercise.Event {
	board := t.game.Board()
	ev := exercise.NewEvent(exercise.Noted, exercise.GameStands)
	ev.Before, ev.Status = board.Position(), board.Status()
	ev.Side, ev.Squares = ev.Before.Turn(), ev.Before.Checkers()
	winner := t.game.Match().Players[ev.Side.Other()]
	if ev.Status == rules.Checkmate && !winner.IsComputer() {
		ev.Kind = exercise.Solved
	}
	return ev
}

func noted(code exercise.Code) []exercise.Event {
	return []exercise.Event{exercise.NewEvent(exercise.Noted, code)}
}

func about(side rules.Color, code exercise.Code) []exercise.Event {
	events := noted(code)
	events[0].Side = side
	return events
}
