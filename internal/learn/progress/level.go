package progress

import (
	"slices"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/skill"
)

// The ratings at mates from which the longer daily mates suit a learner. Each is a little
// below the mean difficulty of its level.
const ratingForMateInTwo, ratingForMateInThree = 1000, 1300

// DailyKind is the kind of daily puzzle that suits the learner.
func (r *Record) DailyKind(content Content) puzzlekind.Kind {
	switch rating := r.ratings(content).mates; {
	case !r.knowsCheckmate(content):
		return puzzlekind.Capture
	case rating >= ratingForMateInThree:
		return puzzlekind.MateIn(3)
	case rating >= ratingForMateInTwo:
		return puzzlekind.MateIn(2)
	}
	return puzzlekind.MateIn(1)
}

// knowsCheckmate is true once its lesson is done, or a mate was found with no help and no mistake.
func (r *Record) knowsCheckmate(content Content) bool {
	isCleanMate := func(a *Attempt) bool { return a.Stars == MostStars && content.KindOfPuzzle(a.Item).IsMate() }
	return r.Place(skill.Checkmate.Lesson).Done || slices.ContainsFunc(r.index().solvedPuzzles, isCleanMate)
}
