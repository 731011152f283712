package present

import (
	"ficheall/lessons"
	"ficheall/rules"
)

// Emblem is the piece that a lesson is most about, if its boards single one out.
func Emblem(lesson *lessons.Lesson) rules.Piece {
	var count [rules.King + 1]int
	for i := range lesson.Steps {
		if position := lesson.Steps[i].Position; position != nil && position.IsTeaching() {
			for kind := rules.Pawn; kind <= rules.King; kind++ {
				count[kind] += min(position.Pieces(position.Turn(), kind).Count(), 1)
			}
		}
	}
	for kind := rules.King; kind >= rules.Pawn; kind-- {
		if 3*count[kind] > 2*len(lesson.Steps) {
			return rules.NewPiece(rules.White, kind)
		}
	}
	return rules.NoPiece
}
