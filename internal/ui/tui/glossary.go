package tui

import (
	"slices"
	"strings"

	"ficheall/internal/learn/library"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

func (m *model) openGlossary() {
	var u *menu
	var sought string
	orderedIn, all := m.Language(), m.terms()
	found := all
	u = m.newMenu(func() listing {
		if orderedIn != m.Language() {
			orderedIn, all = m.Language(), m.terms()
			// The language is switched to read the same entry again.
			if u.at < len(found) {
				chosen := found[u.at].Irish
				found = m.search(all, sought)
				u.at = slices.IndexFunc(found, func(t library.Term) bool { return t.Irish == chosen })
			}
		}
		if word := textfile.OneLine(u.typed.text); word != sought {
			sought, found = word, m.search(all, word)
		}
		l := listing{title: m.Text("glossary.title"), search: m.Text("screen.search"), asideShare: 55}
		for _, term := range found {
			e := m.Entry(term)
			if m.Language() == locales.English {
				e.Irish = e.English + " = " + e.Irish
			}
			l.entries = append(l.entries, entry{label: e.Irish})
		}
		l.aside = func(width int) []string {
			if len(found) == 0 {
				return m.plain(m.NoEntry(sought, m.Library.NearestTerm(sought)), width)
			}
			e := m.Entry(found[u.at])
			return slices.Concat(
				painted(bold, m.plain(e.Irish+" = "+e.English, width)), m.plain(e.Grammar, width), []string{""}, m.markdown(e.Definition, width),
			)
		}
		return l
	})
	m.push(u)
}

// terms is the glossary in the order of the words that lead its lines.
func (m *model) terms() []library.Term {
	terms := m.Library.Glossary()
	if m.Language() == locales.English {
		slices.SortStableFunc(terms, func(a, b library.Term) int {
			return strings.Compare(textfile.Fold(a.English), textfile.Fold(b.English))
		})
	}
	return terms
}

// search puts the terms that a word names first, then those that it begins, then those that hold it.
func (m *model) search(all []library.Term, word string) []library.Term {
	if word == "" {
		return all
	}
	found := slices.Clone(m.Library.LookUp(word))
	word = textfile.Fold(word)
	for _, matches := range []func(string, string) bool{strings.HasPrefix, strings.Contains} {
		for _, term := range all {
			listed := slices.ContainsFunc(found, func(t library.Term) bool { return t.Irish == term.Irish })
			if !listed && (matches(textfile.Fold(term.Irish), word) || matches(textfile.Fold(term.English), word)) {
				found = append(found, term)
			}
		}
	}
	return found
}
