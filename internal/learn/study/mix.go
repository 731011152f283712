package study

import (
	"slices"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/puzzles"
)

// TacticThemes lists the themes whose lessons the learner has done. The class at the
// whiteboard has a teacher and no record, so it has them all.
func (l *Learner) TacticThemes() []puzzles.Theme { return l.tacticThemes(l.Record()) }

func (l *Learner) tacticThemes(record *progress.Record) []puzzles.Theme {
	return slices.DeleteFunc(tactic.Themes(), func(theme puzzles.Theme) bool {
		return !l.hasLearnt(record, skill.ForTheme(theme))
	})
}

func (l *Learner) hasLearnt(record *progress.Record, s *skill.Gap) bool {
	if l.isClass {
		return true
	}
	// Asking for the place first spares a newcomer the reading of the course.
	return record.HasBegun(s.Lesson) && record.Standing(l.library.Lesson(s.Lesson)).Done
}

// practiceBank is what practice chooses from. A theme that is asked for is given as it is.
// Otherwise a tactic has to wait until the lessons on all of its themes are done.
func (l *Learner) practiceBank(filter library.Filter, record *progress.Record) []*puzzles.Puzzle {
	if filter.Theme != "" || !filter.Kind.Includes(puzzlekind.Tactic) {
		return l.library.Puzzles(filter)
	}
	learnt := l.tacticThemes(record)
	if len(learnt) == 0 && filter.Kind == puzzlekind.Any {
		return l.library.Puzzles(library.Filter{Kind: puzzlekind.AnyMate})
	}
	if len(learnt) == 0 {
		learnt = []puzzles.Theme{tactic.HangingPiece} // tactics were asked for, and these need only the rules
	}
	toCome := slices.DeleteFunc(tactic.Themes(), func(theme puzzles.Theme) bool { return slices.Contains(learnt, theme) })
	return slices.DeleteFunc(l.library.Puzzles(filter), func(p *puzzles.Puzzle) bool {
		return puzzlekind.Of(p) == puzzlekind.Tactic && slices.ContainsFunc(p.Themes, func(theme puzzles.Theme) bool { return slices.Contains(toCome, theme) })
	})
}
