package classlist

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// guessLayout is for a list without headings. It passes over columns of numbers,
// dates and the like, and goes on only if what is left can be read in one way.
func (t *table) guessLayout() (layout, error) {
	l := layout{first: -1, surname: -1, from: t.titleRows()}
	rows := slices.DeleteFunc(slices.Clone(t.rows[l.from:]), func(r row) bool { return isAside(r, r.filled()[0]) })
	if len(rows) == 0 {
		return l, &Error{Problem: Empty}
	}
	widestRow := slices.MaxFunc(rows, func(a, b row) int { return a.width() - b.width() })
	widest, unclear := widestRow.width(), &Error{Problem: NoHeadings, Line: widestRow.line}
	var named []int
	for i := range widest {
		cells := column(rows, i)
		switch {
		case len(cells) == 0:
		case widest == 1 || holdsNames(cells):
			named = append(named, i)
		case len(cells) > 1 && couldBeName(rows[0].cell(i)) && !slices.ContainsFunc(cells[1:], couldBeName):
			return l, unclear // a heading that is not known, over what may be parents' names
		}
	}
	if len(named) == 1 {
		l.first = named[0]
		return l, nil
	}
	if len(named) != 2 {
		return l, unclear
	}
	left, right := evidenceIn(column(rows, named[0])), evidenceIn(column(rows, named[1]))
	switch {
	case left.whole || right.whole && len(column(rows, named[1])) > 2:
		return l, unclear
	case right.surnames > 0 && left.surnames == 0:
		l.first, l.surname = named[0], named[1]
	case right.surnames == 0 && (left.surnames > 0 || t.spaced):
		l.first, l.surname = named[1], named[0]
	default:
		return l, unclear
	}
	return l, nil
}

// titleRows counts the rows above the first pupil.
func (t *table) titleRows() int {
	isNumbered := func(r row) bool {
		first := r.filled()[0]
		return withoutNumber(first+" x") != first+" x"
	}
	if at := slices.IndexFunc(t.rows, isNumbered); at > 0 && at <= 3 && len(t.rows)-at > 1 &&
		!slices.ContainsFunc(t.rows[at:], func(r row) bool { return !isNumbered(r) }) {
		return at
	}
	for i, r := range t.rows {
		if !isTitle(r.filled()[0]) {
			return i
		}
	}
	return len(t.rows)
}

func column(rows []row, index int) (cells []string) {
	for _, r := range rows {
		if cell := tidy(r.cell(index)); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

func couldBeName(cell string) bool {
	return utf8.RuneCountInString(cell) > 1 && !isData(cell) && !isTitle(cell)
}

func holdsNames(cells []string) bool {
	names := 0
	for _, cell := range cells {
		if couldBeName(cell) {
			names++
		}
	}
	return 2*names > len(cells)
}

// evidence is what a column's cells say about it.
type evidence struct {
	// surnames counts those that start as only a surname does.
	surnames int
	// whole is true if most look like a first name and a surname together.
	whole bool
}

func evidenceIn(cells []string) (e evidence) {
	whole := 0
	for _, cell := range cells {
		if startsSurname(cell) {
			e.surnames++
		} else if strings.Contains(cell, " ") {
			whole++
		}
	}
	e.whole = 2*whole > len(cells)
	return e
}
