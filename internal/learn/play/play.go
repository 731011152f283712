// Package play puts a game in front of the people at one screen. It reads what they
// type or tap, coaches and hints, lets the computer answer, and tells what happened
// in the same events as an exercise does.
package play

import (
	"context"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

// Table is one game at one screen. It is not safe for concurrent use.
type Table struct {
	game  *game.Game
	now   func() time.Time
	watch game.Stopwatch

	// The rest last only until the game changes.
	hand Hand
	// mayClaim holds back the computer's reply, which would take away the right to claim a draw.
	mayClaim bool
}

// Sit takes up a game. The events tell of the computer's move, if it is its turn.
func Sit(ctx context.Context, g *game.Game, notation rules.Notation, now func() time.Time) (*Table, []exercise.Event) {
	t := &Table{game: g, now: now, hand: NewHand(notation)}
	defer t.Resume()
	return t, t.carryOn(ctx)
}

// Game returns the game. Inputs go through [Table.Do].
func (t *Table) Game() *game.Game { return t.game }

// CanUndo reports whether there is a move, or half of one, to take back.
func (t *Table) CanUndo() bool { return t.hand.IsAsking() || t.game.CanTakeBack() }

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
	s := t.hand.State(t.game, t.Actor())
	if computer, playing := t.game.Match().Computer(); !playing {
		s.View = t.game.Turn()
	} else if s.Moves == 1 && s.Position.Turn() != computer {
		s.Moves = 0 // only the computer has moved
	}
	if question := t.question(); question != "" {
		AskAboutDraw(&s, question)
	}
	return s
}

// Do takes one input and returns what came of it, which is never nothing. Starting
// again is a new game, and so is not for a Table.
func (t *Table) Do(ctx context.Context, in exercise.Input) []exercise.Event {
	// Nobody is charged while the coach, the hints or the computer think.
	t.Pause()
	defer t.Resume()
	if timeUp := t.Tick(); timeUp != nil {
		return timeUp
	}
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
	m, instead := t.hand.Read(ctx, t.game, in)
	if instead != nil {
		return instead
	}
	return t.move(ctx, m)
}

// give passes on an input that the game is known to allow.
func (t *Table) give(in game.Input) {
	now := t.now()
	_ = t.game.Do(t.watch.Stamp(t.game, in, now)) // each caller has asked first
	t.watch.Restart(now)
	t.forgetTurn()
}

func (t *Table) forgetTurn() {
	t.hand.Forget()
	t.mayClaim = false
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
	case t.hand.IsAsking():
		t.forgetTurn()
	case t.game.CanTakeBack():
		t.give(game.Input{By: t.Actor(), Action: game.TakeBack})
	default:
		return noted(exercise.NothingToUndo)
	}
	return noted(exercise.Undone)
}

func (t *Table) hint(ctx context.Context, whole bool) []exercise.Event {
	if t.question() != "" {
		return noted(exercise.Undecided)
	}
	return t.hand.Hint(ctx, t.game, whole)
}

func (t *Table) move(ctx context.Context, m rules.Move) []exercise.Event {
	t.give(game.Input{By: t.game.Turn(), Action: game.Move, Move: m})
	events := LastMove(t.game, exercise.Played)
	if t.game.Turn() != t.Actor() && t.game.CanClaim() {
		t.mayClaim = true
		return append(events, Standing(t.game)...)
	}
	return append(events, t.carryOn(ctx)...)
}

// carryOn lets the computer act while it has anything to do, which is more than once only
// if the person has to pass, and tells how the game stands.
func (t *Table) carryOn(ctx context.Context) (events []exercise.Event) {
	for {
		in, acts := t.game.ComputersInput(ctx)
		if !acts {
			return append(events, Standing(t.game)...)
		}
		t.give(in)
		if code, aboutDraw := computersDraws[in.Action]; aboutDraw {
			return noted(code)
		}
		events = append(events, LastMove(t.game, exercise.Replied)...)
	}
}
