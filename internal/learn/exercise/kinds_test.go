package exercise

import (
	"os"
	"slices"
	"testing"

	"ficheall/internal/dev/testenv"
	"ficheall/lessons"
	"ficheall/rules"
)

func TestEveryKindOfStepDeclaresItsTraits(t *testing.T) {
	for _, kind := range testenv.Constants[lessons.Kind](t, "../../../lessons") {
		traits := kinds[kind]
		for name, declared := range map[string]bool{
			"task": traits.newTask != nil, "undo": traits.Undo != 0, "paper form": traits.Paper != 0,
			"answer key": traits.Key != 0, "identity": traits.identity != nil,
		} {
			if !declared {
				t.Errorf("the kind %q has no %s in kinds.go", kind, name)
			}
		}
	}
}

// Other tests take that file to show every kind on paper, in a key and on a screen.
func TestEveryKindOfStepHasASampleThatAsksSomething(t *testing.T) {
	source, err := os.ReadFile("../../../lessons/testdata/every-kind.toml")
	if err != nil {
		t.Fatal(err)
	}
	lesson, _ := lessons.Read("every-kind.toml", source)
	for _, kind := range testenv.Constants[lessons.Kind](t, "../../../lessons") {
		i := slices.IndexFunc(lesson.Steps, func(s lessons.Step) bool { return s.Kind == kind })
		if i < 0 {
			t.Errorf("every-kind.toml has no step of kind %q, or package lessons cannot read it", kind)
			continue
		}
		state, asks := New(&lesson.Steps[i], rules.Notation{}).State(), kind != lessons.Reading
		if state.Solved == asks || (state.Expects != Nothing) != asks {
			t.Errorf("a step of kind %q starts with Solved %v, expecting %q", kind, state.Solved, state.Expects)
		}
	}
}

func TestAKindWithoutTraitsIsNotTakenForReading(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("an exercise was made")
		}
	}()
	New(&lessons.Step{Kind: "forgotten"}, rules.Notation{})
}

func TestEveryGoalHasItsTest(t *testing.T) {
	// Any legal move meets the first two, the next two are weighed, and the others are asked by their own kinds of step.
	untested := []lessons.Goal{lessons.AnyMove, lessons.Escape, lessons.LoseNothing, lessons.WinMaterial, lessons.Checkmate, lessons.Status}
	untested = append(untested, lessons.Best, lessons.HoldDraw, lessons.StarRace) // each has a task of its own
	for _, goal := range testenv.Constants[lessons.Goal](t, "../../../lessons") {
		if goalTests[goal] == nil && squareTests[goal] == nil && !slices.Contains(untested, goal) {
			t.Errorf("the goal %q is in neither goalTests nor squareTests", goal)
		}
	}
}
