package progress

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"ficheall/lessons"
)

// Wording tells apart quizzes that differ only in their words. It has a fingerprint of
// each such quiz in the lesson, in order, with spaces between and a mark on the one that
// is meant. It is "" for any other step. It is stored, so its form never changes.
type Wording string

const (
	meant = "*"
	// A fingerprint has a part for the question and for the right answer, in each language.
	partSeparator = "."
	partBytes     = 3
)

func fingerprint(quiz *lessons.Step) string {
	var answer lessons.Text
	for _, option := range quiz.Options {
		if option.Right {
			answer = option.Text
		}
	}
	parts := []string{quiz.Text.GA, quiz.Text.EN, answer.GA, answer.EN}
	for i, text := range parts {
		if text != "" {
			sum := sha256.Sum256([]byte(text))
			parts[i] = hex.EncodeToString(sum[:partBytes])
		}
	}
	return strings.Join(parts, partSeparator)
}

func newWording(fingerprints []string, own int) Wording {
	marked := slices.Clone(fingerprints)
	marked[own] = meant + marked[own]
	return Wording(strings.Join(marked, " "))
}

// among returns which of the quizzes that now ask alike is the one that was meant, or -1.
func (w Wording) among(now []string) int {
	then := strings.Fields(string(w))
	own := slices.IndexFunc(then, func(quiz string) bool { return strings.HasPrefix(quiz, meant) })
	if own < 0 {
		return -1
	}
	then[own] = strings.TrimPrefix(then[own], meant)
	if len(now) == len(then) && (now[own] == then[own] || isRewording(now[own], then, own)) {
		return own
	}
	return slices.Index(now, then[own])
}

// isRewording is true of a new fingerprint that keeps some part of the one that was in its place.
func isRewording(fresh string, then []string, own int) bool {
	if slices.Contains(then, fresh) {
		return false
	}
	was := strings.Split(then[own], partSeparator)
	return slices.ContainsFunc(strings.Split(fresh, partSeparator), func(part string) bool { return part != "" && slices.Contains(was, part) })
}
