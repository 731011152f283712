package present

import (
	"slices"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/locales"
)

// mostMeanings keeps the answer short for a word that many phrases hold.
const mostMeanings = 3

// FindTerms fills in a screen's Terms.
func (s *Screen) FindTerms(lib *library.Library) {
	texts := []string{s.Text}
	for _, remark := range s.Remarks {
		if remark.Markdown {
			texts = append(texts, remark.Text)
		}
	}
	s.Terms = lib.MarkedTerms(texts...)
}

// wordAskedAbout returns what follows the command [Meaning], or else "".
func (p Presenter) wordAskedAbout(typed string) string {
	words := strings.Fields(typed)
	// The longest way of asking comes first, since "cad is" begins "cad is brí le".
	for count := len(words); count > 0; count-- {
		if slices.Contains(p.Words(Meaning.words()), plainAnswer(strings.Join(words[:count], " "))) {
			return strings.Trim(strings.Join(words[count:], " "), ` ?"`)
		}
	}
	return ""
}

// MeaningAsked answers the command [Meaning]. Typed with no word, it asks about the terms on the screen.
func (p Presenter) MeaningAsked(lib *library.Library, screen *Screen, typed string) Remark {
	word := p.wordAskedAbout(typed)
	terms := lib.LookUp(word)
	terms = terms[:min(len(terms), mostMeanings)]
	if word == "" {
		for _, marked := range screen.Terms {
			terms = append(terms, marked.Term)
		}
	}
	switch {
	case len(terms) > 0:
		return p.MeaningOf(terms...)
	case word != "":
		return Remark{Tone: exercise.Noted, Text: p.NoEntry(word, lib.NearestTerm(word))}
	}
	return Remark{Tone: exercise.Noted, Text: p.Say("glossary.which", locales.Args{Name: p.Word(Meaning)})}
}

// MeaningOf tells what some terms mean, each once.
func (p Presenter) MeaningOf(terms ...library.Term) Remark {
	var paragraphs []string
	for _, term := range terms {
		entry := p.Entry(term)
		paragraph := "**" + entry.Irish + "** = " + entry.English + "\n\n" + entry.Definition
		if !slices.Contains(paragraphs, paragraph) {
			paragraphs = append(paragraphs, paragraph)
		}
	}
	return Remark{Tone: exercise.Noted, Text: strings.Join(paragraphs, "\n\n"), Markdown: true}
}
