package classlist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// entry is a row while the list is being read.
type entry struct {
	Row
	record record
	// text is the name as it was written, and note what was dropped from it.
	text, note string
	teacher    string
}

func (e *entry) doubt(problem Problem) {
	e.Doubt = cmp.Or(e.Doubt, &Error{Problem: problem, Line: e.Line, Value: e.text})
}

// walk goes down a table, and keeps what the lines above say about those below.
type walk struct {
	*table
	layout *layout
	scheme scheme
	// class and teacher (or room) are the last that a line named, and adults is true below a line such as "Parents".
	class, teacher string
	adults         bool
}

func (r *reader) readRows(t *table) error {
	if r.ofPlayers {
		return r.readPlayerRows(t)
	}
	entries, err := r.entriesIn(t)
	for _, e := range entries {
		r.Rows = append(r.Rows, e.Row)
	}
	return err
}

// entriesIn returns none if there is a question to be answered first.
func (r *reader) entriesIn(t *table) ([]*entry, error) {
	if len(t.records) == 0 {
		return nil, &Error{Problem: Empty}
	}
	l, err := t.layout()
	if err == nil && r.ofPlayers {
		err = l.checkForUnheadedTeams()
	}
	if err != nil {
		return nil, err
	}
	s, err := r.chooseScheme(l)
	if s == nil {
		return nil, err
	}
	if len(t.records)*len(s) > mostRows {
		return nil, &Error{Problem: TooMany}
	}
	entries := (&walk{table: t, layout: l, scheme: s}).entries()
	if err := r.chooseClass(entries); err != nil {
		return nil, err
	}
	if err := r.chooseOrder(pupilsIn(entries)); err != nil {
		return nil, err
	}
	keepMarks(pupilsIn(entries))
	l.findRepeats(pupilsIn(entries))
	return entries, nil
}

func pupilsIn(entries []*entry) []*entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return !e.IsPupil() })
}

func (w *walk) entries() (entries []*entry) {
	start := w.layout.from
	for i, r := range w.records {
		switch {
		case i == start-1 && w.layout.headings != nil:
			entries = append(entries, leftOut(r, Headings))
		case i < start:
			entries = append(entries, w.above(r, start))
		case w.layout.headings != nil && w.takeHeadings(i):
			entries = append(entries, leftOut(r, Headings))
		default:
			entries = append(entries, w.entriesOf(r)...)
		}
	}
	w.findRelations(pupilsIn(entries))
	w.doubtStackedCells(pupilsIn(entries))
	w.doubtUnderParentsTitle(pupilsIn(entries))
	doubtThoseWithPhones(pupilsIn(entries))
	doubtUnderNotes(entries)
	w.fillClassesDown(pupilsIn(entries))
	classByTeacher(pupilsIn(entries))
	w.doubtOddOnes(pupilsIn(entries))
	return entries
}

func newEntry(r record, nth int) *entry {
	place := strconv.Itoa(r.line)
	if nth > 0 {
		letters, _ := excelize.ColumnNumberToName(nth + 1) // there are fewer columns than Excel has
		place += strings.ToLower(letters)
	}
	return &entry{Row: Row{Place: Place(place), Line: r.line}, record: r}
}

// leftOut keeps only the first cell, which is enough to know a line by.
func leftOut(r record, reason Reason) *entry {
	e := newEntry(r, 0)
	e.text, e.Out = r.filled()[0], reason
	e.Name = shownAs(e.text, reason)
	return e
}

// shownAs is what a teacher sees of a line that is left out, and may tick back in.
func shownAs(text string, reason Reason) string {
	if p := part(tidy(text)); reason == Adult && mainWords(p.name) > 1 || isNote(p.note) && noteWords.hasAny(words(p.note)) {
		return p.name
	}
	return text
}

// above is a line over the headings or the numbers.
func (w *walk) above(r record, start int) *entry {
	const mostTitles = 3
	reason, _ := asideOf(r.filled()[0])
	e := leftOut(r, cmp.Or(reason, Title))
	w.noteLabel(r)
	if reason == "" && len(bodyOf(w.records[:start])) >= mostTitles && couldBeName(e.text) && !isSentence(e.text) {
		e.doubt(MaybeNoPupil)
	}
	return e
}

// noteLabel takes in what a line that is no pupil says about those below it.
func (w *walk) noteLabel(r record) {
	text := strings.Join(r.filled(), " ")
	switch class := cmp.Or(classIn(text), labelledClass(text)); {
	case class != "":
		w.class, w.adults = class, headsParents(text, class)
	case headsAdults(text):
		w.adults = true
	case isTeacher(text), isRoom(text):
		w.teacher = text
	case pupilWords.hasAny(words(text)):
		w.adults = false
	}
}

// takeHeadings reports whether a record starts another block, and follows its columns if they are new.
func (w *walk) takeHeadings(at int) bool {
	if !mayBeHeadings(w.records[at]) {
		return false
	}
	next := headingsOf(w.records[at])
	if slices.EqualFunc(next, w.layout.headings, func(a, b heading) bool { return strings.EqualFold(a.text, b.text) }) {
		return true
	}
	if next.strength() < 2 || slices.ContainsFunc(w.records[at].filled(), isData) {
		ofAdults := headingWordsOnly(w.records[at]) && next.areOfAdults()
		w.adults = w.adults || ofAdults
		return ofAdults
	}
	const rowsToJudgeBy = 10
	block := &table{records: w.records[at:min(len(w.records), at+rowsToJudgeBy)]}
	if l, err := block.layoutUnder(0); err == nil && l.doubt == nil {
		w.layout, w.scheme = l, l.schemes[0]
	}
	return true
}

func headingWordsOnly(r record) bool {
	parts := words(strings.Join(r.cells, " "))
	return len(r.filled()) > 1 && count(parts, func(word string) bool { return privateWords.has(word) || isListWord(word) }) == len(parts)
}

func (w *walk) entriesOf(r record) (entries []*entry) {
	for nth, src := range w.scheme {
		if given, last, _ := src.cells(r); given+last != "" {
			entries = append(entries, w.entryOf(r, src, nth))
		}
	}
	if len(entries) == 0 {
		reason, _ := asideOf(r.filled()[0])
		entries = append(entries, leftOut(r, cmp.Or(reason, NoName)))
		if reason == "" {
			entries[0].Name = "" // the cell may be a parent or a date of birth
		}
		if reason == "" && len(r.filled()) == 1 && w.layout.headings == nil && couldBeName(r.filled()[0]) {
			entries[0].Name = part(tidy(r.filled()[0])).name
			entries[0].doubt(MaybeNoPupil)
		}
	}
	if len(pupilsIn(entries)) == 0 && entries[0].Out != NoName && entries[0].Out != Hidden && entries[0].Doubt == nil {
		w.noteLabel(r)
	}
	return entries
}

func (w *walk) entryOf(r record, src source, nth int) *entry {
	e, p := newEntry(r, nth), src.name(r)
	given, last, _ := src.cells(r)
	e.text, e.note = strings.TrimSpace(given+" "+last), p.note
	e.Name, e.HadNote, e.aliases = p.name, p.note != "", w.aliasesOf(r)
	e.Class = cmp.Or(r.cell(w.layout.classColumn), classIn(p.note), w.class)
	e.teacher = firstTeacher(cmp.Or(r.cell(w.layout.teacherColumn), w.teacher))
	reason, sure := asideIn(r, src)
	switch {
	case r.hidden:
		e.Out = Hidden
	case reason != "":
		e.Out, e.Name = reason, shownAs(src.written(r), reason)
		if !sure {
			e.doubt(MaybeNoPupil)
		}
	case w.adults, w.layout.headings.sayAdult(r):
		e.Out = Adult
	default:
		w.check(e, p, last != "")
	}
	return e
}

// asideIn looks at the name as it was written, since "28 pupils" is no pupil number 28.
func asideIn(r record, src source) (Reason, bool) {
	if first := words(r.filled()[0]); len(first) > 0 && totalWords.has(first[0]) && !couldBeName(r.filled()[0]) {
		return Total, true
	}
	return asideOf(src.written(r))
}

func (w *walk) check(e *entry, p parted, hasOwnSurname bool) {
	e.Doubt = checkName(e.Name, e.Line)
	switch {
	case w.separator == ',' && w.layout.headings != nil && e.record.width() > len(w.layout.headings):
		e.doubt(ExtraComma) // the comma may be within the name, and so have cut it in two
	case p.unsure, joinsWords(e.Name), !hasOwnSurname && isSentence(e.Name):
		e.doubt(MaybeMore)
	case startsNote(e.Name) && isWords(e.Name):
		e.Out = Title // so that "Asthma" is not stored unless it is ticked
		e.doubt(MaybeNoPupil)
	}
}

// fillClassesDown is for a column that names each class only once, as merged cells do.
func (w *walk) fillClassesDown(pupils []*entry) {
	if w.layout.classColumn < 0 || !most(pupils, func(e *entry) bool { return e.Class == "" }) {
		return
	}
	for i := 1; i < len(pupils); i++ {
		pupils[i].Class = cmp.Or(pupils[i].Class, pupils[i-1].Class)
	}
}

// doubtOddOnes finds the lines that could be names, but are unlike the rest of their list.
func (w *walk) doubtOddOnes(pupils []*entry) {
	hasComma := func(e *entry) bool { return strings.Contains(part(e.text).name, ",") }
	hasClass := func(e *entry) bool { return classIn(e.note) != "" }
	commas, classes := most(pupils, hasComma), most(pupils, hasClass)
	for _, e := range pupils {
		before, after, _ := strings.Cut(part(e.text).name, ",")
		switch {
		case !commas && hasComma(e) && mainWords(before) > 1 && !suffixes.hasAny(words(after)):
			e.Name = before // "Aoife Byrne, Hives" or "García López, María"
			e.doubt(MaybeMore)
		case !classes && hasClass(e) && !strings.HasPrefix(e.note, "("):
			e.doubt(MaybeNoPupil)
		}
	}
	const fewest = 3
	if len(pupils) <= fewest || w.layout.headings != nil {
		return
	}
	first, rest := pupils[0], pupils[1:]
	standsApart := rest[0].Line > first.Line+1 && rest[len(rest)-1].Line-rest[0].Line < len(rest)
	isAlone := func(e *entry) bool { return len(e.record.filled()) == 1 }
	if isAlone(first) && (standsApart || !slices.ContainsFunc(rest, isAlone) && !w.spaced) {
		first.doubt(MaybeNoPupil)
	}
}
