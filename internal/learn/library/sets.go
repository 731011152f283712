package library

import (
	"slices"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/textfile"
	"ficheall/puzzles"
)

// PuzzleSet is the puzzles of one kind, in one pack or in the bank.
type PuzzleSet struct {
	// Pack is nil for the bank.
	Pack    *Pack
	Kind    puzzlekind.Kind
	Puzzles []*puzzles.Puzzle
}

// Key names a set for as long as its pack keeps its name.
func (s *PuzzleSet) Key() string {
	if s.Pack == nil {
		return s.Kind.Series()
	}
	return s.Kind.Series() + "-" + s.Pack.Name
}

// Has reports whether one of the puzzles has an id.
func (s *PuzzleSet) Has(id string) bool {
	return slices.ContainsFunc(s.Puzzles, func(puzzle *puzzles.Puzzle) bool { return textfile.SameID(puzzle.ID, id) })
}

// PuzzleSets has every puzzle once: the packs' first, and then the bank's. No set is empty.
func (l *Library) PuzzleSets() (sets []*PuzzleSet) {
	for _, pack := range l.packs {
		sets = append(sets, setsOf(pack, pack.PuzzlesThatPass(Filter{}))...)
	}
	var bank []*puzzles.Puzzle
	for _, kind := range append(puzzlekind.BuiltIn(), puzzlekind.Capture) {
		for _, read := range bankSeries()[kind] {
			file := read()
			for i := range file {
				bank = append(bank, &file[i])
			}
		}
	}
	return append(sets, setsOf(nil, bank)...)
}

func setsOf(pack *Pack, all []*puzzles.Puzzle) (sets []*PuzzleSet) {
	byKind := map[puzzlekind.Kind]*PuzzleSet{}
	for _, puzzle := range all {
		kind := puzzlekind.Of(puzzle)
		if byKind[kind] == nil {
			byKind[kind] = &PuzzleSet{Pack: pack, Kind: kind}
			sets = append(sets, byKind[kind])
		}
		byKind[kind].Puzzles = append(byKind[kind].Puzzles, puzzle)
	}
	return sets
}

// PuzzleSet finds the last set with a key, as [Library.Pack] finds the last pack of a name, or returns nil.
func (l *Library) PuzzleSet(key string) *PuzzleSet {
	return l.lastSet(func(set *PuzzleSet) bool { return set.Key() == key })
}

// SetOf finds the set that holds a puzzle, or returns nil.
func (l *Library) SetOf(puzzle *puzzles.Puzzle) *PuzzleSet {
	return l.lastSet(func(set *PuzzleSet) bool { return slices.Contains(set.Puzzles, puzzle) })
}

func (l *Library) lastSet(isWanted func(*PuzzleSet) bool) *PuzzleSet {
	for _, set := range slices.Backward(l.PuzzleSets()) {
		if isWanted(set) {
			return set
		}
	}
	return nil
}
