package sheet

import (
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/lessons"
	"ficheall/locales"
)

// goesOn reports whether a step's own answers go beyond the first move, which is all that paper can ask.
func goesOn(step *lessons.Step) bool { return len(exercise.MainLine(step, nil)) > 2 }

// comments gives a teacher what the author says of each first move, as Markdown.
func comments(p present.Presenter, e *exercise.Exercise) string {
	var paragraphs []string
	for _, answer := range e.Step().Answers {
		if len(answer.After) > 0 || answer.Why == (lessons.Text{}) {
			continue
		}
		args := locales.Args{Move: e.State().Position.SAN(answer.Move, p.Letters), Cause: p.Authored(answer.Why)}
		if answer.Right {
			paragraphs = append(paragraphs, p.Say("sheet.key.right-move", args))
		} else {
			paragraphs = append(paragraphs, p.Say("sheet.key.wrong-move", args))
		}
	}
	return strings.Join(append(paragraphs, p.Text("sheet.key.unlisted")), "\n\n")
}
