package samples

import (
	"fmt"
	"slices"
	"strings"

	"ficheall/rules"
)

// RatedLine is a Lichess puzzle with both sides' moves, the solver's first.
type RatedLine struct {
	Rated
	Line []rules.Move
	// Last is the move that led from Earlier to the puzzle's position.
	Earlier rules.Position
	Last    rules.Move
}

// LichessLines reads the puzzles of LichessFile that are not mates.
func LichessLines(path string) ([]RatedLine, error) {
	rows, err := LichessRows(path)
	if err != nil {
		return nil, err
	}
	var lines []RatedLine
	for i, row := range rows {
		if i == 0 || len(row) <= tagsColumn || slices.Contains(strings.Fields(row[tagsColumn]), "mate") {
			continue
		}
		line, err := readRatedLine(row)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		lines = append(lines, line)
	}
	return lines, nil
}

func readRatedLine(row []string) (RatedLine, error) {
	rated, err := readRated(row)
	if err != nil {
		return RatedLine{}, err
	}
	rated.Mate = 0
	var moves []rules.Move
	for _, text := range strings.Fields(row[movesColumn]) {
		m, ok := rules.ParseUCI(text)
		if !ok {
			return RatedLine{}, fmt.Errorf("unreadable move %q", text)
		}
		moves = append(moves, m)
	}
	earlier, err := rules.ParseFEN(row[fenColumn])
	return RatedLine{Rated: rated, Line: moves[1:], Earlier: earlier, Last: moves[0]}, err
}
