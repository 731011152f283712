package pages

import (
	"html/template"
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
)

// talk is all the remarks on one answer, in the colour and with the icon of the weightiest.
type talk struct {
	Class, Icon string
	Remarks     []remarkView
	// IsSolution is set if they tell one, which may run to many moves.
	IsSolution bool
}

type remarkView struct {
	HTML template.HTML
	// Aside is set for the telling of a move that can be seen on the board.
	Aside bool
	// Spoken is what a screen reader says, if that is not the same.
	Spoken string
}

// tones are in order of weight.
var tones = []struct {
	kind        exercise.Kind
	class, icon string
}{
	{exercise.Solved, "good", "tick"}, {exercise.Lost, "bad", "cross"}, {exercise.Illegal, "bad", "stop"}, {exercise.Wrong, "bad", "cross"},
	{exercise.Warned, "warn", "warning"}, {exercise.Hinted, "warn", "hint"}, {exercise.Revealed, "warn", "eye"}, {exercise.Right, "good", "tick"},
}

func talkOf(remarks []present.Remark) talk {
	t := talk{Icon: "info"}
	for _, tone := range tones {
		if slices.ContainsFunc(remarks, func(r present.Remark) bool { return r.Tone == tone.kind }) {
			t.Class, t.Icon = tone.class, tone.icon
			t.IsSolution = tone.kind == exercise.Revealed
			break
		}
	}
	for _, remark := range remarks {
		view := remarkView{Aside: remark.Tone == exercise.Played || remark.Tone == exercise.Replied, Spoken: remark.Spoken}
		if remark.Markdown {
			view.HTML = paragraphs(remark.Text)
		} else {
			view.HTML = sentence(remark.Text)
		}
		t.Remarks = append(t.Remarks, view)
	}
	return t
}
