package proofread

import (
	"regexp"
	"strings"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/lessons"
)

const (
	// Nothing that a step of the firstLessons says has more than firstWords, in either language.
	firstLessons = 10
	firstWords   = 25
	// laterWords is the most Irish in the text of any step.
	laterWords = 29
)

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
		for i := range lesson.Steps {
			if words := countWords(lesson.Steps[i].Text.GA); words > laterWords {
				t.Errorf("%s/%d has %d words: keep it to %d", lesson.ID, i+1, words, laterWords)
			}
		}
	}
}

func TestTheFirstLessonsAreShorter(t *testing.T) {
	for _, lesson := range library.New().Lessons()[:firstLessons] {
		for i := range lesson.Steps {
			step := &lesson.Steps[i]
			texts := []lessons.Text{step.Text, step.Hint, step.Done}
			for _, option := range step.Options {
				texts = append(texts, option.Text, option.Why)
			}
			for _, text := range texts {
				if words := max(countWords(text.GA), countWords(text.EN)); words > firstWords {
					t.Errorf("%s/%d has %d words: keep it to %d: %s", lesson.ID, i+1, words, firstWords, text.EN)
				}
			}
		}
	}
}
