package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/puzzles"
)

type puzzleJSON struct {
	ID         string          `json:"id"`
	FEN        string          `json:"fen"`
	Mate       int             `json:"mate"`
	Themes     []puzzles.Theme `json:"themes"`
	Difficulty int             `json:"difficulty"`
}

func newPuzzleJSON(p *puzzles.Puzzle) puzzleJSON {
	return puzzleJSON{p.ID, p.Position.FEN(), p.Mate, neverNull(p.Themes), p.Difficulty}
}

// neverNull makes an empty list print as [].
func neverNull[T any](list []T) []T { return append([]T{}, list...) }

func themeNames(p present.Presenter, themes []puzzles.Theme) string {
	names := make([]string, len(themes))
	for i, theme := range themes {
		names[i] = p.ThemeName(theme)
	}
	return strings.Join(names, ", ")
}

// puzzleFlags are --mate and --theme.
type puzzleFlags struct {
	mate  int
	theme string
}

func (sh operands) puzzleFlags(cmd *cobra.Command) *puzzleFlags {
	f := &puzzleFlags{}
	cmd.Flags().IntVar(&f.mate, "mate", 0, sh.Text("help.flag.mate"))
	cmd.Flags().StringVar(&f.theme, "theme", "", sh.Text("help.flag.theme"))
	completeFlag(cmd, "theme", themeIDs(tactic.AllThemes())...)
	return f
}

func themeIDs(themes []puzzles.Theme) (ids []string) {
	for _, theme := range themes {
		ids = append(ids, string(theme))
	}
	return ids
}

func (sh operands) filter(cmd *cobra.Command, f *puzzleFlags) (library.Filter, error) {
	var filter library.Filter
	if cmd.Flags().Changed("mate") {
		if err := sh.inRange("--mate", f.mate, 0, puzzles.MaxMate); err != nil {
			return filter, err
		}
		filter.Kind = puzzlekind.Numbered(f.mate)
	}
	theme, isKnown := sh.findTheme(f.theme)
	if !isKnown {
		return filter, sh.trouble("error.theme", locales.Args{Value: textfile.Excerpt(f.theme), List: sh.List(themeIDs(tactic.AllThemes()))})
	}
	filter.Theme = theme
	return filter, nil
}

// findTheme takes a theme by its id, or by its name in either language.
func (sh operands) findTheme(typed string) (puzzles.Theme, bool) {
	if typed == "" {
		return "", true
	}
	if len(sh.library.PackPuzzles(library.Filter{Theme: puzzles.Theme(typed)})) > 0 {
		return puzzles.Theme(typed), true
	}
	other := sh.Presenter
	other.Catalogue = sh.library.Catalogue(sh.Language().Other())
	for _, theme := range tactic.AllThemes() {
		for _, name := range []string{string(theme), sh.ThemeName(theme), other.ThemeName(theme)} {
			if textfile.Fold(name) == textfile.Fold(typed) {
				return theme, true
			}
		}
	}
	return "", false
}
