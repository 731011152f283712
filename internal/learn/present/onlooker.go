package present

import (
	"strings"

	"ficheall/internal/chess/game"
	"ficheall/locales"
	"ficheall/rules"
)

// NameFor is [Presenter.PlayerName] for an onlooker's game, in which every pupil who is still there has a name.
func (p Presenter) NameFor(match game.Match, side rules.Color) string {
	if player := match.Players[side]; !match.Apart && !player.IsComputer() && player.Name == "" {
		return p.Text("games.a-friend")
	}
	return p.PlayerName(match, side)
}

// BothNames tells an onlooker who is playing, White first.
func (p Presenter) BothNames(match game.Match) string {
	return p.Say("review.players", locales.Args{Name: p.NameFor(match, rules.White), Value: p.NameFor(match, rules.Black)})
}

// Winner tells an onlooker in a few words how a game stands.
func (p Presenter) Winner(match game.Match, result game.Result) string {
	switch {
	case result.Reason == game.Abandoned:
		return p.Text("whiteboard.result.none")
	case !result.IsOver():
		return p.Text("review.result.unfinished")
	case result.Outcome == game.Drawn:
		return p.Text("replay.result.draw")
	}
	return p.Say("whiteboard.result.winner", locales.Args{Name: p.NameFor(match, winnerOf(result.Outcome))})
}

// ResultFor is [Presenter.Winner] after any cause that the board does not show.
func (p Presenter) ResultFor(match game.Match, result game.Result) string {
	cause := p.WhyItEnded(result)
	switch {
	case result.Reason == game.Abandoned:
		return cause
	case result.Reason == game.Resignation && result.Outcome != game.Drawn:
		cause = p.Say("shared.resigned", locales.Args{Side: winnerOf(result.Outcome).Other()})
	}
	return strings.TrimSpace(cause + " " + p.Winner(match, result))
}
