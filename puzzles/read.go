package puzzles

import (
	"ficheall/internal/tomlfile"
	"ficheall/rules"
)

// Fault is one thing wrong with a file: its File, Line and Code, with the Key
// and Value at fault and, in Want, what would be right.
type Fault = tomlfile.Fault

// Read reads a puzzle file, in any common encoding. It returns the well-formed
// puzzles and every fault of form; it does not prove the mates.
func Read(name string, data []byte) ([]Puzzle, []Fault) {
	root, faults := tomlfile.Parse(name, data)
	if root == nil {
		return nil, faults
	}
	root.Require("puzzle")
	var found []Puzzle
	ids := tomlfile.IDs{}
	for _, table := range root.Tables("puzzle") {
		before := root.FaultCount()
		puzzle := readPuzzle(table)
		if fault, taken := ids.Claim(puzzle.ID, name, table.Line("id")); taken && puzzle.ID != "" {
			table.Report("id", fault)
		}
		table.Close()
		if root.FaultCount() == before {
			found = append(found, puzzle)
		}
	}
	return found, root.Faults()
}

func readPuzzle(t *tomlfile.Table) Puzzle {
	puzzle := Puzzle{
		ID:         t.ID(),
		Mate:       t.Int("mate", 0, MaxMate),
		Difficulty: t.Int("difficulty", 0, 4000),
		Source:     t.String("source"),
		File:       t.File(),
		FileLine:   t.Line(""),
	}
	puzzle.Title.GA, puzzle.Title.EN = t.Text("title")
	puzzle.Text.GA, puzzle.Text.EN = t.Text("text")
	puzzle.Hint.GA, puzzle.Hint.EN = t.Text("hint")
	for _, theme := range t.List("themes") {
		puzzle.Themes = append(puzzle.Themes, Theme(theme.Text))
	}
	if !t.HasBoard() {
		t.Report("fen", Fault{Code: tomlfile.NoBoard})
	}
	var game *rules.Game
	start := t.Position()
	if start != nil {
		puzzle.Position, game = *start, rules.NewGame(*start)
	}
	also := t.Lines("also", start)
	before := t.FaultCount()
	line := t.Moves("line", game)
	switch {
	case puzzle.Mate > 0:
	case !t.Has("line"):
		if t.Require("mate") && t.IsZero("mate") {
			t.Require("line")
		}
	case len(line) == 0 && game != nil && t.FaultCount() == before:
		t.Report("line", Fault{Code: tomlfile.TooFew, Want: "1"})
	default:
		puzzle.Line, puzzle.Also = line, also
	}
	return puzzle
}
