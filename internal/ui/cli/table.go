package cli

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"ficheall/internal/textfile"
	"ficheall/internal/ui/term"
)

// row is a line of a two-column list.
type row struct{ label, text string }

// table prints nothing if there are no rows.
func (sh *shell) table(heading string, rows []row) {
	if len(rows) == 0 {
		return
	}
	style := sh.style(sh.out)
	width := ansi.StringWidth(slices.MaxFunc(rows, func(x, y row) int { return ansi.StringWidth(x.label) - ansi.StringWidth(y.label) }).label)
	sh.print("\n" + style.Bold(style.Wrap(heading)))
	for _, r := range rows {
		label := "  " + r.label + strings.Repeat(" ", width+2-ansi.StringWidth(r.label))
		sh.print(term.Hang(label, style.Narrower(width+4).Wrap(r.text)))
	}
}

// columns prints lines of cells, the first of which has their headings.
func (sh *shell) columns(heading string, lines [][]string) {
	style := sh.style(sh.out)
	widths := make([]int, len(lines[0]))
	for _, cells := range lines {
		for i, cell := range cells {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	sh.print("\n" + style.Bold(style.Wrap(heading)))
	for _, cells := range lines {
		var line strings.Builder
		for i, cell := range cells {
			line.WriteString("  " + cell + strings.Repeat(" ", widths[i]-ansi.StringWidth(cell)))
		}
		sh.print(textfile.Printable(strings.TrimRight(line.String(), " ")))
	}
}
