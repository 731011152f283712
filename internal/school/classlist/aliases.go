package classlist

import (
	"slices"
	"strings"

	"ficheall/internal/textfile"
)

// aliasesOf lists the other names under which a record's pupil may be in a class already: in the
// other language, or as an earlier release read them, which was backwards, garbled or with a note.
func (w *walk) aliasesOf(r record) (aliases []string) {
	add := func(first, last string) {
		first, last = w.page.misread(first), w.page.misread(last)
		aliases = append(aliases, joinName(first, last), strings.Replace(joinName(first, last), lineBreak, " ", 1))
		first, last = tidy(first), tidy(last)
		before, after, _ := strings.Cut(first+last, ",")
		aliases = append(aliases, joinName(first, last), strings.TrimSpace(first+" "+last), textfile.OneLine(before+" "+after), textfile.OneLine(after+" "+before))
	}
	columns := w.nameColumns()
	for _, i := range columns {
		for _, j := range columns {
			if i != j && r.cell(i) != "" && r.cell(j) != "" {
				add(r.cell(i), r.cell(j))
			}
		}
		// One word alone may well be another child.
		if strings.Contains(r.cell(i), " ") || len(columns) == 1 || w.isOnlyName(r, i, columns) {
			add(r.cell(i), "")
		}
	}
	if w.layout.headings == nil || w.separator != ',' || len(w.layout.headings) == 1 {
		for _, cells := range w.otherSplits(r) {
			add(cells[0], cells[1])
			add(cells[1], cells[0])
		}
	}
	return slices.DeleteFunc(distinct(aliases), func(alias string) bool { return alias == "" })
}

// isOnlyName is true of a cell that was the whole of a pupil's name, for want of a surname.
func (w *walk) isOnlyName(r record, column int, columns []int) bool {
	if w.layout.headings == nil {
		return count(columns, func(i int) bool { return r.cell(i) != "" }) == 1
	}
	surnames := w.layout.headings.with(surname)
	return !slices.Contains(surnames, column) && !slices.ContainsFunc(surnames, func(i int) bool { return r.cell(i) != "" })
}

func (w *walk) nameColumns() []int {
	const mostColumns = 6
	columns := w.layout.headings.with(pupil, fullName, firstName, surname)
	for _, src := range w.scheme {
		columns = append(append(columns, src.given[0].index), src.surnames...)
	}
	slices.Sort(columns)
	columns = slices.Compact(columns)
	if len(w.scheme) > 1 {
		return nil // the other columns are other children
	}
	return columns[:min(len(columns), mostColumns)]
}

// otherSplits gives a text file's line as it would be read whole, and as it would be if cut at its commas.
func (w *walk) otherSplits(r record) (splits [][2]string) {
	if r.line > len(w.lines) {
		return nil
	}
	line := textfile.OneLine(w.lines[r.line-1])
	splits = append(splits, [2]string{line})
	if before, after, found := strings.Cut(line, ","); found {
		splits = append(splits, [2]string{strings.TrimSpace(before), strings.TrimSpace(after)})
	}
	return splits
}
