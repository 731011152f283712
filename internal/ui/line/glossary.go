package line

import (
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/ui/term"
)

// Define prints entries of the glossary.
func (c *Console) Define(terms []library.Term) {
	indented := c.Style.Narrower(2)
	for i, t := range terms {
		if i > 0 {
			c.Print("")
		}
		entry := c.Entry(t)
		c.Print(c.Style.Bold(entry.Irish) + " = " + entry.English)
		if entry.Grammar != "" {
			c.Print(term.Hang("  ", indented.Wrap("("+entry.Grammar+")")))
		}
		c.Print(term.Hang("  ", indented.Markdown(entry.Definition)))
	}
}

// lookUpWords answers each word until an empty line.
func (c *Console) lookUpWords() {
	for {
		c.Tell("\n" + c.Text("glossary.ask"))
		word, ok := c.Ask()
		if command := c.Command(word); !ok || word == "" || command == present.Quit || command == present.Back {
			return
		}
		if terms := c.Library.LookUp(word); len(terms) > 0 {
			c.Define(terms)
		} else {
			c.Tell(c.NoEntry(word, c.Library.NearestTerm(word)))
		}
	}
}
