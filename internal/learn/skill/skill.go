// Package skill says what a fault shows that a learner has yet to learn, and which
// lesson teaches it. Advice, the grid and the report all ask here.
package skill

import (
	"cmp"
	"slices"

	"ficheall/internal/chess/judge"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

// Skill is one thing that a learner can know or can do.
type Skill struct {
	// Lesson is the id of the built-in lesson that teaches it. It is "" for a skill
	// that is taught by whichever lesson the fault was made in.
	Lesson string
	// Point is the message that states it, as a teacher might to the class.
	Point locales.ID

	// The skill is shown to be missing by a move that is illegal for one of reasons, by
	// a wrong answer with one of codes, by a poor move with one of causes or misses, or by
	// failing a tactics puzzle with one of themes.
	reasons []rules.Reason
	codes   []exercise.Code
	causes  []judge.Cause
	misses  []miss
	themes  []puzzles.Theme
	// piece, if it is set, is the only one for which the reasons and codes count.
	piece rules.Kind
}

// Fault is what was the matter with an input.
type Fault struct {
	// Reason is the rule that a move broke, and Code why an answer was wrong: for a
	// poor move, the cause that [FaultOf] gives.
	Reason rules.Reason
	Code   exercise.Code
	// Piece is the kind that was moved or asked about, if any.
	Piece rules.Kind
}

// slipsOfTheFinger are the illegal moves that show no gap in what a learner knows.
var slipsOfTheFinger = []rules.Reason{rules.GameOver, rules.Unreadable, rules.EmptySquare, rules.NotYourPiece, rules.SameSquare}

// Of returns the skill that a fault shows to be missing, or nil for a slip of the finger.
func Of(outcome exercise.Kind, f Fault) *Skill {
	if slices.Contains(slipsOfTheFinger, f.Reason) {
		if outcome == exercise.Illegal {
			return nil
		}
		return AsAsked // it was asked about that very rule
	}
	return find(func(s *Skill) bool {
		isAbout := s.piece == rules.NoKind || s.piece == f.Piece
		return isAbout && (s.hasCode(f.Code) || slices.Contains(s.reasons, f.Reason))
	})
}

func (s *Skill) hasCode(code exercise.Code) bool {
	return slices.Contains(s.codes, code) || slices.Contains(s.causes, judge.Cause(code)) || slices.Contains(s.misses, miss(code))
}

// ForPuzzle returns the skill that failing a puzzle shows to be missing.
func ForPuzzle(puzzle *puzzles.Puzzle) *Skill {
	if puzzlekind.Of(puzzle).IsMate() {
		return Checkmate
	}
	if puzzlekind.Of(puzzle) == puzzlekind.Capture {
		return Of(exercise.Wrong, Fault{Code: exercise.NothingTaken})
	}
	hasTheme := func(theme puzzles.Theme) bool { return puzzlekind.HasTheme(puzzle, theme) }
	return cmp.Or(find(func(s *Skill) bool { return slices.ContainsFunc(s.themes, hasTheme) }), trading)
}

func find(matches func(*Skill) bool) *Skill {
	if i := slices.IndexFunc(skills, matches); i >= 0 {
		return skills[i]
	}
	return nil
}
