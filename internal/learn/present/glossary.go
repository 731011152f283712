package present

import (
	"strings"

	"ficheall/internal/learn/library"
	"ficheall/internal/textfile"
	"ficheall/locales"
)

// Entry is a term of the glossary, worded.
type Entry struct {
	Irish, English string
	// Grammar gives the gender, genitive and plural, and may be empty.
	Grammar string
	// Definition is Markdown.
	Definition string
}

// Entry words a term.
func (p Presenter) Entry(term library.Term) Entry {
	var grammar []string
	switch term.Gender {
	case library.Masculine:
		grammar = append(grammar, p.Text("glossary.masculine"))
	case library.Feminine:
		grammar = append(grammar, p.Text("glossary.feminine"))
	}
	if term.Genitive != "" {
		grammar = append(grammar, p.Say("glossary.genitive", locales.Args{Value: term.Genitive}))
	}
	if term.Plural != "" {
		grammar = append(grammar, p.Say("glossary.plural", locales.Args{Value: term.Plural}))
	}
	return Entry{
		Irish: term.Irish, English: term.English,
		Grammar: textfile.OneLine(strings.Join(grammar, "; ")), Definition: p.keyed(func(p Presenter) string { return p.Authored(term.Definition) }),
	}
}

// NoEntry says that a word is not in the glossary, and offers the nearest if there is one.
func (p Presenter) NoEntry(word, nearest string) string {
	text := p.Say("glossary.unknown", locales.Args{Value: textfile.Excerpt(word)})
	if nearest != "" {
		text += " " + p.Say("line.did-you-mean", locales.Args{Want: textfile.OneLine(nearest)})
	}
	return text
}
