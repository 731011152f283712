package pages

import (
	"html/template"
	"net/url"
	"strings"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

const (
	puzzlesPath    = "/whiteboard/puzzles"
	puzzlePath     = "/whiteboard/puzzle"
	puzzlesPerPage = 24
)

// setGroup is the sets of one pack, or of the bank.
type setGroup struct {
	pack  *library.Pack
	Title string
	Sets  []tile
}

// findPuzzle opens the puzzle whose id was typed, or else offers the sets to look through.
func (v *visit) findPuzzle() (Page, error) {
	page := struct {
		Chrome
		Typed, Missing string
		Groups         []setGroup
	}{Chrome: v.chrome, Typed: strings.TrimSpace(v.query.Get("id"))}
	if puzzle := v.site.Library.Puzzle(page.Typed); puzzle != nil {
		return Page{Redirect: puzzleURL(v.site.Library.SetOf(puzzle), puzzle)}, nil
	}
	if page.Typed != "" {
		page.Missing = v.Say("whiteboard.puzzles.unknown", locales.Args{Value: textfile.Excerpt(page.Typed)})
	}
	for _, set := range v.site.Library.PuzzleSets() {
		if len(page.Groups) == 0 || page.Groups[len(page.Groups)-1].pack != set.Pack {
			page.Groups = append(page.Groups, setGroup{pack: set.Pack, Title: v.sourceOf(set)})
		}
		group := &page.Groups[len(page.Groups)-1]
		group.Sets = append(group.Sets, tile{
			URL: puzzlesPath + "/" + url.PathEscape(set.Key()), Title: v.KindName(set.Kind), TitleIn: v.Language(),
			Detail: v.Say("puzzle.listed", locales.Args{Number: len(set.Puzzles)}), Icon: "target",
		})
	}
	return v.page("puzzle-finder.html", page)
}

func (v *visit) sourceOf(set *library.PuzzleSet) string {
	if set.Pack == nil {
		return v.Text("whiteboard.puzzles.built-in")
	}
	return v.Say("whiteboard.puzzles.pack", locales.Args{Name: textfile.Excerpt(set.Pack.Name)})
}

func puzzleURL(set *library.PuzzleSet, puzzle *puzzles.Puzzle) string {
	return puzzlePath + "/" + url.PathEscape(set.Key()) + "?at=" + url.QueryEscape(puzzle.ID)
}

// thumbnail is a link to a puzzle, with its position.
type thumbnail struct {
	URL, Title string
	Picture    template.HTML
}

func (v *visit) puzzleSet() (Page, error) {
	set := v.site.Library.PuzzleSet(v.operand)
	if set == nil {
		return Page{}, ErrNotFound
	}
	page := struct {
		Chrome
		Title, Source string
		Puzzles       []thumbnail
		Pager         Pager
	}{Chrome: v.chrome, Title: v.KindName(set.Kind), Source: v.sourceOf(set), Pager: PagerOf(v.request.URL, len(set.Puzzles), puzzlesPerPage)}
	for _, puzzle := range set.Puzzles[page.Pager.First:page.Pager.End] {
		board := present.BoardOf(&puzzle.Position, puzzle.Position.Turn(), rules.NoMove)
		page.Puzzles = append(page.Puzzles, thumbnail{puzzleURL(set, puzzle), v.PuzzleTitle(puzzle), picture(&board)})
	}
	return v.page("puzzle-set.html", page)
}

// puzzleOfSet is a stage. The arrows beside its title lead through the rest of the set.
func (v *visit) puzzleOfSet() (Page, error) {
	set := v.site.Library.PuzzleSet(v.operand)
	if set == nil {
		return Page{}, ErrNotFound
	}
	// A pack may have lost the puzzle since the address was made, and no other must pass for it.
	if id := v.query.Get("at"); id != "" && !set.Has(id) {
		return Page{Redirect: puzzlesPath + "?id=" + url.QueryEscape(id)}, nil
	}
	return v.play(func() (study.Run, error) { return v.learner().Puzzles(set.Puzzles, v.Notation()), nil })
}
