package library

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/textfile"
	"ficheall/puzzles"
)

// puzzlesPerFile lets a built-in puzzle's file be found from its id.
const puzzlesPerFile = 100

// bankFiles keeps the puzzles of each pattern of file names that has been read.
var bankFiles sync.Map

func bank(pattern string) []puzzles.Puzzle {
	read, _ := bankFiles.LoadOrStore(pattern, sync.OnceValue(func() []puzzles.Puzzle {
		return readBuiltIn("puzzles/" + pattern + ".toml").Puzzles
	}))
	return read.(func() []puzzles.Puzzle)()
}

func bankPuzzle(id string) *puzzles.Puzzle {
	var mate, number int
	_, err := fmt.Sscanf(textfile.IDKey(id), "m%1d-%4d", &mate, &number)
	if err != nil || mate < 1 || mate > puzzles.MaxMate || number < 1 {
		return nil
	}
	return findPuzzle(bank(fmt.Sprintf("m%d-%02d", mate, (number-1)/puzzlesPerFile)), id)
}

func findPuzzle(all []puzzles.Puzzle, id string) *puzzles.Puzzle {
	if i := slices.IndexFunc(all, func(p puzzles.Puzzle) bool { return textfile.SameID(p.ID, id) }); i >= 0 {
		return &all[i]
	}
	return nil
}

// Puzzle finds a puzzle by its id, or returns nil. A pack's comes first.
func (l *Library) Puzzle(id string) *puzzles.Puzzle {
	for _, pack := range slices.Backward(l.packs) {
		if found := findPuzzle(pack.Puzzles, id); found != nil {
			return found
		}
	}
	return bankPuzzle(id)
}

// Filter chooses among puzzles. The zero Filter takes them all.
type Filter struct {
	Kind puzzlekind.Kind
	// Theme is ignored if it is empty.
	Theme puzzles.Theme
}

func (f Filter) pick(all []puzzles.Puzzle) (picked []*puzzles.Puzzle) {
	for i := range all {
		hasTheme := f.Theme == "" || slices.ContainsFunc(all[i].Themes, func(t puzzles.Theme) bool {
			return strings.EqualFold(string(t), string(f.Theme))
		})
		if hasTheme && f.Kind.Includes(puzzlekind.Of(&all[i])) {
			picked = append(picked, &all[i])
		}
	}
	return picked
}

// PackPuzzles returns the packs' puzzles that pass a filter.
func (l *Library) PackPuzzles(f Filter) (picked []*puzzles.Puzzle) {
	for _, pack := range l.packs {
		picked = append(picked, f.pick(pack.Puzzles)...)
	}
	return picked
}

// Puzzles returns the packs' puzzles that pass a filter, and then the bank's.
func (l *Library) Puzzles(f Filter) []*puzzles.Puzzle {
	picked := l.PackPuzzles(f)
	replaced := map[string]bool{}
	for _, puzzle := range l.PackPuzzles(Filter{}) {
		replaced[textfile.IDKey(puzzle.ID)] = true
	}
	for mate := 1; mate <= puzzles.MaxMate; mate++ {
		if f.Kind.Includes(puzzlekind.MateIn(mate)) {
			builtIn := f.pick(bank(fmt.Sprintf("m%d-*", mate)))
			picked = append(picked, slices.DeleteFunc(builtIn, func(p *puzzles.Puzzle) bool { return replaced[p.ID] })...)
		}
	}
	return picked
}
