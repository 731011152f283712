package classlist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"ficheall/internal/textfile"
)

// layout says where the names are.
type layout struct {
	// from is the index of the first record that may hold a pupil, and body is those that seem to.
	from int
	body []record
	// headings is nil if there are none.
	headings headings
	// schemes are the ways to read the names, with the likeliest first.
	schemes []scheme
	// doubt is why the first scheme cannot be taken unasked.
	doubt *Error
	// classColumn and teacherColumn are -1 if there is none.
	classColumn, teacherColumn int
}

func (l *layout) top() []record { return l.body[:min(len(l.body), enoughToJudge)] }

func (l *layout) offer(s ...source) {
	if !slices.ContainsFunc(l.schemes, func(known scheme) bool { return known.String() == scheme(s).String() }) {
		l.schemes = append(l.schemes, s)
	}
}

func (t *table) layout() (*layout, error) {
	at, _ := findHeadings(t.records)
	if at < 0 {
		at = findOtherHeadings(t.records)
	}
	if at < 0 {
		return t.guessLayout()
	}
	return t.layoutUnder(at)
}

// bodyOf leaves out the lines that are plainly no pupil.
func bodyOf(records []record) []record {
	return slices.DeleteFunc(slices.Clone(records), func(r record) bool {
		return !slices.ContainsFunc(r.filled(), couldBeName) || mayBeHeadings(r) && headingsOf(r).strength() > 1
	})
}

func (t *table) layoutUnder(at int) (*layout, error) {
	line := t.records[at].line
	l := &layout{from: at + 1, body: bodyOf(t.records[at+1:]), headings: headingsOf(t.records[at]), classColumn: -1}
	l.teacherColumn = slices.IndexFunc(l.headings, heading.isOfTeachers)
	if classes := l.headings.with(className); len(classes) > 0 {
		l.classColumn = slices.MaxFunc(classes, func(a, b int) int { return l.variety(a) - l.variety(b) })
	}
	for i, h := range l.headings {
		if l.classColumn < 0 && h.role == other && l.holdsClasses(i) {
			l.classColumn = i
		}
		// "Irish" may be over names, or over marks.
		isLanguage := h.role == other && (h.rank == saidToBeIrish || h.rank == secondBest) && len(words(h.text)) <= 2
		if cells := column(l.body, i); isLanguage && most(cells, couldBeName) && most(cells, isWholeName) {
			l.headings[i].role = fullName
		}
	}
	given, surnames := l.givenColumns(), l.byRank(l.headings.with(surname))
	switch {
	case len(given) > 0:
		l.offerHeaded(given, surnames, line)
	case len(surnames) > 0:
		l.doubt = &Error{Problem: OnlySurnames, Line: line}
	default:
		l.doubt = &Error{Problem: NoHeadings, Line: line}
	}
	for _, i := range l.headings.with(other) {
		isOfNames := slices.ContainsFunc(headingWords(l.headings[i].text), func(word string) bool { return fullWords.has(word) || firstWords.has(word) || word == "known" })
		if cells := column(l.body, i); (isOfNames || len(given) == 0) && most(cells, couldBeName) {
			l.offer(source{[]givenColumn{{index: i, whole: most(cells, isWholeName)}}, surnames[:min(len(surnames), 1)]})
		}
	}
	if len(l.schemes) == 0 {
		return nil, l.doubt
	}
	return l, nil
}

func (l *layout) holdsClasses(index int) bool {
	return most(l.top(), func(r record) bool { return classIn(r.cell(index)) != "" })
}

// variety counts the different values in a column.
func (l *layout) variety(index int) int {
	values := map[string]bool{}
	for _, r := range l.body {
		values[r.cell(index)] = true
	}
	return len(values)
}

func distinct(cells []string) []string { return slices.Compact(slices.Sorted(slices.Values(cells))) }

func isWholeName(cell string) bool {
	name := part(cell).name
	return strings.Contains(name, " ") && (!startsSurname(name) || strings.Contains(name, ","))
}

func (l *layout) byRank(columns []int) []int {
	slices.SortStableFunc(columns, func(a, b int) int { return cmp.Compare(l.headings[b].rank, l.headings[a].rank) })
	return columns
}

// givenColumns are those of first or whole names. Of two with one rank, that which makes a whole name comes first.
func (l *layout) givenColumns() []int {
	first, full := l.headings.with(firstName), l.headings.with(fullName)
	vague := slices.DeleteFunc(l.headings.with(pupil), func(i int) bool { return len(first)+len(full) > 0 && !most(column(l.body, i), couldBeName) })
	if len(l.headings.with(surname)) > 0 {
		return l.byRank(slices.Concat(first, full, vague))
	}
	return l.byRank(slices.Concat(full, vague, first))
}

func (l *layout) givenColumn(index int, surnames []int) givenColumn {
	h := l.headings[index]
	hasOwnSurname := slices.ContainsFunc(surnames, func(i int) bool { return l.headings[i].rank == h.rank }) && len(l.headings.with(firstName)) == 0
	mayBeWhole := h.role != firstName && !hasOwnSurname
	whole := h.both || mayBeWhole && most(column(l.body, index), isWholeName)
	return givenColumn{index: index, whole: whole, mayBeWhole: mayBeWhole, surnameFirst: h.surnameFirst}
}

// offerHeaded prefers Irish names, with the others standing in for those that are blank.
// It doubts between two columns that have the same kind of heading.
func (l *layout) offerHeaded(given, surnames []int, line int) {
	var each []source
	for _, index := range given {
		src := source{given: []givenColumn{l.givenColumn(index, surnames)}}
		if len(surnames) > 0 && !src.given[0].whole {
			src.surnames = []int{slices.MinFunc(surnames, func(a, b int) int { return l.apart(index, a) - l.apart(index, b) })}
		}
		each = append(each, src)
	}
	a, b, found := l.twins(given, surnames)
	if rival := l.pupilsOwn(each); rival >= 0 {
		a, b, found = given[0], rival, true
	}
	if found {
		l.doubt = &Error{Problem: TwoColumns, Line: line, Value: l.headings[a].text + ", " + l.headings[b].text}
	} else {
		best := source{surnames: surnames}
		for _, src := range each {
			best.given = append(best.given, src.given[0])
		}
		l.offer(best)
		each = each[1:]
	}
	for _, src := range each {
		l.offer(src)
	}
	if l.doubt != nil && len(each) > 1 {
		l.offer(each...)
	} else if l.doubt != nil {
		l.offer(source{each[0].given, surnames[1:2]})
	}
}

// apart is least for the column of surnames that goes with a column of first names.
func (l *layout) apart(given, last int) int {
	distance := 2 * max(given-last, last-given)
	if firstSurname := l.headings.with(surname)[0]; (last < given) != (firstSurname < l.headings.with(firstName, fullName, pupil)[0]) {
		distance++
	}
	if l.headings[given].rank != l.headings[last].rank {
		distance += 2 * mostColumns
	}
	return distance
}

// pupilsOwn finds a column such as "Child" that has other names than "Name" has, which may then be a parent's. It gives -1 for none.
func (l *layout) pupilsOwn(each []source) int {
	best := l.headings[each[0].given[0].index]
	for _, src := range each[1:] {
		h := l.headings[src.given[0].index]
		differs := func(r record) bool { return !strings.EqualFold(src.name(r).name, each[0].name(r).name) }
		if h.ofPupil && !best.ofPupil && h.rank == best.rank && most(l.top(), differs) {
			return src.given[0].index
		}
	}
	return -1
}

// twins finds a column that has as good a claim as the best one.
func (l *layout) twins(given, surnames []int) (a, b int, found bool) {
	for _, columns := range [][]int{given, surnames} {
		if len(columns) < 2 {
			continue
		}
		if x, y := l.headings[columns[0]], l.headings[columns[1]]; x.role == y.role && x.rank == y.rank {
			return columns[0], columns[1], true
		}
	}
	return 0, 0, false
}

// named takes one column, or two joined by "+". It refuses those that are private or hold no names.
func (l *layout) named(answer string) (source, bool) {
	var columns []int
	for name := range strings.SplitSeq(answer, "+") {
		i := l.columnCalled(textfile.Fold(name))
		isPrivate := i >= 0 && i < len(l.headings) && l.headings[i].role != other && !l.headings[i].isOfNames()
		if isPrivate || !most(column(l.body, i), couldBeName) {
			return source{}, false
		}
		columns = append(columns, i)
	}
	return sourceOf(columns[0], columns[1:]...), len(columns) <= 2
}

// columnCalled takes a heading, a number or a spreadsheet's letter, and gives -1 for anything else.
func (l *layout) columnCalled(name string) int {
	if at := slices.IndexFunc(l.headings, func(h heading) bool { return textfile.Fold(h.text) == name }); at >= 0 {
		return at
	}
	number, err := strconv.Atoi(name)
	if err != nil {
		number, _ = excelize.ColumnNameToNumber(name) // -1 if it is no letter
	}
	return max(number, 0) - 1
}

// chooseScheme returns nil if the teacher must choose first.
func (r *reader) chooseScheme(l *layout) (scheme, error) {
	options := make([]Option, len(l.schemes))
	for i, s := range l.schemes {
		options[i] = s.option(l)
	}
	if answer := r.choices.Answers[Column]; answer != "" && findOption(options, answer) < 0 {
		if src, ok := l.named(answer); ok {
			own := scheme{src}.option(l)
			own.Value = answer
			l.schemes, options = append(l.schemes, scheme{src}), append(options, own)
		}
	}
	chosen, err := r.ask(Column, options, 0, l.doubt)
	if err != nil || r.Open() != nil {
		return nil, err
	}
	return l.schemes[chosen], nil
}
