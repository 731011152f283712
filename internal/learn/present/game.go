package present

import (
	"strconv"

	"ficheall/internal/learn/exercise"
	"ficheall/locales"
)

// recentPlies is how much of a game's score is shown.
const recentPlies = 12

// levelName names one of the computer's levels, with its number.
func (p Presenter) levelName(level int) string {
	return p.Say("play.level", locales.Args{Number: level, Name: p.Text(locales.ID("play.levels." + strconv.Itoa(level)))})
}

// GameTitle says who the opponent is.
func (p Presenter) GameTitle(match *exercise.Match) string {
	if match.TwoPlayers {
		return p.Text("play.two-players")
	}
	return p.Say("play.against", locales.Args{Title: p.levelName(match.Level)})
}

// GameText is the Markdown beside a game: whose pieces are whose, and the latest moves.
func (p Presenter) GameText(match *exercise.Match) string {
	text := p.Text("play.take-turns")
	if !match.TwoPlayers {
		text = p.Say("play.your-side", locales.Args{Side: match.Side})
	}
	if match.Coach {
		text += " " + p.Text("play.coached")
	}
	if len(match.Moves) == 0 {
		return text
	}
	position, older := match.Start, max(len(match.Moves)-recentPlies, 0)
	for _, m := range match.Moves[:older] {
		position = position.Play(m)
	}
	return text + "\n\n" + p.Say("play.moves", locales.Args{Move: p.numbered(&position, match.Moves[older:], position.MoveNumber())})
}

// CoachLabel says whether the coach is on, for a switch.
func (p Presenter) CoachLabel(on bool) string {
	if on {
		return p.Text("play.coach-on")
	}
	return p.Text("play.coach-off")
}
