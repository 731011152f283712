package classroom

import (
	"testing"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/puzzles"
	"ficheall/rules"
)

func tactics(theme puzzles.Theme, count int) assignment.Assignment {
	return assignment.Drawn(library.Filter{Kind: puzzlekind.Tactic, Theme: theme}, count)
}

// solves has Aoife solve one of the puzzles on a theme.
func (r *room) solves(theme puzzles.Theme, index int) {
	run := r.learner("Aoife").Puzzles(r.library.Puzzles(library.Filter{Theme: theme})[index:], rules.Notation{})
	for !run.State().Solved {
		run.Do(r.t.Context(), must(run.Exercise().Answer(r.t.Context())))
	}
}

func TestATacticCountsForItsThemeBeforeAMixture(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.library = library.New()
	r.set(tactics("", 2), tactics(tactic.TrappedPiece, 1), tactics(tactic.StopMate, 1))
	r.solves(puzzles.BackRankMate, 0)
	equal(t, r.tasks("Aoife"), []string{"0/2 false", "0/1 false", "0/1 false"})
	r.solves(tactic.StopMate, 0)
	r.solves(tactic.StopMate, 0)
	equal(t, r.tasks("Aoife"), []string{"0/2 false", "0/1 false", "1/1 true"})
	r.solves(tactic.StopMate, 1)
	r.solves(tactic.SavePiece, 0)
	equal(t, r.tasks("Aoife"), []string{"2/2 true", "0/1 false", "1/1 true"})
}

func TestSettingAThemeUndoesNoMixture(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.library = library.New()
	r.set(tactics("", 1))
	r.solves(tactic.Fork, 0)
	r.set(tactics(tactic.Fork, 1))
	equal(t, r.tasks("Aoife"), []string{"1/1 true", "0/1 false"})
	r.solves(tactic.Fork, 0)
	equal(t, r.tasks("Aoife"), []string{"1/1 true", "1/1 true"})
}

func TestTacticsThatCannotBeDoneAreNotSet(t *testing.T) {
	r := newRoom(t, "Aoife")
	equal(t, Explain(english, r.Assign(1, tactics(tactic.Fork, 2))), "Choose a number of puzzles from 1 to 1.") // the pack has one
	equal(t, Explain(english, r.Assign(1, tactics(puzzles.BackRankMate, 1))), english.Text("puzzle.none"))
}
