// Package puzzles reads and writes puzzle files, proves mates, and judges
// answers by search, so that every move which forces mate is right.
package puzzles

import "ficheall/rules"

// MaxMate is the longest mate that a puzzle may ask for.
const MaxMate = 5

// Text is Markdown in Irish and English. In a teacher's pack either may be empty.
type Text struct {
	GA, EN string
}

// Theme is a pattern in a solution, such as "backRankMate". Where Lichess has
// the same theme, the id is the same.
type Theme string

// Puzzle is a position and what to find in it.
type Puzzle struct {
	ID       string
	Position rules.Position
	// Mate is the length of the shortest mate, or 0 for a tactics puzzle.
	Mate int
	// Line holds both sides' moves for a tactics puzzle, the solver's first. A
	// mate has none: it is judged by search.
	Line []rules.Move
	// Also holds a tactics puzzle's other solutions, each from the start as Line is.
	Also   [][]rules.Move
	Themes []Theme
	// Difficulty is on the scale of Lichess's puzzle ratings, or 0 if unknown.
	Difficulty int
	// Title, Text and Hint are optional.
	Title, Text, Hint Text
	// Source credits where an imported puzzle came from.
	Source string
	// File and FileLine say where [Read] found the puzzle.
	File     string
	FileLine int
}
