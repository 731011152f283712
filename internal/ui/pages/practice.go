package pages

import (
	"net/url"
	"slices"
	"strconv"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/study"
	"ficheall/puzzles"
)

// anyPuzzles is the operand of practice that mixes every kind.
const anyPuzzles = "any"

func practicePath(root, operand string) string { return root + "/practice/" + url.PathEscape(operand) }

func (v *visit) practiceURL(operand string) string { return practicePath(v.root, operand) }

func (v *visit) practice() (Page, error) {
	filter, isKnown := practiceFilter(v.operand)
	if !isKnown {
		return Page{}, ErrNotFound
	}
	return v.play(func() (study.Run, error) { return v.learner().Practice(filter, v.Notation()) })
}

// practiceFilter reads the number of a kind, or the theme of some tactics.
func practiceFilter(operand string) (filter library.Filter, isKnown bool) {
	if number, err := strconv.Atoi(operand); err == nil {
		return library.Filter{Kind: puzzlekind.Numbered(number)}, true
	}
	if theme := puzzles.Theme(operand); slices.Contains(tactic.Themes(), theme) {
		return library.Filter{Kind: puzzlekind.Tactic, Theme: theme}, true
	}
	return filter, operand == anyPuzzles
}

func (v *visit) practiceMenu() (Page, error) {
	tiles := []tile{{URL: v.practiceURL(anyPuzzles), Title: v.Text("web.practice.any"), Detail: v.Text("web.practice.about"), TitleIn: v.Language(), Icon: "target"}}
	if v.isWhiteboard() {
		tiles = nil // a class has no level of its own
	}
	tiles = append(tiles, v.skillsTile())
	for moves := 1; moves <= len(mateEmblems); moves++ {
		tiles = append(tiles, v.puzzleTile(v.practiceURL(strconv.Itoa(moves)), puzzlekind.MateIn(moves)))
	}
	return v.page("practice.html", struct {
		Chrome
		Tiles, Tactics []tile
	}{v.chrome, tiles, v.tacticTiles()})
}

// tacticTiles offers the themes whose lessons are done, and a mixture once there are two.
func (v *visit) tacticTiles() (tiles []tile) {
	for _, theme := range v.learner().TacticThemes() {
		t := tile{URL: v.practiceURL(string(theme)), Title: v.ThemeName(theme), TitleIn: v.Language(), Icon: "hint"}
		switch theme {
		case tactic.DefensiveMove:
			continue // each of its two sorts has a tile
		case tactic.StopMate, tactic.SavePiece:
			t.Icon = "shield"
		}
		tiles = append(tiles, t)
	}
	if len(tiles) > 1 {
		mixed := v.practiceURL(strconv.Itoa(puzzlekind.Tactic.Number()))
		tiles = slices.Insert(tiles, 0, tile{URL: mixed, Title: v.TacticsName(""), TitleIn: v.Language(), Icon: "target"})
	}
	return tiles
}
