package exercise

import (
	"context"
	"math"
	"slices"

	"ficheall/internal/deadline"
	"ficheall/lessons"
	"ficheall/rules"
)

// longestSolution stops a solution that goes round in circles.
const longestSolution = 200

// Answer returns a right answer to the exercise as it stands, without giving it.
func (e *Exercise) Answer(ctx context.Context) (Input, error) { return e.task.next(ctx, &e.track) }

// Solution works the exercise from its start to its end on a copy, and returns
// the answers with all that came of them.
func (e *Exercise) Solution(ctx context.Context) ([]Input, []Event, error) {
	trial := *e
	trial.track.restart()
	return trial.workOn(ctx, math.MaxInt)
}

// workOn gives at most so many right answers, on a copy, from where the exercise stands.
func (e *Exercise) workOn(ctx context.Context, most int) ([]Input, []Event, error) {
	trial := *e
	trial.track.earlier = slices.Clone(e.track.earlier)
	trial.last = answered{}
	var answers []Input
	var events []Event
	for !trial.track.now.solved && len(answers) < most {
		in, err := trial.Answer(ctx)
		if err != nil {
			return nil, nil, err
		}
		made := len(trial.track.earlier)
		outcome := trial.Do(ctx, in)
		answers, events = append(answers, in), append(events, outcome...)
		if isUndecided(outcome) || deadline.Err(ctx) != nil {
			return nil, nil, ErrTooHard
		}
		if trial.track.now.lost || len(trial.track.earlier) == made || len(answers) > longestSolution {
			return nil, nil, ErrUnsolvable
		}
	}
	return answers, events, nil
}

// toReveal returns the answers to show, and puts the exercise where they start.
func (e *Exercise) toReveal(ctx context.Context) ([]Input, []Event, error) {
	if most := e.traits.revealedMoves; most > 0 {
		e.track.forgetTurn()
		return e.workOn(ctx, most)
	}
	answers, events, err := e.Solution(ctx)
	if err == nil {
		e.track.restart()
	}
	return answers, events, err
}

// reveal shows the solution, then lets the learner play it.
func (e *Exercise) reveal(ctx context.Context) []Event {
	answers, events, err := e.toReveal(ctx)
	if err != nil {
		return only(Noted, Undecided)
	}
	e.score.Revealed = true
	var shown []Event
	var squares rules.Bitboard
	for _, in := range answers {
		switch in.Action {
		case Pick:
			squares |= in.Square.Bitboard()
		case Choose:
			// The second question of a step is only asked once the first is answered.
			if len(shown) == 0 {
				shown = append(shown, e.optionEvent(Revealed, HintOption, in.Option))
			}
		}
	}
	for _, ev := range events {
		if ev.Kind == Played || ev.Kind == Replied || ev.Code == PiecePlaced || ev.Code == Explained {
			ev.Kind = Revealed
			shown = append(shown, ev)
		}
	}
	if len(shown) == 0 {
		shown = append(shown, NewEvent(Revealed, ShowSquares).withSquares(squares))
	}
	return append(shown, NewEvent(Noted, YourTurnNow))
}

// hint gives more each time: the idea, then part of the answer, then all of it.
func (e *Exercise) hint(ctx context.Context) []Event {
	in, err := e.Answer(ctx)
	if err != nil {
		return only(Noted, Undecided)
	}
	stages := e.answerHints(in)
	if idea, ok := e.idea(ctx); ok {
		stages = append([]Event{idea}, stages...)
	}
	if e.track.hintsGiven < len(stages) {
		e.track.hintsGiven++
		e.score.Hints++
	}
	return []Event{stages[min(e.track.hintsGiven, len(stages))-1]}
}

func (e *Exercise) idea(ctx context.Context) (Event, bool) {
	hasOwn := e.step.Hint != (lessons.Text{})
	if hasOwn && (e.track.now.moves == 0 || !e.traits.hintIsForFirstMove) {
		return authored(Hinted, e.step.Hint), true
	}
	if e.traits.idea != nil {
		return e.traits.idea(ctx, e.step, &e.track)
	}
	return Event{}, false
}

func (e *Exercise) answerHints(in Input) []Event {
	switch in.Action {
	case Pick:
		file, square := NewEvent(Hinted, HintFile), NewEvent(Hinted, HintSquare)
		file.Square, square.Square = in.Square, in.Square
		return []Event{file, square.withSquares(in.Square.Bitboard())}
	case Choose:
		answer := e.optionEvent(Hinted, HintOption, in.Option)
		if options := e.State().Options; len(options) > 2 {
			for i := range options {
				if i != in.Option && (len(e.step.Options) == 0 || !e.step.Options[i].Right) {
					return []Event{e.optionEvent(Hinted, HintNot, i), answer}
				}
			}
		}
		return []Event{answer}
	case Type:
		return []Event{moveEvent(Hinted, HintWritten, e.track.position(), e.step.Move)}
	}
	return MoveHints(e.track.position(), in.Move)
}

// MoveHints leads up to a move: the piece, unless it is the only one, and then the whole move.
func MoveHints(p *rules.Position, m rules.Move) []Event {
	move := moveEvent(Hinted, HintMove, p, m)
	if p.Side(p.Turn()).Count() == 1 {
		return []Event{move}
	}
	piece := NewEvent(Hinted, HintPiece).withSquares(m.From().Bitboard())
	piece.Piece = move.Piece
	return []Event{piece, move}
}

func (e *Exercise) optionEvent(kind Kind, code Code, index int) Event {
	ev := NewEvent(kind, code)
	state := e.State()
	ev.Before, ev.Option = state.Position, &state.Options[index]
	return ev
}
