package present

import (
	"ficheall/lessons"
	"ficheall/rules"
)

// Emblem is the piece that a lesson is most about, if its boards single one out: the learner
// has it in two steps of three, and has nothing else in one of four.
func Emblem(lesson *lessons.Lesson) rules.Piece {
	for kind := rules.King; kind >= rules.Pawn; kind-- {
		having, alone := stepsWith(lesson, kind)
		if 3*having > 2*len(lesson.Steps) && 4*alone >= len(lesson.Steps) {
			return rules.NewPiece(rules.White, kind)
		}
	}
	return rules.NoPiece
}

// stepsWith counts the teaching boards on which the learner has a kind of piece, and those on which they have no other.
func stepsWith(lesson *lessons.Lesson, kind rules.Kind) (having, alone int) {
	for i := range lesson.Steps {
		position := lesson.Steps[i].Position
		if position == nil || !position.IsTeaching() {
			continue
		}
		pieces := position.Pieces(position.Turn(), kind)
		if pieces == 0 {
			continue
		}
		having++
		if pieces == position.Side(position.Turn()) {
			alone++
		}
	}
	return having, alone
}
