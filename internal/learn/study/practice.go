package study

import (
	"errors"
	"slices"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/puzzles"
	"ficheall/rules"
)

// ErrNoPuzzles is a filter that no puzzle passes.
var ErrNoPuzzles = errors.New("no puzzle passes the filter")

// PracticeRun is a series that grows: each puzzle is chosen from a bank to suit the
// learner, as the one before it is left.
type PracticeRun struct {
	*PuzzleRun
	// bank is what is still to be chosen from.
	bank []*puzzles.Puzzle
}

type puzzleSet map[*puzzles.Puzzle]bool

// takenFrom returns the puzzles that are not in the set.
func (s puzzleSet) takenFrom(all []*puzzles.Puzzle) []*puzzles.Puzzle {
	if len(s) == 0 {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), func(p *puzzles.Puzzle) bool { return s[p] })
}

// puzzlePractice starts the puzzles that pass a filter, or fails with [ErrNoPuzzles]. If packs
// that were asked for have any, those come in their order, from the first that is unsolved.
// Otherwise the unsolved puzzles of kept packs come before the bank's. Those that are
// reserved are given only if there is nothing else.
func (l *Learner) puzzlePractice(filter library.Filter, reserved puzzleSet, notation rules.Notation) (Run, error) {
	own := l.puzzleRun(reserved.takenFrom(l.library.AskedPuzzles(filter)), notation)
	if len(own.puzzles) > 0 {
		unsolved := slices.IndexFunc(own.puzzles, func(p *puzzles.Puzzle) bool { return own.record.PuzzleStars(p) == 0 })
		own.open(max(unsolved, 0))
		return own, nil
	}
	own.isMixed = filter.Theme == ""
	own.theme = filter.Theme
	r := &PracticeRun{own, l.practiceBank(filter, own.record)}
	if len(r.bank) == 0 {
		return nil, ErrNoPuzzles
	}
	if free := reserved.takenFrom(r.bank); len(free) > 0 {
		r.bank = free
	}
	r.drawUnsolved(l.library.PackPuzzles(filter))
	if len(r.puzzles) == 0 {
		r.draw(r.record.NextPuzzle(l.library, r.bank, l.today()))
	}
	r.open(0)
	return r, nil
}

// drawUnsolved takes those of some puzzles that are in the bank and were never solved.
func (r *PracticeRun) drawUnsolved(wanted []*puzzles.Puzzle) {
	unsolved := puzzleSet{}
	for _, p := range wanted {
		unsolved[p] = r.record.PuzzleStars(p) == 0
	}
	for _, p := range r.bank {
		if unsolved[p] {
			r.puzzles = append(r.puzzles, p)
		}
	}
	r.bank = unsolved.takenFrom(r.bank)
}

// draw moves a puzzle from the bank to the end of the series.
func (r *PracticeRun) draw(index int) {
	r.puzzles = append(r.puzzles, r.bank[index])
	r.bank = slices.Delete(r.bank, index, index+1)
}

// Commands is part of [Activity].
func (r *PracticeRun) Commands() []present.Command { return r.commands(r.HasMore()) }

// HasMore is part of [Run].
func (r *PracticeRun) HasMore() bool { return r.PuzzleRun.HasMore() || len(r.bank) > 0 }

// Next is part of [Run].
func (r *PracticeRun) Next() bool {
	if !r.PuzzleRun.HasMore() && len(r.bank) > 0 {
		r.record = r.learner.Record()
		r.draw(r.record.NextPuzzle(r.learner.library, r.bank, r.learner.today()))
	}
	return r.PuzzleRun.Next()
}

// GoTo is part of [Run].
func (r *PracticeRun) GoTo(bookmark string) {
	if i := indexOfPuzzle(r.bank, bookmark); i >= 0 {
		r.draw(i)
	}
	r.PuzzleRun.GoTo(bookmark)
}
