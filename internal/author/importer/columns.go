package importer

import (
	"regexp"
	"slices"
	"strings"

	"ficheall/internal/textfile"
)

// columns says which cell of a row holds what; -1 is none.
type columns struct {
	id, fen, moves, rating, themes, url, title int
}

var noColumns = columns{-1, -1, -1, -1, -1, -1, -1}

var headerMarks = strings.NewReplacer(" ", "", "_", "", "-", "", ":", "", "*", "")

// readHeader finds columns by their names, in any order. A header is a row with
// a cell that says FEN.
func readHeader(cells []string) (columns, bool) {
	if !slices.ContainsFunc(cells, func(cell string) bool { return len(cell) < 8 && strings.EqualFold(headerMarks.Replace(cell), "fen") }) ||
		slices.ContainsFunc(cells, boardAtStart.MatchString) {
		return noColumns, false
	}
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = headerMarks.Replace(textfile.Fold(cell))
	}
	find := func(wanted ...string) int {
		for _, name := range wanted {
			if i := slices.Index(names, name); i >= 0 {
				return i
			}
		}
		return -1
	}
	return columns{
		id: find("puzzleid", "id"), fen: find("fen"), moves: find("moves", "bearta"), rating: find("rating", "ratail"),
		themes: find("themes", "theme", "teamai"), url: find("gameurl", "url"), title: find("title", "teideal"),
	}, true
}

var (
	// These are loose, so that a damaged cell is found and its fault can be named.
	fenCell    = regexp.MustCompile(`^\w+(?:/\w*){5,}(?: [wb]\b|$)`)
	movesCell  = regexp.MustCompile(`^(?i)[a-z]\d[a-z]\d[a-z]?(?:\s|$)`)
	themesCell = regexp.MustCompile(`^[a-z][a-zA-Z0-9]*(?: +[a-z][a-zA-Z0-9]*)*$`)
)

// guessColumns finds Lichess's columns in a row without a header, by their order
// and look, so that others may stand before, among or after them.
func guessColumns(cells []string) columns {
	at := noColumns
	after := func(start int, fits func(string) bool) int {
		if i := slices.IndexFunc(cells[start+1:], fits); i >= 0 {
			return start + 1 + i
		}
		return -1
	}
	at.fen = after(-1, func(cell string) bool {
		return fenCell.MatchString(cell) || boardAnywhere.MatchString(cell) && isFEN(cell)
	})
	if at.fen < 0 {
		return at
	}
	at.id = at.fen - 1
	at.moves = after(at.fen, movesCell.MatchString)
	if at.moves < 0 {
		return at
	}
	if at.moves+1 < len(cells) && ratingForm.MatchString(cells[at.moves+1]) {
		at.rating = at.moves + 1
	}
	at.themes = after(at.moves, themesCell.MatchString)
	at.url = after(at.moves, func(cell string) bool { return strings.HasPrefix(cell, "http") })
	return at
}
