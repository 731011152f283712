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

func (sh listCommands) glossaryCommand() *cobra.Command {
	cmd := sh.command(spec{irish: "foclóir", english: "glossary", summary: "glossary.summary", operands: "glossary.operand", most: many})
	cmd.ValidArgsFunction = sh.completeTerms
	asJSON := sh.jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		// A phrase needs no quotes.
		word, terms := strings.TrimSpace(strings.Join(args, " ")), sh.library.Glossary()
		if word != "" {
			terms = sh.library.LookUp(word)
		}
		switch {
		case len(terms) == 0:
			return &failure{statusNo, sh.NoEntry(word, sh.library.NearestTerm(word)) + "\n" + sh.Text("glossary.see-list")}
		case *asJSON:
			return sh.printTerms(terms)
		case word == "":
			sh.listTerms(terms)
		default:
			sh.console().Define(terms)
		}
		return nil
	}
	return cmd
}

func (sh listCommands) printTerms(terms []library.Term) error {
	return printEach(sh.shell, terms, func(t library.Term) termJSON {
		return termJSON{t.Irish, t.English, t.Gender, t.Genitive, t.Plural, neverNull(t.Also), sh.Authored(t.Definition)}
	})
}

func (sh listCommands) listTerms(terms []library.Term) {
	rows := make([]row, len(terms))
	for i, t := range terms {
		entry := sh.Entry(t)
		rows[i] = row{entry.Irish, entry.English}
	}
	sh.table(sh.Text("glossary.title"), rows)
	sh.print("")
	sh.tell("glossary.how", locales.Args{Name: sh.Text("piece.rook.Name")})
}

func (sh listCommands) completeTerms(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	var words []string
	for _, t := range sh.library.Glossary() {
		entry := sh.Entry(t)
		words = append(words, cobra.CompletionWithDesc(entry.Irish, entry.English), cobra.CompletionWithDesc(entry.English, entry.Irish))
	}
	return words, cobra.ShellCompDirectiveNoFileComp
}
