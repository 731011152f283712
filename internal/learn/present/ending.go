package present

import (
	"ficheall/internal/chess/game"
	"ficheall/locales"
)

// WhyItEnded explains an ending that chess's board does not show and no player chose: a flag,
// the bell, or the end of a mini-game. It is "" for any other.
func (p Presenter) WhyItEnded(result game.Result) string {
	winner := winnerOf(result.Outcome)
	isDrawn := result.Outcome == game.Drawn
	switch reason := result.Reason; {
	case reason == game.Timeout && isDrawn:
		return p.Text("clock.ended.timeout-drawn")
	case reason == game.Timeout:
		return p.Say("clock.ended.timeout", locales.Args{Side: winner.Other()})
	case reason == game.PieceCount && isDrawn:
		return p.Text("clock.ended.count-drawn")
	case reason == game.PieceCount:
		return p.Say("clock.ended.count", locales.Args{Side: winner})
	case reason == game.Abandoned:
		return p.Text("clock.ended.abandoned")
	case reason == game.FarSide:
		return p.Say("mini.ended.far-side", locales.Args{Side: winner})
	case reason == game.AllTaken:
		return p.Say("mini.ended.all-taken", locales.Args{Side: winner.Other()})
	case reason == game.MostStars:
		return p.Say("mini.ended.most-stars", locales.Args{Side: winner})
	case reason == game.StarsShared:
		return p.Text("mini.ended.stars-shared")
	case reason == game.NobodyCanMove:
		return p.Text("mini.ended.nobody-can-move")
	}
	return ""
}
