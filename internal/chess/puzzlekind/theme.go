package puzzlekind

import (
	"slices"
	"strings"

	"ficheall/internal/chess/tactic"
	"ficheall/puzzles"
)

// IsOnlyOfTactics reports whether built-in tactics may have a theme, and no built-in mate has.
func IsOnlyOfTactics(theme puzzles.Theme) bool {
	return slices.Contains(tactic.Themes(), theme) && !slices.Contains(puzzles.Themes(), theme)
}

// HasTheme ignores case, since a pack spells its own themes.
func HasTheme(puzzle *puzzles.Puzzle, theme puzzles.Theme) bool {
	return slices.ContainsFunc(puzzle.Themes, func(own puzzles.Theme) bool { return strings.EqualFold(string(own), string(theme)) })
}
