package library

import (
	"slices"

	"ficheall/internal/textfile"
	"ficheall/puzzles"
)

// Packs lists the packs that are loaded, in the order in which they are laid down.
func (l *Library) Packs() []*Pack { return l.packs }

// Pack finds the last pack of a name, whatever the case and fadas, or returns nil.
func (l *Library) Pack(name string) *Pack {
	for _, pack := range slices.Backward(l.packs) {
		if textfile.SameID(pack.Name, name) {
			return pack
		}
	}
	return nil
}

// AskedPuzzles is [Library.PackPuzzles] without the kept packs. A pack that is named is
// asked for in place of the bank, but one that is always there must not hide it.
func (l *Library) AskedPuzzles(f Filter) (picked []*puzzles.Puzzle) {
	for _, pack := range l.packs {
		if !pack.IsKept {
			picked = append(picked, pack.PuzzlesThatPass(f)...)
		}
	}
	return picked
}

// PuzzlesThatPass returns some of the pack's puzzles, in order.
func (p *Pack) PuzzlesThatPass(f Filter) (picked []*puzzles.Puzzle) {
	for i := range p.Puzzles {
		if f.Takes(&p.Puzzles[i]) {
			picked = append(picked, &p.Puzzles[i])
		}
	}
	return picked
}
