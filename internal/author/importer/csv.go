package importer

import (
	"encoding/csv"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ficheall/puzzles"
)

// MaxRating is the highest difficulty that a puzzle file takes.
const MaxRating = 4000

type csvReader struct {
	lines *lineReader
	moves moveReader
	// header is nil in a file that has none.
	header    *columns
	width     int
	delimiter rune
}

func readCSV(r io.Reader, moves moveReader) entries {
	c := &csvReader{lines: newLineReader(r), moves: moves}
	return lineEntries(c.lines, c.read)
}

func (c *csvReader) read(l line) *entry {
	delimiter := c.delimiter
	if delimiter == 0 || !strings.ContainsRune(l.text, delimiter) {
		delimiter = delimiterOf(l.text)
	}
	cells := splitRow(c.wholeRow(l.text), delimiter)
	if header, ok := readHeader(cells); ok {
		c.header, c.width, c.delimiter = &header, len(cells), delimiter
		return nil
	}
	at := c.columnsOf(cells)
	filled := len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }))
	switch {
	case filled == 0:
		return nil
	case c.delimiter == 0 && at.fen < 0 && filled < 3:
		return nil // a title above the table
	case at.fen >= 0:
		c.delimiter = delimiter
	}
	return c.rowEntry(cells, at, l.text)
}

// columnsOf goes by the header, unless a stray delimiter has pushed the row out of line.
func (c *csvReader) columnsOf(cells []string) columns {
	if c.header == nil {
		return guessColumns(cells)
	}
	if len(cells) > c.width {
		if guessed := guessColumns(cells); guessed.fen > c.header.fen {
			return guessed
		}
	}
	return *c.header
}

// wholeRow adds the lines over which a quoted cell goes on. A stray quote
// swallows nothing, since two lines that each hold a position are never joined.
func (c *csvReader) wholeRow(text string) string {
	const most = 50
	open := func(text string) bool { return strings.Count(text, `"`)%2 == 1 }
	whole := text
	for n := 0; open(whole) && n < most; n++ {
		next, ok := c.lines.peek(n)
		if !ok || fenOrItsName.MatchString(next.text) && (fenOrItsName.MatchString(whole) || !open(next.text)) {
			break
		}
		whole += " " + next.text
		if !open(whole) {
			c.lines.skip(n + 1)
			return whole
		}
	}
	return text
}

// delimiterOf prefers the mark that follows a FEN, and else the commonest.
func delimiterOf(text string) rune {
	const delimiters = ",;\t|"
	if at := boardAnywhere.FindStringIndex(text); at != nil {
		if i := strings.IndexAny(text[at[1]:], delimiters); i >= 0 {
			return rune(text[at[1]+i])
		}
	}
	return slices.MaxFunc([]rune(delimiters), func(a, b rune) int {
		return strings.Count(text, string(a)) - strings.Count(text, string(b))
	})
}

func splitRow(text string, delimiter rune) []string {
	cells := strings.Split(text, string(delimiter))
	if quotes := strings.Count(text, `"`); quotes > 0 && quotes%2 == 0 {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, true, delimiter != '\t'
		if quoted, err := reader.Read(); err == nil {
			cells = quoted
		}
	}
	for i, cell := range cells {
		// A spreadsheet keeps the zeros of 00008 as ="00008" or '00008.
		cells[i] = strings.Trim(strings.TrimPrefix(strings.TrimSpace(cell), `="`), "\"'“” \t")
	}
	return cells
}

func (c *csvReader) rowEntry(cells []string, at columns, text string) *entry {
	cell := func(i int) string {
		if i < 0 || i >= len(cells) {
			return ""
		}
		return cells[i]
	}
	e := &entry{id: cell(at.id), title: cell(at.title), themes: readThemes(cell(at.themes)), opponentFirst: true}
	fen, moves, url := cell(at.fen), strings.FieldsFunc(cell(at.moves), isListMark), cell(at.url)
	var ratingOK bool
	e.rating, ratingOK = readRating(cell(at.rating))
	switch {
	case fen == "":
		e.problem = &Problem{Code: NoPosition, Text: text}
	// A row that stops at its moves may have lost some of them.
	case len(moves) == 0 && (at.moves >= 0 || c.header == nil), at.moves == len(cells)-1 && at.rating > at.moves:
		e.problem = &Problem{Code: ShortRow, Text: text}
	case !ratingOK:
		e.problem = &Problem{Code: BadRating, Text: cell(at.rating)}
	}
	if strings.Contains(url, "lichess.org/") && lichessID.MatchString(e.id) {
		e.credits = append(e.credits, "https://lichess.org/training/"+e.id)
	}
	e.credits = append(e.credits, url)
	e.claimed, e.tagged = claimedMate(e.themes), !hasTheme(e.themes, anyMate)
	e.readBoard = func(e *entry) (problem *Problem) {
		problem = e.setUp(fen)
		if problem != nil || len(moves) == 0 {
			return problem
		}
		e.moves, problem = c.moves.line(&e.position, moves)
		return problem
	}
	return e
}

var (
	fenOrItsName = regexp.MustCompile(board + `|\b(?:FEN|fen)\b`)
	lichessID    = regexp.MustCompile(`^[0-9A-Za-z]{5}$`)
	// A spreadsheet may add a thousands mark or decimals.
	ratingForm = regexp.MustCompile(`^\+?(?:(\d)[,.' ](\d{3})|(\d{1,4}))(?:[.,]\d{1,2})?$`)
	noValue    = []string{"", "-", "?", "na", "n/a", "#n/a", "null", "none", "nan"}
)

func readRating(text string) (int, bool) {
	parts := ratingForm.FindStringSubmatch(text)
	if parts == nil {
		if n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil && 0 <= n && n <= MaxRating {
			return int(math.Round(n)), true // such as 1.2E+03
		}
		return 0, slices.Contains(noValue, strings.ToLower(text))
	}
	rating, _ := strconv.Atoi(parts[1] + parts[2] + parts[3]) // digits, by the pattern
	return rating, rating <= MaxRating
}

func isListMark(r rune) bool { return strings.ContainsRune(" \t,;|[]'\"", r) }

func readThemes(text string) (themes []puzzles.Theme) {
	const most = 30
	if slices.Contains(noValue, strings.ToLower(text)) {
		return nil
	}
	for _, word := range strings.FieldsFunc(text, isListMark) {
		if theme := puzzles.Theme(shorten(word, 40)); theme != "" && len(themes) < most {
			themes = append(themes, theme)
		}
	}
	return themes
}
