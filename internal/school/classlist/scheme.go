package classlist

import (
	"slices"
	"strconv"
	"strings"
)

// source is the columns from which one pupil's name is made. Each list is in order
// of preference, and a later column stands in where an earlier one is blank.
type source struct {
	given    []givenColumn
	surnames []int
}

// givenColumn holds first names, or whole names.
type givenColumn struct {
	index int
	// whole is true if its names need no surname, unless they are one word. If it is only
	// mayBeWhole, each name must show that it has one.
	whole, mayBeWhole bool
	surnameFirst      bool
}

func sourceOf(given int, surnames ...int) source {
	return source{[]givenColumn{{index: given}}, surnames}
}

// cells gives the one or two cells that hold a record's name.
func (s source) cells(r record) (given, last string, from givenColumn) {
	for _, index := range s.surnames {
		if cell := tidy(r.cell(index)); last == "" && !isBlank(cell) {
			last = cell
		}
	}
	for _, c := range s.given {
		cell := tidy(r.cell(c.index))
		isOneWord := !strings.Contains(cell, " ")
		if isBlank(cell) || given != "" && (last != "" || isOneWord || strings.Contains(given, " ")) {
			continue
		}
		given, from = cell, c // a whole name also outdoes a first name that has no surname
	}
	_, rest, _ := strings.Cut(part(given).name, " ")
	if from.whole && rest != "" || from.mayBeWhole && looksLikeSurname(rest) {
		last = ""
	}
	return given, last, from
}

// written is the text of a record's name, before anything is dropped from it.
func (s source) written(r record) string {
	given, last, from := s.cells(r)
	switch {
	case last == "":
		return r.cell(from.index)
	case from.index > slices.Min(s.surnames) && hasDigit(given): // as in "Rang 4, 2026"
		return last + " " + given
	}
	return strings.TrimSpace(given + " " + last)
}

// name is a record's name, with the first name first.
func (s source) name(r record) parted {
	given, last, from := s.cells(r)
	p, family := part(given), part(strings.TrimSuffix(last, " Family"))
	if from.surnameFirst && !strings.Contains(p.name, ",") {
		p.name = surnameToEnd(p.name)
	}
	p.name = joinName(p.name, family.name)
	p.note = strings.TrimSpace(p.note + " " + family.note)
	p.unsure = p.unsure || family.unsure
	return p
}

func joinName(first, last string) string {
	switch {
	case first == "" || last == "":
		return turnRound(first + last)
	case strings.HasSuffix(strings.ToLower(turnRound(first)), " "+strings.ToLower(last)):
		return turnRound(first) // the column held the whole name after all
	}
	return first + " " + last
}

// scheme is a way to read the names in a table. It has several sources if pupils are side by side.
type scheme []source

// String numbers the columns from 1: "2+1" joins two, and "1,2" has a pupil in each.
func (s scheme) String() string {
	var each []string
	for _, src := range s {
		var given, surnames []string
		for _, c := range src.given {
			given = append(given, strconv.Itoa(c.index+1))
		}
		for _, index := range src.surnames {
			surnames = append(surnames, strconv.Itoa(index+1))
		}
		each = append(each, strings.TrimSuffix(strings.Join(given, "/")+"+"+strings.Join(surnames, "/"), "+"))
	}
	return strings.Join(each, ",")
}

func (s scheme) option(l *layout) Option {
	o := Option{Value: s.String()}
	var labels []string
	for _, src := range s {
		if slices.Max(append([]int{src.given[0].index}, src.surnames...)) >= len(l.headings) {
			break
		}
		label := l.headings[src.given[0].index].text
		if len(src.surnames) > 0 && !src.given[0].whole {
			label += " + " + l.headings[src.surnames[0]].text
		}
		labels = append(labels, label)
	}
	o.label = strings.Join(labels, ", ")
	switch {
	case len(s) > 1:
		o.message = "class.option.side-by-side"
	case o.label == "":
		o.message = "class.option.column"
	}
	for _, r := range l.body[:min(len(l.body), 5)] {
		for _, src := range s {
			if name := src.name(r).name; name != "" {
				o.Sample = append(o.Sample, name)
			}
		}
	}
	o.Sample = sampleOf(o.Sample)
	return o
}
