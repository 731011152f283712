package lessons_test

import (
	"fmt"
	"strings"
	"testing"

	"ficheall/internal/tomlfile"
	"ficheall/lessons"
)

const stepHead = "format = 1\nid = 'x'\ntitle.en = 'x'\n[[step]]\ntext.en = 'x'\nfen = 'start'\n"

func tree(answers ...string) string {
	return stepHead + "kind = 'tree'\n[[step.answer]]\n" + strings.ReplaceAll(strings.Join(answers, "\n[[step.answer]]\n"), "; ", "\n")
}

const (
	kingsPawn  = "move = 'e4'; right = true; reply = 'e5'"
	queensPawn = "move = 'd4'; right = true; reply = 'e5'"
)

func TestAnAnswerMayNameItsLineInAnyWay(t *testing.T) {
	for _, after := range []string{"e4 e5 Nf3 Nc6", "1. e4 e5 2.Nf3! Nc6", "Nf3 Nc6", "2... Nc6", "g1f3, b8-c6", "Ngf3 Nc6"} {
		lesson := sound(t, tree(kingsPawn, "after = 'e5'; move = 'Ngf3'; right = true; reply = 'b8c6'", "after = '"+after+"'; move = 'Bc4'; right = true"))
		if got := fmt.Sprint(lesson.Steps[0].Answers[2].Line()); got != "[e2e4 e7e5 g1f3 b8c6 f1c4]" {
			t.Errorf("after %q: %s", after, got)
		}
	}
}

func TestASlipInATreeIsOneFaultOnItsOwnLine(t *testing.T) {
	for _, c := range []struct {
		file string
		code tomlfile.Code
		key  string
	}{
		{tree("move = 'e5'; right = true", "after = 'e5'; move = 'd4'"), tomlfile.IllegalMove, "move = 'e5'"},
		{tree("move = 'Nf3 Nc6'; right = true"), tomlfile.BadNotation, "move"},
		{tree("move = 'e4'; right = true; reply = 'd4'"), tomlfile.IllegalMove, "reply"},
		{tree("move = 'e4'; rihgt = true"), tomlfile.UnknownKey, "rihgt"},
		{tree("move = 'e4'"), tomlfile.NoRightMove, "move"},
		{tree(kingsPawn, "after = 'e4 e5'; move = 'Ke2'"), tomlfile.NoRightMove, "move = 'Ke2'"},
		{tree(kingsPawn, "move = 'e2e4'"), tomlfile.AnswerTwice, "move = 'e2e4'"},
		{tree(kingsPawn, "after = 'e4'; move = 'd4'; right = true"), tomlfile.NoSuchLine, "after"},
		{tree(kingsPawn, "move = 'd4'; reply = 'd5'", "after = 'd4 d5'; move = 'c4'; right = true"), tomlfile.NoSuchLine, "after"},
		{tree(kingsPawn, queensPawn, "after = 'e5'; move = 'Nf3'; right = true"), tomlfile.UnclearLine, "after"},
		{tree(queensPawn, "after = 'e5'; move = 'Nf3'; right = true; reply = 'a6'", "after = 'a6'; move = 'Nd2'"), tomlfile.UnclearMove, "move = 'Nd2'"},
		{tree(kingsPawn + "; arrows = ['e4e4']"), tomlfile.BadArrow, "arrows"},
		{stepHead + "kind = 'read'\narrows = ['e4']", tomlfile.BadArrow, "arrows"},
		{stepHead + "kind = 'move'\ngoal = ['best', 'check']", tomlfile.GoalAlone, "goal"},
		{stepHead + "kind = 'play'\ngoal = 'hold-draw'", tomlfile.MissingKey, "[[step]]"},
	} {
		_, faults := lessons.Read("f.toml", []byte(c.file))
		if len(faults) != 1 || faults[0].Code != c.code || !strings.HasPrefix(strings.Split(c.file, "\n")[faults[0].Line-1], c.key) {
			t.Errorf("%s\ngot %v, want %s at %s", c.file, faults, c.code, c.key)
		}
	}
}
