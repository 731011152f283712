package classlist

import (
	"regexp"
	"slices"
	"strings"
)

var relationHeadings = setOf("relationship relation gaol")

// findRelations is for a list that gives parents lines of their own, and says so in a column.
func (w *walk) findRelations(pupils []*entry) {
	for i := range widthOf(w.layout.body) {
		marksPupils := slices.ContainsFunc(pupils, func(e *entry) bool { return isOneOf(e.record.cell(i), pupilWords) })
		mayDescribeName := w.mayDescribeName(i)
		for _, e := range pupils {
			switch {
			case !isOneOf(e.record.cell(i), relationWords):
			case marksPupils:
				e.Out, e.Doubt = Adult, nil
			case mayDescribeName:
				e.Out = Adult
				e.doubt(MaybeNoPupil)
			}
		}
	}
}

// mayDescribeName is true of "Relationship", in a table whose names are not said to be pupils' and that has no column for an adult.
func (w *walk) mayDescribeName(column int) bool {
	all := w.layout.headings
	return column < len(all) && isOneOf(all[column].text, relationHeadings) &&
		!all.areOfAdults() && !slices.ContainsFunc(all, func(h heading) bool { return h.ofPupil })
}

// doubtStackedCells is for a table that was pasted with a line for each cell, so that parents are among the pupils.
func (w *walk) doubtStackedCells(pupils []*entry) {
	if w.layout.headings == nil || w.layout.from >= len(w.records) || widthOf(w.records[w.layout.from-1:]) > 1 {
		return
	}
	next := w.records[w.layout.from].cell(0)
	if kind := headingOf(next).role; kind != surname && kind != birthDate && !isOneOf(next, relationWords) {
		return
	}
	for _, e := range pupils {
		e.Out = Unticked
		e.doubt(MaybeNoPupil)
	}
}

// doubtUnderParentsTitle is for a list called "Parent Contact List", in which no heading says whose the names are.
func (w *walk) doubtUnderParentsTitle(pupils []*entry) {
	isOfParents := func(title record) bool {
		all := words(strings.Join(title.filled(), " "))
		return parentWords.hasAny(all) && !pupilWords.hasAny(all)
	}
	saysWhose := func(h heading) bool { return h.ofPupil || relationWords.hasAny(headingWords(h.text)) }
	if w.layout.headings == nil || slices.ContainsFunc(w.layout.headings, saysWhose) || len(pupils) == 0 {
		return
	}
	top, _ := findHeadings(w.records)
	if top > 0 && slices.ContainsFunc(w.records[:top], isOfParents) {
		for _, e := range pupils {
			e.Out = Adult
			e.doubt(MaybeNoPupil)
		}
	}
}

var barePhone = regexp.MustCompile(`^\W*(\+|0)[\d ()-]{8,}$`)

// doubtThoseWithPhones is for a list in which only some names have a phone number, as parents' would.
func doubtThoseWithPhones(pupils []*entry) {
	hasPhone := func(e *entry) bool { return barePhone.MatchString(e.note) && !shortDate.MatchString(e.note) }
	if 2*count(pupils, hasPhone) > len(pupils) {
		return
	}
	for _, e := range pupils {
		if hasPhone(e) {
			e.Out = Adult
			e.doubt(MaybeNoPupil)
		}
	}
}

var shortDate = regexp.MustCompile(`^\W*\d\d[- ]\d\d[- ](20)?\d\d\W*$`)

// doubtUnderNotes is for remarks that follow the pupils, up to the next class.
func doubtUnderNotes(entries []*entry) {
	var begun, inNotes bool
	for _, e := range entries {
		switch {
		case e.Out == ClassName, e.Out == Headings:
			begun, inNotes = false, false
		case !e.IsPupil():
			inNotes = inNotes || begun && headsNotes(strings.Join(e.record.filled(), " "))
		case inNotes:
			e.Out, e.Doubt = Title, nil
			e.doubt(MaybeNoPupil)
		default:
			begun = true
		}
	}
}
