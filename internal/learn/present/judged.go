package present

import (
	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

// Judged answers "is this move legal?" outside any exercise. If it is, the game
// must already have it played.
func (p Presenter) Judged(before *rules.Position, v rules.Verdict, game *rules.Game) ([]Remark, Board) {
	if !v.Legal() {
		ev := exercise.Explain(exercise.Illegal, before, v)
		board := BoardOf(before, before.Turn(), rules.NoMove)
		board.Mark(ev)
		return p.Tell(ev), board
	}
	after := game.Position()
	remarks := []Remark{{Tone: exercise.Right, Text: p.Text("ask.is-legal")}}
	remarks = append(remarks, p.Tell(exercise.Describe(exercise.Played, exercise.MoversTurn(before, v.Piece), v.Move))...)
	if status := game.Status(); status != rules.Ongoing {
		remarks = append(remarks, Remark{Tone: exercise.Noted, Text: p.standing(status, after)})
	}
	return remarks, BoardOf(after, v.Piece.Color(), v.Move)
}
