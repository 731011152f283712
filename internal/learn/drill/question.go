package drill

import (
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// question is a step whose words are still messages.
type question struct {
	lessons.Step
	text, hint locales.ID
	// args are for all of its messages.
	args locales.Args
	// options are those of a multiple choice. Whichever is chosen, why is said.
	options []locales.ID
	right   int
	why     locales.ID
	// isNeutral is set if the learner only looks at the board, and plays neither side.
	isNeutral bool
}

// ask begins a question, on a board that is seen from the side to move.
func ask(kind lessons.Kind, p *rules.Position, text, hint locales.ID, goals ...lessons.Goal) *question {
	step := lessons.Step{Kind: kind, Position: p, View: p.Turn(), Goals: goals, Piece: rules.NoSquare, Target: rules.NoSquare}
	return &question{Step: step, text: text, hint: hint}
}

// about lets the messages speak of the piece on a square.
func (q *question) about(s rules.Square) *question {
	q.args.Piece = locales.Placed{Piece: q.Game().Position().At(s), Square: s}
	return q
}

// aimedAt makes a piece the target of the goals.
func (q *question) aimedAt(s rules.Square) *question {
	q.Target = s
	return q.about(s)
}

func (q *question) worded(words Words) *lessons.Step {
	irish, english := words.Catalogue(locales.Irish), words.Catalogue(locales.English)
	say := func(id locales.ID) lessons.Text {
		return lessons.Text{GA: irish.Say(id, q.args), EN: english.Say(id, q.args)}
	}
	step := q.Step
	step.Text, step.Hint = say(q.text), say(q.hint)
	if step.View == rules.Black && !q.isNeutral {
		first := say("drill.you-are-black")
		step.Text = lessons.Text{GA: first.GA + " " + step.Text.GA, EN: first.EN + " " + step.Text.EN}
	}
	for i, option := range q.options {
		step.Options = append(step.Options, lessons.Option{Text: say(option), Why: say(q.why), Right: i == q.right})
	}
	return &step
}
