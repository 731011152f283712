// Package samples reads the public mate collections that the prover is tested,
// timed and calibrated on.
package samples

import (
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ficheall/rules"
)

// The names of the collections in the folder of public data.
const (
	ProblemsFile = "mates.epd"
	LichessFile  = "lichess-puzzles.csv"
)

// Problem is a composed problem with its published solution.
type Problem struct {
	ID       string
	Position rules.Position
	Mate     int
	Keys     []string // SAN, sorted
}

// HasKeys reports whether the moves are exactly the problem's keys.
func (p *Problem) HasKeys(moves []rules.Move) bool {
	var keys []string
	for _, m := range moves {
		keys = append(keys, p.Position.SAN(m, rules.EnglishLetters))
	}
	slices.Sort(keys)
	return slices.Equal(keys, p.Keys)
}

var problemLine = regexp.MustCompile(`^(.+) dm (\d+); bm ([^;]+); id "(.*)";`)

// Problems reads ProblemsFile.
func Problems(path string) ([]Problem, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var problems []Problem
	for line := range strings.Lines(string(data)) {
		fields := problemLine.FindStringSubmatch(line)
		if fields == nil {
			return nil, fmt.Errorf("%s:%d: not a problem", path, len(problems)+1)
		}
		position, fenErr := rules.ParseFEN(fields[1])
		mate, mateErr := strconv.Atoi(fields[2])
		if err := errors.Join(fenErr, mateErr); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, len(problems)+1, err)
		}
		problems = append(problems, Problem{fields[4], position, mate, slices.Sorted(strings.FieldsSeq(fields[3]))})
	}
	return problems, nil
}

// Rated is a Lichess mate, with the solver to move.
type Rated struct {
	ID       string
	Position rules.Position
	Key      rules.Move
	Mate     int // by the length of Lichess's line
	Rating   int
	Tags     []string
}

// The columns of LichessFile.
const (
	idColumn     = 0
	fenColumn    = 1
	movesColumn  = 2
	ratingColumn = 3
	tagsColumn   = 7
)

// LichessRows reads the cells of LichessFile, with its heading.
func LichessRows(path string) ([][]string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return rows, nil
}

// LichessMates reads the mates of at most maxMate moves from LichessFile.
func LichessMates(path string, maxMate int) ([]Rated, error) {
	rows, err := LichessRows(path)
	if err != nil {
		return nil, err
	}
	var mates []Rated
	for i, row := range rows {
		if len(row) <= tagsColumn || !slices.Contains(strings.Fields(row[tagsColumn]), "mate") {
			continue
		}
		mate, err := readRated(row)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		if mate.Mate <= maxMate {
			mates = append(mates, mate)
		}
	}
	return mates, nil
}

func readRated(row []string) (Rated, error) {
	before, fenErr := rules.ParseFEN(row[fenColumn])
	rating, ratingErr := strconv.Atoi(row[ratingColumn])
	if err := errors.Join(fenErr, ratingErr); err != nil {
		return Rated{}, err
	}
	moves := strings.Fields(row[movesColumn])
	if len(moves) < 2 {
		return Rated{}, errors.New("no solution")
	}
	blunder, blunderOK := rules.ParseUCI(moves[0])
	key, keyOK := rules.ParseUCI(moves[1])
	if !blunderOK || !keyOK {
		return Rated{}, fmt.Errorf("unreadable moves %q", row[movesColumn])
	}
	return Rated{row[idColumn], before.Play(blunder), key, len(moves) / 2, rating, strings.Fields(row[tagsColumn])}, nil
}
