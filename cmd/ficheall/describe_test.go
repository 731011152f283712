package main

import (
	"strings"
	"testing"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/ui/cli"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// typedSolution is a step's answers as a learner would type them.
func typedSolution(t *testing.T, p present.Presenter, step *lessons.Step) (lines []string) {
	t.Helper()
	e := exercise.New(step, p.Notation())
	inputs, _, err := e.Solution(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, in := range inputs {
		switch in.Action {
		case exercise.Move:
			lines = append(lines, in.Move.From().String()+" "+in.Move.To().String()+e.Letters().Of(in.Move.Promotion()))
		case exercise.Pick:
			lines = append(lines, in.Square.String())
		case exercise.Choose:
			lines = append(lines, p.Screen(new(e.State()), nil).Options[in.Option].Key)
		default:
			lines = append(lines, in.Text)
		}
		e.Do(t.Context(), in)
	}
	return lines
}

func TestEveryLessonCanBeFinishedInWordsByTypingTwoSquares(t *testing.T) {
	irish := present.Presenter{Catalogue: locales.For(locales.Irish), Letters: rules.IrishLetters}
	for _, lesson := range library.New().Lessons() {
		t.Run(lesson.ID, func(t *testing.T) {
			t.Parallel()
			var typed []string
			for i := range lesson.Steps {
				typed = append(append(typed, typedSolution(t, irish, &lesson.Steps[i])...), "")
			}
			var out strings.Builder
			args := []string{"ceacht", lesson.ID, "--describe", "--lang", "ga", "--data", t.TempDir()}
			status := cli.Main(args, strings.NewReader(strings.Join(typed, "\n")), &out, &out, stores)
			if status != 0 || strings.ContainsAny(out.String(), "✗│♔") || strings.Contains(out.String(), "!(") {
				t.Errorf("exit status %d\n%s", status, out.String())
			}
		})
	}
}
