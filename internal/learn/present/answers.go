package present

import (
	"context"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// Answers is the answer key of an exercise that has not been started: every right
// first answer, and for a longer exercise one whole solution.
func (p Presenter) Answers(ctx context.Context, e *exercise.Exercise) string {
	return p.AnswersFrom(ctx, e, func() []exercise.Input { return e.RightAnswers(ctx) })
}

// AnswersFrom is Answers for a caller that needs the right answers more than once, since they cost a search for each move.
func (p Presenter) AnswersFrom(ctx context.Context, e *exercise.Exercise, rightAnswers func() []exercise.Input) string {
	p.Letters = e.Letters()
	state := e.State()
	inputs, events, err := e.Solution(ctx)
	if err != nil {
		return p.Text("ask.key.none")
	}
	var line []rules.Move
	var reasons []string
	for i := range events {
		if ev := &events[i]; standsOnBoard(ev) {
			line = append(line, ev.Line[0])
		} else if ev.Code == exercise.Explained {
			reasons = append(reasons, p.Reason(ev.Before, ev.Verdict))
		}
	}
	switch e.Traits().Key {
	case exercise.ShortestRoute, exercise.AnyWin:
		return p.Say("ask.key.way", locales.Args{Count: len(inputs), Move: p.Moves(state.Position, line)})
	case exercise.Placements:
		return p.placements(e.Step())
	}
	var right []string
	for _, in := range rightAnswers() {
		right = append(right, p.answerText(&state, in))
	}
	if len(right) == 0 {
		return p.Text("ask.key.none")
	}
	key := strings.Join(right, ", ")
	if len(line) > 1 {
		return p.Say("ask.key.with-line", locales.Args{List: key, Move: p.Moves(state.Position, line)})
	}
	if len(reasons) > 0 {
		return key + ". " + strings.Join(reasons, " ")
	}
	return key
}

func (p Presenter) answerText(state *exercise.State, in exercise.Input) string {
	switch in.Action {
	case exercise.Move:
		return state.Position.SAN(in.Move, p.Letters)
	case exercise.Pick:
		return in.Square.String()
	case exercise.Choose:
		option := p.options(state)[in.Option]
		return option.Key + ") " + option.Text
	}
	return in.Text
}

func (p Presenter) placements(step *lessons.Step) string {
	pieces := make([]string, len(step.Place))
	for i, placement := range step.Place {
		pieces[i] = p.Say("list.piece", locales.Args{Piece: locales.Placed(placement)})
	}
	return p.List(pieces)
}
