package classlist

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
)

// separators are in the order of trust: a comma may well be part of a name.
const separators = "\t;|,"

// wholeLines is a separator that no text has.
const wholeLines = '\x01'

// split finds the separator: the one that gives the best headings, or else the
// one that is in most lines.
func split(text string) (*table, error) {
	if first, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(strings.ToLower(strings.Trim(first, `"`)), "sep=") {
		text = "\n" + rest // Excel's hint
	}
	var best *table
	var bestScore []int
	var bestErr error
	for _, separator := range string(wholeLines) + separators {
		t, err := splitAt(text, separator)
		if score := t.score(); best == nil || slices.Compare(score, bestScore) > 0 {
			best, bestScore, bestErr = t, score, err
		}
	}
	lines := strings.Split(text, "\n")
	if t, err := splitAtGaps(lines); !strings.Contains(text, "\t") && bestErr == nil && t.outdoes(best) {
		best, bestErr = t, err
	}
	best.lines = lines
	return best, bestErr
}

func (t *table) score() []int {
	if at, strength := findHeadings(t.records); at >= 0 {
		return []int{strength, len(t.records[at].cells)}
	}
	divided := 0
	for _, r := range t.records {
		if len(r.cells) > 1 {
			divided++
		}
	}
	// A few like "Murphy, Jack" among whole names are names or notes, and not columns.
	if t.spaced && 2*divided < len(t.records) {
		divided = 0
	}
	if t.separator != ',' && 2*divided > len(t.records) {
		divided = len(t.records)
	}
	return []int{0, divided}
}

// splitAt forgives a stray quote, unless it would swallow the lines after it. With
// an error it still returns the rows that it has read.
func splitAt(text string, separator rune) (*table, error) {
	t, err := readRecords(text, separator, false)
	if _, badQuote := errors.AsType[*csv.ParseError](err); badQuote {
		return readRecords(text, separator, true)
	}
	return t, err
}

func readRecords(text string, separator rune, forgiving bool) (*table, error) {
	t := &table{separator: separator, spaced: separator == ','}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, forgiving
	// Trimming lets a quote follow a space, but would take a tab for one.
	reader.TrimLeadingSpace = separator != '\t' && strings.Contains(text, string(separator)+` "`)
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return t, nil
		} else if err != nil {
			return t, err
		}
		line, _ := reader.FieldPos(0)
		for i, cell := range cells {
			if forgiving && strings.Contains(cell, "\n") {
				return t, &Error{Problem: OpenQuote, Line: line}
			}
			t.spaced = t.spaced && (i == 0 || cell == "" || cell[0] == ' ')
		}
		if err := t.add(record{line: line, cells: cells}); err != nil {
			return t, err
		}
	}
}
