package pages

import (
	"fmt"
	"html"
	"html/template"
	"regexp"
	"slices"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// termView is an entry of the glossary, and the language that its definition is in.
type termView struct {
	present.Entry
	In locales.Language
}

func termViewOf(p present.Presenter, term library.Term) termView {
	return termView{p.Entry(term), writtenIn(p, term.Definition)}
}

var (
	strongText = regexp.MustCompile(`(?s)<strong>.*?</strong>`)
	anyTag     = regexp.MustCompile(`<[^>]*>`)
)

// offerTerms makes the marked terms of a stage open their meanings.
func (s *stage) offerTerms(p present.Presenter, terms []library.MarkedTerm) {
	for _, marked := range terms {
		s.Meanings = append(s.Meanings, termViewOf(p, marked.Term))
	}
	s.Text = withTappableTerms(s.Text, terms)
	for i := range s.Talk.Remarks {
		s.Talk.Remarks[i].HTML = withTappableTerms(s.Talk.Remarks[i].HTML, terms)
	}
}

// withTappableTerms uses no button element, since one cannot break over two lines.
func withTappableTerms(text template.HTML, terms []library.MarkedTerm) template.HTML {
	return template.HTML(strongText.ReplaceAllStringFunc(string(text), func(strong string) string {
		written := textfile.OneLine(html.UnescapeString(anyTag.ReplaceAllString(strong, "")))
		i := slices.IndexFunc(terms, func(m library.MarkedTerm) bool { return m.Written == written })
		if i < 0 {
			return strong
		}
		return fmt.Sprintf(`<span class="marked-term" role="button" tabindex="0" aria-expanded="false" aria-controls="meaning-%d">%s</span>`, i, strong)
	}))
}
