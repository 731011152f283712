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

// Gap is one point within a [Skill], which a fault can show to be missing.
type Gap struct {
	// Lesson is the id of the built-in lesson that teaches it. It is "" for a gap
	// that is taught by whichever lesson the fault was made in.
	Lesson string
	// Point is the message that states it, as a teacher might to the class.
	Point locales.ID

	// The gap is shown by a move that is illegal for one of reasons, by
	// a wrong answer with one of codes, by a poor move with one of causes or misses, or by
	// failing a tactics puzzle with one of themes.
	reasons []rules.Reason
	codes   []exercise.Code
	causes  []judge.Cause
	misses  []miss
	themes  []puzzles.Theme
	// piece, if it is set, is the only one for which the reasons and codes count.
	piece rules.Kind
	// alsoIn are later lessons whose exercises practise the same skill.
	alsoIn []string
	// sooner are earlier lessons, the latest first, for a learner who has not come to Lesson yet.
	sooner []string
}

// LessonFor returns the id of the lesson that helps with a fault that shows the gap: the
// latest that the learner has begun, or else the earliest. A wrong answer to a step that
// asked for the very idea always leads to the gap's own lesson.
func (g *Gap) LessonFor(f Fault, hasBegun func(lesson string) bool) string {
	lesson := g.Lesson
	for _, earlier := range g.sooner {
		if hasBegun(lesson) || slices.Contains(g.codes, f.Code) {
			break
		}
		lesson = earlier
	}
	return lesson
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

// Of returns the gap that a fault shows, or nil for a slip of the finger.
func Of(outcome exercise.Kind, f Fault) *Gap {
	if slices.Contains(slipsOfTheFinger, f.Reason) {
		if outcome == exercise.Illegal {
			return nil
		}
		return AsAsked // it was asked about that very rule
	}
	return find(func(g *Gap) bool {
		isAbout := g.piece == rules.NoKind || g.piece == f.Piece
		return isAbout && (g.hasCode(f.Code) || slices.Contains(g.reasons, f.Reason))
	})
}

func (g *Gap) hasCode(code exercise.Code) bool {
	return slices.Contains(g.codes, code) || slices.Contains(g.causes, judge.Cause(code)) || slices.Contains(g.misses, miss(code))
}

// ForPuzzle returns the gap that failing a puzzle shows.
func ForPuzzle(puzzle *puzzles.Puzzle) *Gap {
	if puzzlekind.Of(puzzle).IsMate() {
		return Checkmate
	}
	if puzzlekind.Of(puzzle) == puzzlekind.Capture {
		return Of(exercise.Wrong, Fault{Code: exercise.NothingTaken})
	}
	hasTheme := func(theme puzzles.Theme) bool { return puzzlekind.HasTheme(puzzle, theme) }
	return cmp.Or(find(func(g *Gap) bool { return slices.ContainsFunc(g.themes, hasTheme) }), trading)
}

func find(matches func(*Gap) bool) *Gap {
	if i := slices.IndexFunc(gaps, matches); i >= 0 {
		return gaps[i]
	}
	return nil
}
