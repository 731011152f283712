package library

import (
	"io/fs"
	"path"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"ficheall/content"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/textfile"
	"ficheall/puzzles"
)

// puzzlesPerFile lets a built-in puzzle's file be found from its id.
const puzzlesPerFile = 100

// bankSeries keeps the files of each kind of puzzle, in order. Each is read once, when it is first needed.
var bankSeries = sync.OnceValue(func() map[puzzlekind.Kind][]func() []puzzles.Puzzle {
	series := map[puzzlekind.Kind][]func() []puzzles.Puzzle{}
	files, _ := fs.ReadDir(content.FS, path.Clean(puzzlekind.BankFolder)) // it is embedded
	for _, file := range files {
		kind := puzzlekind.OfBuiltInID(file.Name())
		series[kind] = append(series[kind], sync.OnceValue(func() []puzzles.Puzzle {
			return readBuiltIn(puzzlekind.BankFolder + file.Name()).Puzzles
		}))
	}
	return series
})

// bankFiles reads the files of the kinds that were asked for, side by side.
func bankFiles(asked puzzlekind.Kind) [][]puzzles.Puzzle {
	var readers []func() []puzzles.Puzzle
	for _, kind := range puzzlekind.BuiltIn() {
		if asked.Includes(kind) {
			readers = append(readers, bankSeries()[kind]...)
		}
	}
	files := make([][]puzzles.Puzzle, len(readers))
	var reading errgroup.Group
	reading.SetLimit(runtime.GOMAXPROCS(0))
	for i, read := range readers {
		reading.Go(func() error {
			files[i] = read()
			return nil
		})
	}
	_ = reading.Wait() // nothing fails
	return files
}

func bankPuzzle(id string) *puzzles.Puzzle {
	key := textfile.IDKey(id)
	_, digits, _ := strings.Cut(key, "-")
	number, err := strconv.Atoi(digits)
	if err != nil || number < 1 {
		return nil
	}
	series := bankSeries()[puzzlekind.OfBuiltInID(key)]
	fileAt, at := (number-1)/puzzlesPerFile, (number-1)%puzzlesPerFile
	if fileAt >= len(series) {
		return nil
	}
	if file := series[fileAt](); at < len(file) && file[at].ID == key {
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
	return puzzlekind.OfBuiltInID(key)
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

// Takes reports whether a puzzle passes the filter.
func (f Filter) Takes(puzzle *puzzles.Puzzle) bool {
	return f.Kind.Includes(puzzlekind.Of(puzzle)) && (f.Theme == "" || puzzlekind.HasTheme(puzzle, f.Theme))
}

// builtInKind spares a search for a theme the reading of puzzles that cannot have it.
func (f Filter) builtInKind() puzzlekind.Kind {
	if f.Kind == puzzlekind.Any && puzzlekind.IsOnlyOfTactics(f.Theme) {
		return puzzlekind.Tactic
	}
	return f.Kind
}

// PackPuzzles returns the packs' puzzles that pass a filter.
func (l *Library) PackPuzzles(f Filter) (picked []*puzzles.Puzzle) {
	for _, pack := range l.packs {
		picked = append(picked, pack.PuzzlesThatPass(f)...)
	}
	return picked
}

// Puzzles returns the packs' puzzles that pass a filter, and then the bank's: its mates
// from the shortest, and its tactics last. The caller may change the slice.
func (l *Library) Puzzles(f Filter) []*puzzles.Puzzle {
	picked := l.PackPuzzles(f)
	replaced := l.packPuzzles()
	for _, file := range bankFiles(f.builtInKind()) {
		for i := range file {
			if f.Takes(&file[i]) && replaced[file[i].ID] == nil {
				picked = append(picked, &file[i])
			}
		}
	}
	return picked
}
