package sheet

import (
	"slices"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/lessons"
)

// termsIn lists the terms that the steps of a lesson have in bold.
func termsIn(lib *library.Library, p present.Presenter, lesson *lessons.Lesson) (terms []library.Term) {
	for i := range lesson.Steps {
		for _, marked := range lib.MarkedTerms(p.Authored(lesson.Steps[i].Text)) {
			if !slices.ContainsFunc(terms, func(t library.Term) bool { return t.Irish == marked.Irish }) {
				terms = append(terms, marked.Term)
			}
		}
	}
	return terms
}

// meanings ends a handout, since a term on paper cannot be tapped.
func (v voices) meanings(terms []library.Term) block {
	if len(terms) == 0 {
		return nil
	}
	small := setting{width: textWidth, size: 9}
	words := stack(divider(thin), gap(2))
	for _, term := range terms {
		entry := v[0].Entry(term)
		words = stack(words, small.markdown("**"+entry.Irish+"** ("+entry.English+"): "+entry.Definition), gap(0.8))
	}
	return words
}
