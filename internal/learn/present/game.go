package present

import (
	"ficheall/internal/chess/game"
	"ficheall/locales"
)

// recentPlies is how much of a game's score is shown.
const recentPlies = 12

// GameTitle says who the opponent is.
func (p Presenter) GameTitle(match game.Match) string {
	computer, playing := match.Computer()
	if !playing {
		return p.Text("play.two-players")
	}
	return p.Say("play.against", locales.Args{Title: p.OpponentTitle(match.Players[computer].Computer)})
}

// GameText is the Markdown beside a game: whose pieces are whose, and the latest moves.
func (p Presenter) GameText(g *game.Game) string {
	match, moves := g.Match(), g.Board().Moves()
	text := p.Text("play.take-turns")
	if computer, playing := match.Computer(); playing {
		text = p.Say("play.your-side", locales.Args{Side: computer.Other()})
	}
	if match.Coach {
		text += " " + p.Text("play.coached")
	}
	if len(moves) == 0 {
		return text
	}
	position, older := match.Start, max(len(moves)-recentPlies, 0)
	for _, m := range moves[:older] {
		position = position.Play(m)
	}
	return text + "\n\n" + p.Say("play.moves", locales.Args{Move: p.numbered(&position, moves[older:], position.MoveNumber())})
}

// CoachLabel says whether the coach is on, for a switch.
func (p Presenter) CoachLabel(on bool) string {
	if on {
		return p.Text("play.coach-on")
	}
	return p.Text("play.coach-off")
}
