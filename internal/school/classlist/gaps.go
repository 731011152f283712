package classlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// gaps is the separator of a table whose columns are lined up with spaces.
const gaps = ' '

var (
	gap = regexp.MustCompile(` {2,}`)
	// nextNumber starts the second pupil of "1. Aoife Byrne 16. Jack Murphy".
	nextNumber = regexp.MustCompile(`(\pL) (\d{1,2}[.)] ?\pL)`)
)

// splitAtGaps reads columns that are lined up with spaces, as text copied from a PDF is.
func splitAtGaps(lines []string) (*table, error) {
	t := &table{separator: gaps}
	var columns []int
	for i, line := range lines {
		line = strings.TrimRight(line[:min(len(line), mostColumns*longestCell)], " ")
		if isNumbered(strings.TrimSpace(line)) {
			line = nextNumber.ReplaceAllString(line, "$1  $2")
		}
		cells, starts := cellsOf(line)
		if columns == nil && len(cells) > 1 && len(t.records) < furthestHeadings && headingsOf(record{cells: cells}).strength() > 0 {
			columns = starts
		} else if len(cells) < len(columns) {
			cells = placeUnder(columns, cells, starts)
		}
		if err := t.add(record{line: i + 1, cells: cells}); err != nil {
			return t, err
		}
	}
	return t, nil
}

// cellsOf also gives the place of each cell's first letter.
func cellsOf(line string) (cells []string, starts []int) {
	at, place := 0, 0
	for _, found := range append(gap.FindAllStringIndex(line, mostColumns), []int{len(line), len(line)}) {
		if found[0] > at {
			cells, starts = append(cells, line[at:found[0]]), append(starts, place)
		}
		place += utf8.RuneCountInString(line[at:found[1]])
		at = found[1]
	}
	return cells, starts
}

// placeUnder puts each cell under the nearest heading, so that a blank does not move the cells after it.
func placeUnder(columns []int, cells []string, starts []int) []string {
	placed := make([]string, len(columns))
	for i, cell := range cells {
		distance := func(column int) int { return max(column-starts[i], starts[i]-column) }
		nearest := slices.Index(columns, slices.MinFunc(columns, func(a, b int) int { return distance(a) - distance(b) }))
		placed[nearest] = strings.TrimSpace(placed[nearest] + " " + cell)
	}
	return placed
}

// outdoes is true if the gaps are columns, and not a typist's spare spaces.
func (t *table) outdoes(best *table) bool {
	_, strength := findHeadings(t.records)
	if _, other := findHeadings(best.records); strength+other > 0 {
		return strength > other
	}
	isDivided := func(r record) bool {
		return count(r.cells, func(cell string) bool { return mainWords(tidy(cell)) > 1 || isData(cell) }) > 1
	}
	hasCells := func(r record) bool { return len(r.cells) > 1 }
	if (best.separator != wholeLines && !best.spaced) && most(best.records, hasCells) {
		return false
	}
	return count(t.records, isDivided) > 0 && (3*count(t.records, isDivided) >= len(t.records) || most(t.records, hasCells))
}
