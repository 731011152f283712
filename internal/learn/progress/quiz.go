package progress

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/textfile"
	"ficheall/lessons"
)

// Wording finds a quiz again, since what a quiz asks is in its words. It is "" for any
// other step. It is stored, so its form never changes.
type Wording string

// quiz holds fingerprints of a step that has options of its own.
type quiz struct {
	// board stands for all that the step asks apart from its words and options, and whole
	// for its question and right answer together.
	board, whole string
	// questions and answers have one fingerprint for each language that the quiz is in.
	questions, answers []string
	// keywords are the longer words of the question.
	keywords []string
	// neighbours are the wholes of the lesson's other quizzes with that board.
	neighbours []string
}

const (
	fingerprintBytes = 3
	shortestKeyword  = 4
	quizFields       = 6
)

func fingerprint(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:fingerprintBytes])
}

func fingerprints(texts ...string) (all []string) {
	for _, text := range texts {
		if text != "" {
			all = append(all, fingerprint(text))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func quizOf(step lessons.Step) *quiz {
	var answer lessons.Text
	for _, option := range step.Options {
		if option.Right {
			answer = option.Text
		}
	}
	step.Options = nil
	words := strings.FieldsFunc(textfile.Fold(step.Text.GA+" "+step.Text.EN), func(r rune) bool { return !unicode.IsLetter(r) })
	words = slices.DeleteFunc(words, func(word string) bool { return utf8.RuneCountInString(word) < shortestKeyword })
	return &quiz{
		board:     fingerprint(exercise.Identity(&step)),
		whole:     fingerprint(strings.Join([]string{step.Text.GA, step.Text.EN, answer.GA, answer.EN}, "\x00")),
		questions: fingerprints(step.Text.GA, step.Text.EN), answers: fingerprints(answer.GA, answer.EN), keywords: fingerprints(words...),
	}
}

func (q *quiz) wording() Wording {
	fields := []string{q.board, q.whole}
	for _, list := range [][]string{q.questions, q.answers, q.keywords, q.neighbours} {
		fields = append(fields, strings.Join(list, " "))
	}
	return Wording(strings.Join(fields, "/"))
}

// quiz is empty if the wording is damaged.
func (w Wording) quiz() *quiz {
	f := strings.Split(string(w), "/")
	if len(f) != quizFields {
		return &quiz{}
	}
	return &quiz{f[0], f[1], strings.Fields(f[2]), strings.Fields(f[3]), strings.Fields(f[4]), strings.Fields(f[5])}
}

func (q *quiz) isSameAs(old *quiz) bool { return q.board == old.board && q.whole == old.whole }

// isRewordingOf is true of a quiz that was not there before, and either asks the old
// question, or has the old answer to a question with most of the same keywords.
func (q *quiz) isRewordingOf(old *quiz) bool {
	if q.board != old.board || slices.Contains(old.neighbours, q.whole) {
		return false
	}
	fewest := min(len(q.keywords), len(old.keywords))
	isAlike := fewest == 0 || 2*countShared(q.keywords, old.keywords) > fewest
	return countShared(q.questions, old.questions) > 0 || isAlike && countShared(q.answers, old.answers) > 0
}

func countShared(a, b []string) (count int) {
	for _, one := range a {
		if slices.Contains(b, one) {
			count++
		}
	}
	return count
}
