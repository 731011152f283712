package main

import (
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"ficheall/internal/author/check"
	"ficheall/internal/dev/testenv"
	"ficheall/internal/learn/library"
	"ficheall/lessons"
)

var stepExample = regexp.MustCompile("(?s)```toml\n(\\[\\[step\\]\\].*?)```")

// examplesOn makes a lesson of a page's examples of steps, and holds it to what check asks.
func examplesOn(t *testing.T, page string) []lessons.Step {
	t.Helper()
	file := "format = 1\nid = \"samplai\"\ntitle.en = \"Examples\"\n"
	for _, example := range stepExample.FindAllStringSubmatch(readPage(t, top+"/docs/users/"+page), -1) {
		file += example[1]
	}
	pack := library.ReadPack(fstest.MapFS{"examples.toml": {Data: []byte(file)}})
	if faults := check.Prove(t.Context(), pack); len(faults) > 0 {
		t.Fatalf("%s: %v", page, faults)
	}
	for _, warning := range check.Warnings(t.Context(), pack.Lessons) {
		t.Errorf("%s: %s %v", page, warning.Doubt, warning.Move)
	}
	return pack.Lessons[0].Steps
}

func TestTheDocsHaveASoundExampleOfEveryKindOfStep(t *testing.T) {
	examplesOn(t, "packs.md")
	steps := examplesOn(t, "steps.md")
	for _, kind := range testenv.Constants[lessons.Kind](t, "../../lessons") {
		if !slices.ContainsFunc(steps, func(step lessons.Step) bool { return step.Kind == kind }) {
			t.Errorf("steps.md has no example of the kind %q", kind)
		}
	}
}
