package library

import (
	"fmt"
	"slices"
	"strconv"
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

// bankID reads an id such as m2-0015, which is a mate in two.
func bankID(id string) (mate, number int, ok bool) {
	length, serial, _ := strings.Cut(textfile.IDKey(id), "-")
	length, isMate := strings.CutPrefix(length, "m")
	mate, _ = strconv.Atoi(length) // what is no number is out of range
	number, _ = strconv.Atoi(serial)
	return mate, number, isMate && mate >= 1 && mate <= puzzles.MaxMate && number >= 1
}

func bankPuzzle(id string) *puzzles.Puzzle {
	mate, number, ok := bankID(id)
	if !ok {
		return nil
	}
	file := bank(fmt.Sprintf("m%d-%02d", mate, (number-1)/puzzlesPerFile))
	if at := (number - 1) % puzzlesPerFile; at < len(file) && textfile.SameID(file[at].ID, id) {
		return &file[at]
	}
	return nil
}

// Puzzle finds a puzzle by its id, or returns nil. A pack's comes first.
func (l *Library) Puzzle(id string) *puzzles.Puzzle {
	if own := l.packPuzzles()[textfile.IDKey(id)]; own != nil {
		return own
	}
	return bankPuzzle(id)
}

// IsPuzzleOfKind tells from an id what a puzzle asks for, without reading the bank.
func (l *Library) IsPuzzleOfKind(id string, kind puzzlekind.Kind) bool {
	if own := l.packPuzzles()[textfile.IDKey(id)]; own != nil {
		return puzzlekind.Of(own) == kind
	}
	mate, _, ok := bankID(id)
	return ok && puzzlekind.MateIn(mate) == kind
}

// puzzlesByID lets a later pack's puzzle replace an earlier one's.
func puzzlesByID(packs []*Pack) map[string]*puzzles.Puzzle {
	byID := map[string]*puzzles.Puzzle{}
	for _, pack := range packs {
		for i := range pack.Puzzles {
			byID[textfile.IDKey(pack.Puzzles[i].ID)] = &pack.Puzzles[i]
		}
	}
	return byID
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
	replaced := l.packPuzzles()
	for mate := 1; mate <= puzzles.MaxMate; mate++ {
		if f.Kind.Includes(puzzlekind.MateIn(mate)) {
			builtIn := f.pick(bank(fmt.Sprintf("m%d-*", mate)))
			picked = append(picked, slices.DeleteFunc(builtIn, func(p *puzzles.Puzzle) bool { return replaced[p.ID] != nil })...)
		}
	}
	return picked
}
