package study

import (
	"ficheall/internal/learn/library"
	"ficheall/rules"
)

// Practice starts the puzzles that pass a filter, or fails with [ErrNoPuzzles].
func (l *Learner) Practice(filter library.Filter, notation rules.Notation) (Run, error) {
	return l.puzzlePractice(filter, notation)
}
