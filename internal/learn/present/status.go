package present

import "ficheall/rules"

// StatusIn is [Presenter.Status] for a known position, which shows why a dead one is dead.
func (p Presenter) StatusIn(status rules.Status, position *rules.Position) string {
	if status == rules.DeadPosition && position.Pieces(rules.White, rules.Pawn) != 0 {
		return p.Text("play.locked")
	}
	return p.Status(status, position.Turn())
}
