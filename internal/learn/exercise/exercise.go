// Package exercise is the one state machine behind every front end. It takes
// inputs and returns events, and has no clock, I/O or prose: a caller bounds its
// searches with the context.
package exercise

import (
	"context"
	"errors"

	"ficheall/lessons"
	"ficheall/puzzles"
	"ficheall/rules"
)

// Why an exercise has no solution to give.
var (
	ErrUnsolvable = errors.New("no answer meets the goal")
	ErrTooHard    = errors.New("the search for an answer was cut short")
)

// task is the part of an exercise that depends on its kind.
type task interface {
	show(e *Exercise, s *State)
	answer(ctx context.Context, e *Exercise, in Input) []Event
	// next returns a right answer to the exercise as it stands.
	next(ctx context.Context, e *Exercise) (Input, error)
}

// progress is everything that undo takes back.
type progress struct {
	game *rules.Game
	last rules.Move
	// found holds the prizes collected or the squares found.
	found        rules.Bitboard
	moves        int
	overPar      int
	solved, lost bool
	// result and asked, a question about a draw, belong to a whole game.
	result Result
	asked  Question
}

// Exercise is one step of a lesson, one puzzle or one game, being worked on. It
// is not safe for concurrent use.
type Exercise struct {
	step     *lessons.Step
	notation rules.Notation
	task     task
	side     rules.Color

	start, now progress
	earlier    []progress
	pending    pending
	selected   rules.Square
	hintStage  int
	// warned is the move that the coach has already spoken against.
	warned rules.Move
	score  Score
}

// New starts a step of a lesson.
func New(step *lessons.Step, notation rules.Notation) *Exercise {
	if step.Letters != nil {
		notation.Letters = *step.Letters
	}
	e := &Exercise{step: step, notation: notation, selected: rules.NoSquare}
	e.start.game = step.Game()
	if n := len(step.Before); n > 0 {
		e.start.last = step.Before[n-1]
	}
	e.now = e.start
	if e.start.game != nil {
		e.side = e.position().Turn()
	}
	e.task = newTask(e)
	return e
}

// ForPuzzle starts a puzzle.
func ForPuzzle(puzzle *puzzles.Puzzle, notation rules.Notation) *Exercise {
	e := New(&lessons.Step{
		Kind: lessons.Mate, Text: puzzle.Text, Hint: puzzle.Hint, Position: &puzzle.Position,
		View: puzzle.Position.Turn(), Moves: puzzle.Mate, Piece: rules.NoSquare, Target: rules.NoSquare,
	}, notation)
	if puzzle.Mate == 0 {
		e.task = moving{lineTask(puzzle.Line)}
	}
	return e
}

func newTask(e *Exercise) task {
	switch e.step.Kind {
	case lessons.Stars, lessons.Capture:
		return moving{newCollectTask(e)}
	case lessons.Reach, lessons.Square:
		return newSquareTask(e)
	case lessons.SetUp:
		return setUpTask{}
	case lessons.Move:
		return moving{goalTask{}}
	case lessons.Mate:
		return moving{mateTask{}}
	case lessons.Play:
		return moving{playTask{}}
	case lessons.Choice:
		return newChoiceTask(e)
	case lessons.Legal:
		return newLegalTask(e)
	case lessons.Follow:
		return followTask{}
	case lessons.Write:
		return writeTask{}
	default:
		e.start.solved, e.now.solved = true, true
		return readTask{}
	}
}

// Step returns the step being worked on.
func (e *Exercise) Step() *lessons.Step { return e.step }

// IsReading reports whether the step asks nothing, and so is solved from the start.
func (e *Exercise) IsReading() bool { return e.start.solved }

// Letters returns the letter set in which moves are read and should be written.
func (e *Exercise) Letters() rules.Letters { return e.notation.Letters }

// Do takes one input and returns what came of it, which is never nothing.
func (e *Exercise) Do(ctx context.Context, in Input) []Event {
	switch {
	case in.Action == Reset && e.isGame():
		// A long game is too much to lose by one key, so undo brings it back.
		e.advance()
		e.now = e.start
		return only(Noted, Restarted)
	case in.Action == Reset:
		e.restart()
		return only(Noted, Restarted)
	case in.Action == Undo:
		return e.undo()
	case e.now.solved:
		return only(Noted, AlreadyDone)
	case in.Action == Reveal && e.isGame():
		e.hintStage = longestSolution
		return e.hint(ctx)
	case in.Action == Reveal:
		return e.reveal(ctx)
	case e.now.lost:
		return only(Noted, Stuck)
	case in.Action == Hint:
		return e.hint(ctx)
	}
	events := e.task.answer(ctx, e, in)
	for _, ev := range events {
		if ev.Kind == Wrong || ev.Kind == Lost {
			e.score.Mistakes++
			break
		}
	}
	return events
}

func (e *Exercise) position() *rules.Position { return e.now.game.Position() }

// advance is called before any change that undo should take back.
func (e *Exercise) advance() {
	e.earlier = append(e.earlier, e.now)
	if e.now.game != nil {
		e.now.game = e.now.game.Clone()
	}
	e.forgetTurn()
}

func (e *Exercise) forgetTurn() {
	e.pending, e.selected, e.hintStage, e.warned = pending{}, rules.NoSquare, 0, rules.NoMove
}

func (e *Exercise) restart() {
	e.now, e.earlier = e.start, nil
	e.forgetTurn()
}

func (e *Exercise) undo() []Event {
	last := len(e.earlier) - 1
	switch {
	case e.pending.question != "":
	case last < 0:
		return only(Noted, NothingToUndo)
	default:
		e.now, e.earlier = e.earlier[last], e.earlier[:last]
	}
	e.forgetTurn()
	return only(Noted, Undone)
}

// finish marks the exercise solved, and adds the lesson's closing words.
func (e *Exercise) finish(events ...Event) []Event {
	e.now.solved = true
	if e.step.Done != (lessons.Text{}) {
		events = append(events, authored(Noted, e.step.Done))
	}
	return events
}

func authored(kind Kind, text lessons.Text) Event {
	ev := event(kind, Authored)
	ev.Text = text
	return ev
}

// readTask asks nothing.
type readTask struct{}

func (readTask) show(e *Exercise, s *State) {
	from := e.step.Piece
	if from != rules.NoSquare {
		s.Reach = MoversTurn(s.Position, s.Position.At(from)).Targets(from)
	}
}

func (readTask) answer(context.Context, *Exercise, Input) []Event { return only(Noted, AlreadyDone) }
func (readTask) next(context.Context, *Exercise) (Input, error)   { return Input{}, ErrUnsolvable }

// MoversTurn gives the turn to a piece's side. On a teaching board it may move
// out of turn, when the other side has to pass.
func MoversTurn(p *rules.Position, piece rules.Piece) *rules.Position {
	if piece.Color() == p.Turn() {
		return p
	}
	passed := p.Pass()
	return &passed
}
