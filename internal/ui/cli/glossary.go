package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/learn/library"
	"ficheall/locales"
)

type termJSON struct {
	Irish      string         `json:"ga"`
	English    string         `json:"en"`
	Gender     library.Gender `json:"gender"`
	Genitive   string         `json:"genitive"`
	Plural     string         `json:"plural"`
	Also       []string       `json:"also"`
	Definition string         `json:"definition"`
}

func (a *app) glossaryCommand() *cobra.Command {
	cmd := a.command(spec{irish: "foclóir", english: "glossary", summary: "glossary.summary", operands: "glossary.operand", most: many})
	cmd.ValidArgsFunction = a.completeTerms
	asJSON := a.jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		// A phrase needs no quotes.
		word, terms := strings.TrimSpace(strings.Join(args, " ")), a.library.Glossary()
		if word != "" {
			terms = a.library.LookUp(word)
		}
		switch {
		case len(terms) == 0:
			return &failure{statusNo, a.NoEntry(word, a.library.NearestTerm(word)) + "\n" + a.Text("glossary.see-list")}
		case *asJSON:
			return a.printTerms(terms)
		case word == "":
			a.listTerms(terms)
		default:
			a.console().Define(terms)
		}
		return nil
	}
	return cmd
}

func (a *app) printTerms(terms []library.Term) error {
	return printEach(a, terms, func(t library.Term) termJSON {
		return termJSON{t.Irish, t.English, t.Gender, t.Genitive, t.Plural, neverNull(t.Also), a.Authored(t.Definition)}
	})
}

func (a *app) listTerms(terms []library.Term) {
	rows := make([]row, len(terms))
	for i, t := range terms {
		entry := a.Entry(t)
		rows[i] = row{entry.Irish, entry.English}
	}
	a.table(a.Text("glossary.title"), rows)
	a.print("")
	a.tell("glossary.how", locales.Args{Name: a.Text("piece.rook.Name")})
}

func (a *app) completeTerms(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	var words []string
	for _, t := range a.library.Glossary() {
		entry := a.Entry(t)
		words = append(words, cobra.CompletionWithDesc(entry.Irish, entry.English), cobra.CompletionWithDesc(entry.English, entry.Irish))
	}
	return words, cobra.ShellCompDirectiveNoFileComp
}
