// Package classlist reads the names in a class list as schools keep it: plain
// lines, CSV or an Excel workbook. It keeps nothing else, and it refuses a file
// rather than guess which of its columns holds the pupils.
package classlist

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"ficheall/internal/textfile"
)

// The limits that the teacher's guide states.
const (
	LargestFile = 4 << 20
	MostPupils  = 1000

	largestUnzipped = 16 << 20
	mostRows        = 5 * MostPupils
	mostColumns     = 200
	mostSheets      = 50
)

// List is the pupils in a file, in its order, with first names first.
type List struct {
	Names []string
	// Skipped numbers the lines that hold something, but neither a name nor the headings.
	Skipped []int
}

// row is a line of a file that is not blank.
type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// width leaves out the empty cells at the end.
func (r row) width() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// table is the rows of a file or a sheet.
type table struct {
	rows []row
	// separator is 0 for a sheet, or for plain lines.
	separator rune
	// spaced is true if every comma has a space after it, as in "Murphy, John".
	spaced bool
}

func (t *table) add(line int, cells []string) error {
	r := row{line, make([]string, min(len(cells), mostColumns))}
	for i := range r.cells {
		r.cells[i] = textfile.OneLine(cells[i])
	}
	if r.width() > 0 {
		t.rows = append(t.rows, r)
	}
	if len(t.rows) > mostRows {
		return &Error{Problem: TooMany}
	}
	return nil
}

// Read tells the kind of file from what is in it. Its errors are an [*Error] or the reader's own.
func Read(file io.Reader) (List, error) {
	data, err := io.ReadAll(io.LimitReader(file, LargestFile+1))
	switch {
	case err != nil:
		return List{}, err
	case len(data) > LargestFile:
		return List{}, &Error{Problem: TooLarge}
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return List{}, &Error{Problem: OldWorkbook}
	}
	text := textfile.WithoutFence(textfile.Decode(data))
	if !isPlainText(text) {
		return List{}, &Error{Problem: OtherFormat}
	}
	t, err := split(text)
	if err != nil {
		return List{}, err
	}
	return t.list()
}

func isPlainText(text string) bool {
	start := strings.ToLower(strings.TrimSpace(text[:min(len(text), 100)]))
	others := []string{"%pdf", `{\rtf`, "<!doctype", "<html", "<table", "<?xml", `{"`, `[{`, `["`}
	return !strings.ContainsRune(text, 0) && !slices.ContainsFunc(others, func(sign string) bool { return strings.HasPrefix(start, sign) })
}

func (t *table) list() (list List, err error) {
	var l layout
	if at, _ := findHeadings(t.rows); at >= 0 {
		l, err = t.layoutUnder(at)
	} else {
		l, err = t.guessLayout()
	}
	if err != nil {
		return List{}, err
	}
	for i, r := range t.rows {
		if l.isHeadings(r) {
			continue
		}
		name := l.name(r)
		if i < l.from || name == "" || isAside(r, name) {
			list.Skipped = append(list.Skipped, r.line)
			continue
		}
		if problem := checkName(name); problem != "" {
			return List{}, &Error{problem, r.line, name}
		}
		list.Names = append(list.Names, name)
	}
	switch {
	case len(list.Names) == 0:
		return List{}, &Error{Problem: Empty}
	case len(list.Names) > MostPupils:
		return List{}, &Error{Problem: TooMany}
	}
	return list, nil
}
