package classlist

import (
	"slices"
	"strings"
)

// guessLayout is for a list without headings. It passes over columns of numbers,
// dates and the like, and asks unless what is left can be read in one way.
func (t *table) guessLayout() (*layout, error) {
	l := &layout{from: t.aboveNumbers(), classColumn: -1, teacherColumn: -1}
	l.body = bodyOf(t.records[l.from:])
	width := widthOf(l.body)
	if width <= 1 {
		l.offer(sourceOf(0))
		return l, nil
	}
	var named []int
	var unknownHeading bool
	for i := range width {
		cells := column(l.body, i)
		switch {
		case most(cells, couldBeName):
			named = append(named, i)
		case l.holdsClasses(i):
			l.classColumn = i
		case most(cells, isTeacher):
			l.teacherColumn = i
		case len(cells) > 1 && couldBeName(l.body[0].cell(i)) && !slices.ContainsFunc(cells[1:], couldBeName):
			unknownHeading = true // and the names may be the parents'
		}
	}
	widest := slices.MaxFunc(l.body, func(a, b record) int { return a.width() - b.width() })
	unclear := &Error{Problem: NoHeadings, Line: widest.line}
	if len(named) == 0 {
		return nil, unclear
	}
	if sure := t.plainScheme(l.body, named); sure != nil && !unknownHeading {
		l.offer(sure...)
	} else {
		l.doubt = unclear
	}
	l.offerEveryWay(named)
	return l, nil
}

// plainScheme returns nil if there is room for doubt.
func (t *table) plainScheme(body []record, named []int) scheme {
	switch {
	case len(named) == 1:
		return scheme{sourceOf(named[0])}
	case areNumbered(body, named):
		return sideBySide(named)
	case len(named) > 2:
		return nil
	}
	left, right := evidenceIn(column(body, named[0])), evidenceIn(column(body, named[1]))
	switch {
	case left.whole || right.whole && len(column(body, named[1])) > 2:
		return nil
	case right.surnames > 0 && left.surnames == 0 && right.likely > left.likely && (!t.spaced || right.surnames > 1):
		return scheme{sourceOf(named[0], named[1])}
	case left.surnames > 0 && right.surnames == 0 && left.likely > right.likely, t.spaced && right.likely <= left.likely/2:
		return scheme{sourceOf(named[1], named[0])}
	}
	return nil
}

// areNumbered is true if each name has a number of its own, as in a list that is printed in two columns.
func areNumbered(body []record, named []int) bool {
	var numbers []string
	for _, r := range body {
		for _, i := range named {
			number := r.cell(i - 1)
			if cell := r.cell(i); cell == "" {
				continue
			} else if isNumbered(cell) {
				number = cell
			}
			if !isNumbered(number) {
				return false
			}
			numbers = append(numbers, words(number)[0])
		}
	}
	// Ages and house numbers do not count up from 1.
	return len(distinct(numbers)) == len(numbers) && slices.Contains(numbers, "1") && slices.Contains(numbers, "2")
}

func sideBySide(named []int) (s scheme) {
	for _, i := range named {
		s = append(s, sourceOf(i))
	}
	return s
}

func (l *layout) offerEveryWay(named []int) {
	const mostOffered = 4
	var whole []int
	for n, i := range named {
		if evidenceIn(column(l.body, i)).whole {
			whole = append(whole, i)
		} else if n > 0 && n < mostOffered && !slices.Contains(whole, named[n-1]) {
			l.offer(sourceOf(named[n-1], i))
			l.offer(sourceOf(i, named[n-1]))
		}
	}
	if l.doubt == nil && len(whole) == 0 {
		return
	}
	for _, i := range named[:min(len(named), mostOffered)] {
		l.offer(sourceOf(i))
	}
	if len(whole) == 0 {
		whole = named
	}
	l.offer(sideBySide(whole)...)
}

// aboveNumbers counts the lines above a numbered list.
func (t *table) aboveNumbers() int {
	const mostTitles = 3
	numbered := func(r record) bool { return isNumbered(r.filled()[0]) }
	at := slices.IndexFunc(t.records, numbered)
	if at < 1 || at > mostTitles || words(t.records[at].filled()[0])[0] != "1" {
		return 0
	}
	if body := bodyOf(t.records[at:]); len(body) < 2 || count(body, numbered) < len(body) {
		return 0
	}
	return at
}

// evidence is what a column's cells say about it.
type evidence struct {
	// surnames counts those that start as only a surname does, and likely adds the common surnames.
	surnames, likely int
	// whole is true if most look like a first name and a surname together.
	whole bool
}

func evidenceIn(cells []string) evidence {
	return evidence{
		surnames: count(cells, startsSurname),
		likely:   count(cells, looksLikeSurname),
		whole:    most(cells, func(cell string) bool { return strings.Contains(part(cell).name, " ") && !startsSurname(cell) }),
	}
}
