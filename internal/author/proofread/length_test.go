package proofread

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"ficheall/internal/learn/library"
)

// A step has fewer words of Irish than these.
const (
	firstStepWords = 20
	laterStepWords = 30
	// firstUnits are a child's first lessons: the board and the pieces.
	firstUnits = 2
)

// longSteps cannot be cut further without losing what they teach, and cannot be split
// without moving the steps after them. Each is held to the length that it has.
var longSteps = map[string]int{
	"mionchluichi/10": 25, // en passant, in one screen
	"cothrom/11":      39, // three ways to lose, and the exception to all three
	"athshuiomh/14":   71, // the list of every draw
	"curaidh/3":       41, // these three are mostly names and years
	"curaidh/5":       44,
	"curaidh/7":       49,
}

var letterOrFigure = regexp.MustCompile(`[\pL\d]`)

func countWords(text string) (n int) {
	for _, field := range strings.Fields(text) {
		if letterOrFigure.MatchString(field) {
			n++
		}
	}
	return n
}

func TestIrishStepsAreShort(t *testing.T) {
	for _, lesson := range library.New().Lessons() {
		limit := laterStepWords
		if lesson.Unit <= firstUnits {
			limit = firstStepWords
		}
		for i := range lesson.Steps {
			id, words := fmt.Sprintf("%s/%d", lesson.ID, i+1), countWords(lesson.Steps[i].Text.GA)
			switch allowed, isLong := longSteps[id]; {
			case isLong && words != allowed:
				t.Errorf("%s has %d words, and longSteps says %d", id, words, allowed)
			case !isLong && words >= limit:
				t.Errorf("%s has %d words: keep it under %d", id, words, limit)
			}
		}
	}
}
