package classroom

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
	"ficheall/rules"
)

// constants finds the values of a type's string constants in a package's source.
func constants(t *testing.T, folder, typeName string) (values []string) {
	declared := regexp.MustCompile(`\b` + typeName + ` += "([\w-]+)"`)
	for _, file := range must(filepath.Glob(filepath.Join(folder, "*.go"))) {
		for _, match := range declared.FindAllSubmatch(must(os.ReadFile(file)), -1) {
			values = append(values, string(match[1]))
		}
	}
	if len(values) < 30 {
		t.Fatalf("found only %d of %s", len(values), typeName)
	}
	return values
}

func TestEveryFaultWithALessonHasPlainWords(t *testing.T) {
	var faults []progress.Fault
	for _, reason := range constants(t, "../../../rules", "Reason") {
		faults = append(faults, progress.Fault{Reason: rules.Reason(reason)})
	}
	for _, code := range constants(t, "../../learn/exercise", "Code") {
		faults = append(faults, progress.Fault{Code: exercise.Code(code)})
	}
	for _, f := range faults {
		for f.Piece = rules.Pawn; f.Piece <= rules.King; f.Piece++ {
			if gap := gapOf(f); f.Lesson() != "" && english.Source(gap.id) == "" {
				t.Errorf("%+v has no message %q", f, gap.id)
			}
		}
	}
}
