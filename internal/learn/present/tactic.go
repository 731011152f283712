package present

import (
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/locales"
	"ficheall/puzzles"
)

// PuzzleGoal says what a puzzle asks for. Nothing has checked what a pack's tactic
// achieves, so that only asks for the best move.
func (p Presenter) PuzzleGoal(puzzle *puzzles.Puzzle) string {
	switch {
	case !puzzlekind.IsBuiltInTactic(puzzle):
		return p.KindName(puzzlekind.Of(puzzle))
	case puzzlekind.HasTheme(puzzle, tactic.StopMate):
		return p.Text("tactic.goal.stop-mate")
	case puzzlekind.HasTheme(puzzle, tactic.DefensiveMove):
		return p.Text("tactic.goal.defend")
	}
	return p.Text("tactic.goal.win")
}

// PuzzleKindName names a puzzle's kind in a list.
func (p Presenter) PuzzleKindName(puzzle *puzzles.Puzzle) string {
	if puzzlekind.IsBuiltInTactic(puzzle) {
		return p.Text("tactic.title")
	}
	return p.KindName(puzzlekind.Of(puzzle))
}

// MixedPuzzleText is [Presenter.PuzzleText] for practice that mixes themes. It sets every
// built-in tactic in the same words, which are true of an attack and of a defence.
func (p Presenter) MixedPuzzleText(puzzle *puzzles.Puzzle) string {
	if !puzzlekind.IsBuiltInTactic(puzzle) {
		return p.PuzzleText(puzzle)
	}
	task := p.Say("puzzle.task", locales.Args{Title: p.KindName(puzzlekind.Tactic), Side: puzzle.Position.Turn()})
	return task + " " + p.Text("tactic.either")
}

// TacticsName names the tactics on a theme or, if it is empty, a mixture.
func (p Presenter) TacticsName(theme puzzles.Theme) string {
	if theme == "" {
		return p.Text("tactic.mixed")
	}
	return p.ThemeName(theme)
}
