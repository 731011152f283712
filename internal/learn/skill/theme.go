package skill

import (
	"ficheall/puzzles"
)

// ForTheme returns the gap that a tactic on one theme calls for.
func ForTheme(theme puzzles.Theme) *Gap {
	return ForPuzzle(&puzzles.Puzzle{Themes: []puzzles.Theme{theme}})
}
