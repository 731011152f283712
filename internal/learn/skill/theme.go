package skill

import (
	"ficheall/puzzles"
)

// ForTheme returns the skill that a tactic on one theme calls for.
func ForTheme(theme puzzles.Theme) *Skill {
	return ForPuzzle(&puzzles.Puzzle{Themes: []puzzles.Theme{theme}})
}
