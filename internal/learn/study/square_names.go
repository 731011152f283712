package study

import (
	"slices"

	"ficheall/internal/learn/exercise"
)

// squareNamesLesson teaches the names of the squares.
const squareNamesLesson = "cearnoga"

// isBeforeSquareNames is true in the lessons that come before that one, in their drills,
// and in a beginner's puzzle, which has no kings.
func (s *series) isBeforeSquareNames(state *exercise.State) bool {
	if s.item.fresh.IsPuzzle() {
		return state.Position.IsTeaching()
	}
	lib := s.learner.library
	place := slices.Index(lib.Lessons(), lib.Lesson(s.item.fresh.Item))
	return place >= 0 && place < slices.Index(lib.Lessons(), lib.Lesson(squareNamesLesson))
}
