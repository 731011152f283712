package progress

import (
	"context"
	"slices"
	"time"

	"ficheall/internal/deadline"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/skill"
	"ficheall/rules"
)

// Input is one thing that the learner did, and what came of it.
type Input struct {
	exercise.Input
	At    time.Time
	Order Order
	// Letters is the set in which typed text was read.
	Letters rules.Letters
	// Outcome and Fault are those of the most telling event.
	Outcome exercise.Kind
	skill.Fault
}

func isSlip(outcome exercise.Kind) bool {
	return outcome == exercise.Illegal || outcome == exercise.Wrong || outcome == exercise.Lost
}

// IsSlip reports whether the input was an illegal move or a wrong answer.
func (in *Input) IsSlip() bool { return isSlip(in.Outcome) }

// Judged sums up the events that an input gave.
func Judged(in exercise.Input, letters rules.Letters, events []exercise.Event, at time.Time) Input {
	if events[0].Repeated {
		return Input{Input: in, At: at, Letters: letters, Outcome: exercise.Noted, Fault: skill.Fault{Code: exercise.AlreadyDone}}
	}
	telling := slices.IndexFunc(events, func(ev exercise.Event) bool { return isSlip(ev.Kind) })
	if telling < 0 {
		telling = max(slices.IndexFunc(events, func(ev exercise.Event) bool { return ev.Kind == exercise.Solved }), 0)
	}
	ev := &events[telling]
	fault := skill.Fault{Reason: ev.Verdict.Reason, Code: ev.Code, Piece: ev.Verdict.Piece.Kind()}
	if ev.Before != nil && len(ev.Line) > 0 {
		fault.Piece = ev.Before.At(ev.Line[0].From()).Kind()
	}
	if ev.Judgement != nil {
		fault = skill.FaultOf(ev.Judgement)
	}
	return Input{Input: in, At: at, Letters: letters, Outcome: ev.Kind, Fault: fault}
}

// Note brings an attempt up to date after an input.
func (a *Attempt) Note(score exercise.Score, at time.Time) {
	if a.Started.IsZero() {
		a.Started = at
	}
	a.Updated = at
	if !a.Solved() {
		a.Day = DayOf(at)
	}
	a.Mistakes, a.Hints, a.Revealed, a.Stars = score.Mistakes, score.Hints, score.Revealed, max(a.Stars, score.Stars)
}

// Replay gives a fresh exercise the inputs of an attempt. It reports false if
// one of them now turns out otherwise, as it may in another release or with other
// letters; the exercise is then of no use.
func Replay(ctx context.Context, e *exercise.Exercise, inputs []Input) bool {
	for _, was := range inputs {
		// A search that ran out of time changed nothing, and a refused move likewise
		// unless it answered a question.
		if was.Code == exercise.Undecided || was.Outcome == exercise.Illegal && was.Letters != e.Letters() {
			continue
		}
		events := e.Do(ctx, was.Input)
		// An older record may hold a repeat as a mistake. Either way it changed nothing.
		if events[0].Repeated {
			continue
		}
		now := Judged(was.Input, was.Letters, events, was.At)
		if now.Outcome != was.Outcome || now.Piece != was.Piece {
			return false
		}
	}
	return deadline.Err(ctx) == nil
}
