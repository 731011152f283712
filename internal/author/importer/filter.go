package importer

import (
	"slices"
	"strconv"
	"strings"

	"ficheall/puzzles"
)

// Filter chooses puzzles. The zero value takes them all.
type Filter struct {
	// Themes are alternatives, in any case. Every mate has "mate" and "mateInN".
	Themes []puzzles.Theme
	// MinRating and MaxRating are inclusive; 0 is no limit.
	MinRating, MaxRating int
	// Count stops the import after so many puzzles; 0 is no limit.
	Count int
}

const (
	anyMate = "mate"
	mateIn  = "mateIn"
)

// matingPieces are the computed themes that Lichess never tags.
var matingPieces = []puzzles.Theme{puzzles.QueenMate, puzzles.RookMate, puzzles.BishopMate, puzzles.KnightMate, puzzles.PawnMate}

func mateTheme(n int) puzzles.Theme { return puzzles.Theme(mateIn + strconv.Itoa(n)) }

// mateOf reads the length from a theme such as mateIn2, or else gives 0.
func mateOf(theme puzzles.Theme) int {
	if len(theme) <= len(mateIn) || !strings.EqualFold(string(theme[:len(mateIn)]), mateIn) {
		return 0
	}
	n, _ := strconv.Atoi(string(theme[len(mateIn):]))
	return max(n, 0)
}

func claimedMate(themes []puzzles.Theme) (n int) {
	for _, theme := range themes {
		n = max(n, mateOf(theme))
	}
	return n
}

func hasTheme(themes []puzzles.Theme, theme puzzles.Theme) bool {
	return slices.ContainsFunc(themes, func(t puzzles.Theme) bool { return strings.EqualFold(string(t), string(theme)) })
}

func (f Filter) wantsAny(themes []puzzles.Theme) bool {
	return slices.ContainsFunc(f.Themes, func(t puzzles.Theme) bool { return hasTheme(themes, t) })
}

func (f Filter) wantsThemes(themes []puzzles.Theme, mate int) bool {
	return len(f.Themes) == 0 || f.wantsAny(themes) || mate > 0 && f.wantsAny([]puzzles.Theme{anyMate, mateTheme(mate)})
}

func (f Filter) wantsRating(rating int) bool {
	return f.MinRating == 0 && f.MaxRating == 0 || rating > 0 && rating >= f.MinRating && (f.MaxRating == 0 || rating <= f.MaxRating)
}

// mayWant judges by the file's own tags, which spares proving a million mates to keep ten.
func (f Filter) mayWant(e *entry) bool {
	if e.rating > 0 && e.rating <= MaxRating && !f.wantsRating(e.rating) {
		return false
	}
	return len(e.themes) == 0 || f.wantsThemes(e.themes, e.claimed) || e.claimed > 0 && f.wantsAny(matingPieces)
}

func (f Filter) wants(p *puzzles.Puzzle) bool {
	return f.wantsRating(p.Difficulty) && f.wantsThemes(p.Themes, p.Mate)
}
