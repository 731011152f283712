package library

import (
	"regexp"
	"slices"
	"strings"

	"ficheall/internal/textfile"
)

// MarkedTerm is a term of the glossary that a text has in bold.
type MarkedTerm struct {
	Term
	// Written is the form that it has there, such as "gcaiseal".
	Written string
}

// mostMarked bounds the searches that one text can cause.
const mostMarked = 12

var inBold = regexp.MustCompile(`\*\*([^*]{1,60})\*\*`)

// MarkedTerms finds the terms that some Markdown has in bold, each once. Other words in bold are only stressed.
func (l *Library) MarkedTerms(texts ...string) (marked []MarkedTerm) {
	for _, bold := range inBold.FindAllStringSubmatch(strings.Join(texts, "\n"), mostMarked) {
		written := textfile.OneLine(bold[1])
		terms := l.termsNamed(written)
		isListed := slices.ContainsFunc(marked, func(m MarkedTerm) bool { return m.Written == written })
		if len(terms) > 0 && !isListed {
			marked = append(marked, MarkedTerm{terms[0], written})
		}
	}
	return marked
}

func (l *Library) termsNamed(written string) []Term {
	terms, known := l.boldWords.Load(written)
	if !known {
		terms, _ = l.search(written)
		l.boldWords.Store(written, terms)
	}
	return terms.([]Term)
}
