package present

import (
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/locales"
	"ficheall/rules"
)

// recentPlies is how much of a game's score is shown.
const recentPlies = 12

// GameScreen shows a whole game after the events of its latest input. running is how long
// the running clock has run since then.
func (p Presenter) GameScreen(g *game.Game, state *exercise.State, events []exercise.Event, running time.Duration) Screen {
	screen := p.ScreenWith(state, events, func(p Presenter) string { return p.gameText(g, state.View) })
	match := g.Match()
	screen.Title, screen.Seats = p.GameTitle(match), p.Seats(g, running)
	screen.Facts = append(screen.Facts, p.MiniFacts(g)...)
	if result := g.Result(); result.IsOver() {
		screen.Remarks = append(screen.Remarks, p.ResultRemark(match, result))
	}
	return screen
}

// MiniFacts give the score of a race for stars, and are empty for any other game.
func (p Presenter) MiniFacts(g *game.Game) []string {
	if g.Match().Mini.Goal != game.CollectStars {
		return nil
	}
	return []string{p.starTally(g.Race())}
}

// GameTitle says who the opponent is, after the name of a mini-game.
func (p Presenter) GameTitle(match game.Match) string {
	if match.Mini.IsSet() {
		return p.Say("mini.titled", locales.Args{Title: p.MiniTitle(match.Mini), Value: p.whoPlays(match)})
	}
	return p.whoPlays(match)
}

func (p Presenter) whoPlays(match game.Match) string {
	if match.Apart {
		return p.Say("review.players", locales.Args{Name: p.PlayerName(match, rules.White), Value: p.PlayerName(match, rules.Black)})
	}
	computer, playing := match.Computer()
	if !playing {
		return p.Text("play.two-players")
	}
	return p.Say("play.against", locales.Args{Title: p.OpponentTitle(match.Players[computer].Computer)})
}

// gameText is the Markdown beside a game: whose pieces are whose, and the latest moves.
// The reader's own side counts only if the players are apart.
func (p Presenter) gameText(g *game.Game, own rules.Color) string {
	match, moves := g.Match(), g.Board().Moves()
	text := p.Text("play.take-turns")
	if computer, playing := match.Computer(); playing {
		text = p.Say("play.your-side", locales.Args{Side: computer.Other()})
	} else if match.Apart {
		text = p.Say("play.your-side", locales.Args{Side: own})
	}
	if match.Mini.IsSet() {
		// Mini-games come before notation in the course.
		return text + " " + p.MiniRule(match.Mini, match.Start)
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
