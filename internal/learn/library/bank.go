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

// A built-in puzzle's id is like m2-0015, which is the fifteenth mate in two.
const bankPrefixLength = len("m2-")

// bankMate is 0 for the key of an id that is not like those of the bank.
func bankMate(key string) int {
	if len(key) <= bankPrefixLength || key[0] != 'm' || key[2] != '-' || key[1] < '1' || key[1] > '0'+puzzles.MaxMate {
		return 0
	}
	return int(key[1] - '0')
}

func bankPuzzle(id string) *puzzles.Puzzle {
	key := textfile.IDKey(id)
	mate := bankMate(key)
	if mate == 0 {
		return nil
	}
	number, err := strconv.Atoi(key[bankPrefixLength:])
	if err != nil || number < 1 {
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

// KindOfPuzzle tells from an id what a puzzle asks for, without reading the bank. It is
// [puzzlekind.Any] for an id that no puzzle could have.
func (l *Library) KindOfPuzzle(id string) puzzlekind.Kind {
	key := textfile.IDKey(id)
	if own := l.packPuzzles()[key]; own != nil {
		return puzzlekind.Of(own)
	}
	if mate := bankMate(key); mate > 0 {
		return puzzlekind.MateIn(mate)
	}
	return puzzlekind.Any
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
