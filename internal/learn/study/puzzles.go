package study

import (
	"slices"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/internal/textfile"
	"ficheall/puzzles"
	"ficheall/rules"
)

// PuzzleRun is a fixed series of puzzles, taken in order.
type PuzzleRun struct {
	series
	puzzles  []*puzzles.Puzzle
	occasion progress.Occasion
	// record is the learner's as the run began, or as its latest puzzle was chosen.
	record *progress.Record
	// isMixed keeps the idea of each tactic back. theme is set where one was asked for.
	isMixed bool
	theme   puzzles.Theme
}

// Puzzles starts a series, which must not be empty.
func (l *Learner) Puzzles(series []*puzzles.Puzzle, notation rules.Notation) *PuzzleRun {
	r := l.puzzleRun(series, notation)
	r.open(0)
	return r
}

func (l *Learner) puzzleRun(series []*puzzles.Puzzle, notation rules.Notation) *PuzzleRun {
	return &PuzzleRun{series: l.newSeries(notation), puzzles: series, occasion: progress.InPractice, record: l.Record()}
}

func (r *PuzzleRun) open(index int) {
	puzzle := r.puzzles[index]
	r.series.open(index, item{
		fresh:      progress.AttemptAtPuzzle(puzzle, r.occasion),
		unfinished: r.record.UnfinishedPuzzle(puzzle, r.learner.today()),
		start:      func(notation rules.Notation) *exercise.Exercise { return exercise.ForPuzzle(puzzle, notation) },
	})
	r.learner.opened(&r.item.fresh)
}

// Commands is part of [Activity].
func (r *PuzzleRun) Commands() []present.Command { return r.commands(r.HasMore()) }

// HasMore is part of [Run].
func (r *PuzzleRun) HasMore() bool { return r.index+1 < len(r.puzzles) }

// Next is part of [Run].
func (r *PuzzleRun) Next() bool {
	more := r.HasMore()
	if more {
		r.open(r.index + 1)
	}
	return more
}

// Back is part of [Run].
func (r *PuzzleRun) Back() {
	if r.index > 0 {
		r.open(r.index - 1)
	}
}

// Bookmark is part of [Run].
func (r *PuzzleRun) Bookmark() string { return r.puzzles[r.index].ID }

// GoTo is part of [Run].
func (r *PuzzleRun) GoTo(bookmark string) {
	if i := indexOfPuzzle(r.puzzles, bookmark); i >= 0 && i != r.index {
		r.open(i)
	}
}

func indexOfPuzzle(among []*puzzles.Puzzle, id string) int {
	return slices.IndexFunc(among, func(p *puzzles.Puzzle) bool { return textfile.SameID(p.ID, id) })
}

// Trail is part of [Run].
func (r *PuzzleRun) Trail() []Stop { return nil }

// Done is part of [Run].
func (r *PuzzleRun) Done() bool { return r.stars[r.index] > 0 }

// Screen is part of [Activity].
func (r *PuzzleRun) Screen(p present.Presenter) present.Screen {
	puzzle := r.puzzles[r.index]
	screen := r.screen(p, func(p present.Presenter) string {
		if r.isMixed {
			return p.MixedPuzzleText(puzzle)
		}
		return p.PuzzleText(puzzle)
	})
	if puzzlekind.Of(puzzle).IsMate() && r.isNewToMates() {
		screen.Text += "\n\n" + p.Text("puzzle.first")
	}
	p.Letters = r.notation.Letters
	screen.Title = p.PuzzleTitle(puzzle)
	if r.theme != "" && puzzlekind.IsBuiltInTactic(puzzle) {
		screen.Title = p.ThemeName(r.theme) + " · " + screen.Title
	}
	return screen
}

// isNewToMates is true until a learner has solved a mate or finished the lesson on checkmate.
func (r *PuzzleRun) isNewToMates() bool {
	for index := range r.stars {
		if puzzlekind.Of(r.puzzles[index]).IsMate() {
			return false
		}
	}
	hasMated := r.record.Place(skill.Checkmate.Lesson).Done || r.record.HasSolvedMate(r.learner.library)
	return !hasMated && !r.learner.isClass
}
