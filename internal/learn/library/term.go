package library

import (
	"slices"
	"strings"

	"ficheall/internal/alphabet"
	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
	"ficheall/lessons"
)

// Gender is an Irish noun's gender, or "" for a term that is no noun.
type Gender string

// The genders.
const (
	Masculine Gender = "m"
	Feminine  Gender = "f"
)

// Term is an entry in the glossary.
type Term struct {
	Irish, English   string
	Gender           Gender
	Genitive, Plural string
	// Also holds other words for it, in either language, which are found but not shown.
	Also       []string
	Definition lessons.Text
}

func readTerm(t *tomlfile.Table) Term {
	t.Require("ga", "en", "definition")
	term := Term{
		Irish: readName(t, "ga"), English: readName(t, "en"), Gender: tomlfile.Choice(t, "gender", Masculine, Feminine),
		Genitive: t.String("genitive"), Plural: t.String("plural"),
	}
	term.Definition.GA, term.Definition.EN = t.Text("definition")
	for _, item := range t.List("also") {
		term.Also = append(term.Also, item.Text)
	}
	return term
}

func readName(t *tomlfile.Table, key string) string {
	text := textfile.OneLine(t.String(key))
	if text == "" && t.Has(key) {
		t.Report(key, tomlfile.Fault{Code: tomlfile.WantText})
	}
	return text
}

// Glossary returns the terms in the order of an Irish dictionary. The caller may change the slice.
func (l *Library) Glossary() []Term { return slices.Clone(l.glossary()) }

func (l *Library) sortedTerms() []Term {
	terms := l.Terms()
	alphabet.Sort(terms, func(t Term) string { return t.Irish })
	return terms
}

// LookUp finds a word of either language, whatever its case, fadas and mutation.
// Terms that it names come before those that it is a form of. Failing both, it
// finds the phrases that hold it.
func (l *Library) LookUp(word string) []Term {
	found, phrases := l.search(word)
	if len(found) > 0 {
		return found
	}
	return phrases
}

// search returns the terms that a word names or is a form of, and the phrases that hold it.
func (l *Library) search(word string) (found, phrases []Term) {
	typed := readings(word)
	isTyped := func(name string) bool { return slices.Contains(typed, bare(name)) }
	holdsTyped := func(name string) bool {
		return slices.ContainsFunc(strings.Fields(bare(name)), func(w string) bool {
			return !slices.Contains(smallWords, w) && slices.ContainsFunc(readings(w), isTyped)
		})
	}
	var exact, named, inflected []Term
	for _, term := range l.Glossary() {
		switch names := []string{term.Irish, term.English}; {
		case textfile.SameID(term.Irish, word) || textfile.SameID(term.English, word):
			exact = append(exact, term)
		case slices.ContainsFunc(names, isTyped):
			named = append(named, term)
		case slices.ContainsFunc(term.forms(), isTyped):
			inflected = append(inflected, term)
		case slices.ContainsFunc(names, holdsTyped):
			phrases = append(phrases, term)
		}
	}
	// "sáinn" comes before "i sáinn".
	slices.SortStableFunc(named, func(a, b Term) int { return strings.Count(a.Irish, " ") - strings.Count(b.Irish, " ") })
	return slices.Concat(exact, named, inflected), phrases
}

// NearestTerm returns the word of the glossary that a word is most likely a slip for, or "".
func (l *Library) NearestTerm(word string) string {
	var names, forms []string
	for _, term := range l.Glossary() {
		names, forms = append(names, term.Irish, term.English), append(forms, term.forms()...)
	}
	return textfile.Nearest(bare(word), append(names, forms...))
}

func (t Term) forms() []string {
	return slices.DeleteFunc(append([]string{t.Genitive, t.Plural}, t.Also...), func(form string) bool { return form == "" })
}

// smallWords are passed over at the start of a phrase, as in "leis an gcaiseal".
var smallWords = strings.Fields("a an na ag ar de den do don faoi faoin i in le leis mo on sa san the to my your")

// bare is a phrase folded, without punctuation or the small words that lead it.
func bare(phrase string) string {
	words := strings.FieldsFunc(textfile.Fold(phrase), func(r rune) bool { return strings.ContainsRune(` -.,;:!?"“”`, r) })
	// The t of "t-easpag" is by now a word of its own.
	for len(words) > 1 && (slices.Contains(smallWords, words[0]) || slices.Contains([]string{"t", "n", "h"}, words[0])) {
		words = words[1:]
	}
	return strings.Join(words, " ")
}

// readings returns what a phrase could be without an Irish mutation or an English ending.
func readings(phrase string) []string {
	plain := bare(phrase)
	if plain == "" {
		return nil
	}
	all := append([]string{plain}, Unmutated(plain)...)
	for _, ending := range []string{"'s", "s", "es", "ed", "ing"} {
		if stem, ok := strings.CutSuffix(plain, ending); ok && len(stem) > 2 {
			all = append(all, stem)
		}
	}
	return all
}
