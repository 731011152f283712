package present

import (
	"ficheall/internal/learn/plan"
	"ficheall/rules"
)

// Diagram draws the board of an activity in the teacher's plan, or is nil if it has none.
func Diagram(activity *plan.Activity) *Board {
	if activity.Position == nil {
		return nil
	}
	board := BoardOf(activity.Position, rules.White, rules.NoMove)
	board.Draw(activity.Marks, activity.Arrows)
	return &board
}
