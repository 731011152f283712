package classlist

import (
	"slices"
	"strings"

	"ficheall/internal/textfile"
)

// record is a line of a file that is not blank.
type record struct {
	line  int
	cells []string
	// hidden is true of a sheet's row that a filter keeps from view.
	hidden bool
}

func (r record) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// width leaves out the empty cells at the end.
func (r record) width() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

func (r record) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// table is the records of a file or a sheet.
type table struct {
	records []record
	// separator is 0 for a sheet.
	separator rune
	// spaced is true if every comma has a space after it, as in "Murphy, John".
	spaced bool
	// page is the encoding of a text file, and lines are its lines as they were written.
	page  codePage
	lines []string
}

func (t *table) add(r record) error {
	cells := make([]string, min(len(r.cells), mostColumns))
	for i := range cells {
		cell := strings.TrimSpace(r.cells[i])
		cells[i] = textfile.Visible(markSecondLine(strings.ToValidUTF8(cell[:min(len(cell), longestCell)], "")))
	}
	r.cells = cells
	if r.width() > 0 {
		t.records = append(t.records, r)
	}
	if len(t.records) > mostRows {
		return &Error{Problem: TooMany}
	}
	return nil
}

// lineBreak stands for one within a cell.
const lineBreak = " / "

// markSecondLine keeps what is written under a whole name from running into it.
func markSecondLine(cell string) string {
	first, rest, found := strings.Cut(cell, "\n")
	if !found || mainWords(first) < 2 || headingOf(textfile.OneLine(cell)).role > private {
		return cell
	}
	return first + lineBreak + rest
}

func widthOf(records []record) (width int) {
	for _, r := range records {
		width = max(width, r.width())
	}
	return width
}

// enoughToJudge is how many of a column's cells say what it holds.
const enoughToJudge = 40

// column is the first cells that are filled, without their numbers or bullets.
func column(records []record, index int) (cells []string) {
	for _, r := range records {
		if cell := tidy(r.cell(index)); !isBlank(cell) {
			cells = append(cells, cell)
		}
		if len(cells) == enoughToJudge {
			break
		}
	}
	return cells
}

func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// most is true if a test holds of more than half.
func most[T any](items []T, test func(T) bool) bool { return 2*count(items, test) > len(items) }
