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

// Answers to a question about a draw.
const (
	LabelAgree  Label = "agree"
	LabelPlayOn Label = "play-on"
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
type choiceTask struct {
	rounds []round
	// shown is the move that the questions are about, if any.
	shown rules.Move
}

func newChoiceTask(step *lessons.Step) task {
	if hasGoal(step, lessons.Status) {
		return choiceTask{rounds: []round{statusRound(step.Game().Position())}}
	}
	var asked round
	for _, option := range step.Options {
		c := choice{Option: Option{Text: option.Text}, right: option.Right}
		if option.Why != (lessons.Text{}) {
			c.why = []Event{authored(Noted, option.Why)}
		}
		asked.choices = append(asked.choices, c)
	}
	return choiceTask{rounds: []round{asked}}
}

func statusRound(p *rules.Position) round {
	truth, why := LabelStalemate, NewEvent(Noted, ItIsStalemate)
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

func (t choiceTask) current(at *track) round { return t.rounds[min(len(at.earlier), len(t.rounds)-1)] }

func (t choiceTask) show(at *track, s *State) {
	asked := t.current(at)
	s.Expects, s.Question, s.Shown = AnOption, asked.question, t.shown
	for _, c := range asked.choices {
		s.Options = append(s.Options, c.Option)
	}
}

func (t choiceTask) next(_ context.Context, at *track) (Input, error) {
	if i := slices.IndexFunc(t.current(at).choices, func(c choice) bool { return c.right }); i >= 0 {
		return Chose(i), nil
	}
	return Input{}, ErrUnsolvable
}

func (t choiceTask) answer(_ context.Context, at *track, in Input) []Event {
	choices := t.current(at).choices
	if in.Action != Choose || in.Option < 0 || in.Option >= len(choices) {
		return only(Noted, WantOption)
	}
	chosen := choices[in.Option]
	why := slices.Clone(chosen.why)
	if !chosen.right {
		why[0].Kind = Wrong
		return why
	}
	at.advance()
	if len(at.earlier) < len(t.rounds) {
		return only(Right, ButWhy)
	}
	return at.finish(append(only(Solved, WellDone), why...)...)
}
