package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
)

// Stars are stored under these keys. The list was made by the first release, from a
// pack that has every kind of step and every goal.
func TestStepKeysAreKept(t *testing.T) {
	want, err := os.ReadFile("testdata/step-keys.list")
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for _, lesson := range library.ReadPack(os.DirFS("testdata/format-1")).Lessons {
		for _, step := range progress.Steps(lesson) {
			fmt.Fprintln(&got, lesson.ID, step.Key)
		}
	}
	if got.String() != string(want) {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
}
