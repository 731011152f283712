// Package exercise is the one state machine behind every front end. It takes
// inputs and returns events, and has no clock, I/O or prose. Its searches for mates
// are bounded only by the caller's context, and the rest by nodes as well.
package exercise

import (
	"context"
	"errors"
	"slices"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/lessons"
	"ficheall/puzzles"
	"ficheall/rules"
)

// Why an exercise has no solution to give.
var (
	ErrUnsolvable = errors.New("no answer meets the goal")
	ErrTooHard    = errors.New("the search for an answer was cut short")
)

// task is the part of an exercise that depends on its kind. It holds what its step
// asks, and changes nothing but the track that it is handed.
type task interface {
	show(at *track, s *State)
	answer(ctx context.Context, at *track, in Input) []Event
	// next returns a right answer to the exercise as it stands.
	next(ctx context.Context, at *track) (Input, error)
}

// Exercise is one step of a lesson, or one puzzle, being worked on. It is not safe
// for concurrent use.
type Exercise struct {
	step   *lessons.Step
	traits Traits
	task   task
	track  track
	score  Score
	last   answered
	// hasSpared is set once a move has been refused at no cost.
	hasSpared bool
}

// New starts a step of a lesson.
func New(step *lessons.Step, notation rules.Notation) *Exercise {
	return start(step, TraitsOf(step.Kind), notation)
}

// ForPuzzle starts a puzzle.
func ForPuzzle(puzzle *puzzles.Puzzle, notation rules.Notation) *Exercise {
	step := &lessons.Step{
		Kind: lessons.Mate, Text: puzzle.Text, Hint: puzzle.Hint, Position: &puzzle.Position,
		View: puzzle.Position.Turn(), Moves: puzzle.Mate, Piece: rules.NoSquare, Target: rules.NoSquare,
	}
	if puzzlekind.Of(puzzle) == puzzlekind.Capture {
		step.Kind, step.Goals = lessons.Move, []lessons.Goal{lessons.Take}
	}
	traits := TraitsOf(step.Kind)
	if puzzlekind.Of(puzzle) == puzzlekind.Tactic {
		traits.newTask = func(*lessons.Step) task { return moving{newTacticTask(puzzle)} }
		traits.idea = func(_ context.Context, _ *lessons.Step, at *track) (Event, bool) { return tacticHint(puzzle, at) }
	}
	return start(step, traits, notation)
}

func start(step *lessons.Step, traits Traits, notation rules.Notation) *Exercise {
	e := &Exercise{step: step, traits: traits, task: traits.newTask(step), track: newTrack(step, notation)}
	e.UseLetters(notation.Letters)
	return e
}

// Traits returns what is true of every exercise of this kind.
func (e *Exercise) Traits() Traits { return e.traits }

// IsReading reports whether the step asks nothing, and so is solved from the start.
func (e *Exercise) IsReading() bool { return e.track.start.solved }

// Letters returns the letter set in which moves are read and should be written.
func (e *Exercise) Letters() rules.Letters { return e.track.entry.Notation.Letters }

// UseLetters changes the letter set, unless the step teaches one of its own.
func (e *Exercise) UseLetters(letters rules.Letters) {
	if e.step.Letters != nil {
		letters = *e.step.Letters
	}
	e.track.entry.Notation.Letters = letters
}

// Do takes one input and returns what came of it, which is never nothing.
func (e *Exercise) Do(ctx context.Context, in Input) []Event {
	if e.isRepeat(in) {
		return e.last.again()
	}
	stages := len(e.track.earlier)
	events := e.do(ctx, in)
	e.last = answered{in, events, events[0].Kind == Wrong && len(e.track.earlier) > stages}
	return slices.Clone(events)
}

func (e *Exercise) do(ctx context.Context, in Input) []Event {
	switch {
	case in.Action == Reset:
		e.track.restart()
		return only(Noted, Restarted)
	case in.Action == Undo:
		return e.track.undo()
	case e.track.now.solved:
		return only(Noted, AlreadyDone)
	case in.Action == Reveal:
		return e.reveal(ctx)
	case e.track.now.lost:
		return only(Noted, Stuck)
	case in.Action == Hint:
		return e.hint(ctx)
	}
	events := e.task.answer(ctx, &e.track, in)
	e.spareOnce(&events[0])
	if slices.ContainsFunc(events, func(ev Event) bool { return ev.Kind == Wrong || ev.Kind == Lost }) {
		e.score.Mistakes++
	}
	if e.track.now.solved && e.step.Done != (lessons.Text{}) {
		events = append(events, authored(Noted, e.step.Done))
	}
	return events
}

// spareOnce lets one move pass that is not a tactic's solution, and yet could not be shown
// to be worse. More of them are guessing.
func (e *Exercise) spareOnce(ev *Event) {
	if ev.Code != NotInLine {
		return
	}
	if e.hasSpared {
		ev.Kind = Wrong
	}
	e.hasSpared = true
}

// Step returns the step being worked on.
func (e *Exercise) Step() *lessons.Step { return e.step }

func authored(kind Kind, text lessons.Text) Event {
	ev := NewEvent(kind, Authored)
	ev.Text = text
	return ev
}

// MoversTurn gives the turn to a piece's side. On a teaching board it may move
// out of turn, when the other side has to pass.
func MoversTurn(p *rules.Position, piece rules.Piece) *rules.Position {
	if piece.Color() == p.Turn() {
		return p
	}
	passed := p.Pass()
	return &passed
}
