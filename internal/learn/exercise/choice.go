package exercise

import (
	"context"
	"slices"

	"ficheall/lessons"
	"ficheall/rules"
)

// Label is a standard answer. Each has a message of the same name.
type Label string

// Answers about the state of a game, and about whether a move is legal.
const (
	LabelCheck     Label = "check"
	LabelCheckmate Label = "checkmate"
	LabelStalemate Label = "stalemate"
	LabelNeither   Label = "neither"
	LabelYes       Label = "yes"
	LabelNo        Label = "no"
)

// choice is an option with what is said when it is chosen.
type choice struct {
	Option
	right bool
	why   []Event
}

// round is one question.
type round struct {
	question Question
	choices  []choice
}

// choiceTask is one or more questions in a row.
type choiceTask []round

func newChoiceTask(e *Exercise) choiceTask {
	if e.hasGoal(lessons.Status) {
		return choiceTask{statusRound(e.position())}
	}
	var asked round
	for _, option := range e.step.Options {
		c := choice{Option: Option{Text: option.Text}, right: option.Right}
		if option.Why != (lessons.Text{}) {
			c.why = []Event{authored(Noted, option.Why)}
		}
		asked.choices = append(asked.choices, c)
	}
	return choiceTask{asked}
}

func statusRound(p *rules.Position) round {
	truth, why := LabelStalemate, event(Noted, ItIsStalemate)
	moves := p.Moves()
	switch {
	case p.IsCheckmate():
		truth, why.Code = LabelCheckmate, ItIsCheckmate
	case p.InCheck():
		truth, why = LabelCheck, moveEvent(Noted, ItIsCheck, p, moves[0])
	case len(moves) > 0:
		truth, why = LabelNeither, moveEvent(Noted, ItIsNeither, p, moves[0])
	}
	why.Other = on(p, p.King(p.Turn()))
	asked := round{question: WhichStatus}
	for _, label := range []Label{LabelCheck, LabelCheckmate, LabelStalemate, LabelNeither} {
		asked.choices = append(asked.choices, choice{Option{Label: label}, label == truth, []Event{why}})
	}
	return asked
}

func (t choiceTask) current(e *Exercise) round { return t[min(len(e.earlier), len(t)-1)] }

func (t choiceTask) show(e *Exercise, s *State) {
	asked := t.current(e)
	s.Expects, s.Question, s.Shown = AnOption, asked.question, e.step.Move
	for _, c := range asked.choices {
		s.Options = append(s.Options, c.Option)
	}
}

func (t choiceTask) next(_ context.Context, e *Exercise) (Input, error) {
	if i := slices.IndexFunc(t.current(e).choices, func(c choice) bool { return c.right }); i >= 0 {
		return Chose(i), nil
	}
	return Input{}, ErrUnsolvable
}

func (t choiceTask) answer(_ context.Context, e *Exercise, in Input) []Event {
	choices := t.current(e).choices
	if in.Action != Choose || in.Option < 0 || in.Option >= len(choices) {
		return only(Noted, WantOption)
	}
	chosen := choices[in.Option]
	why := slices.Clone(chosen.why)
	if !chosen.right {
		why[0].Kind = Wrong
		return why
	}
	e.advance()
	if len(e.earlier) < len(t) {
		return only(Right, ButWhy)
	}
	return e.finish(append(only(Solved, WellDone), why...)...)
}
