package study

import (
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/present"
)

// SetupChoice is one line of a menu that changes a setup, and the setup that it gives.
type SetupChoice struct {
	Label string
	Setup Setup
}

// Clocks are no clock, and then the time controls on offer.
var Clocks = append([]game.TimeControl{{}}, game.TimeControls...)

// ClockChoices has one for each of [Clocks].
func (s Setup) ClockChoices(p present.Presenter) (choices []SetupChoice) {
	for _, clock := range Clocks {
		s.Clock = clock
		choices = append(choices, SetupChoice{p.ClockLabel(clock), s})
	}
	return choices
}

// MiniChoices are the mini-games, and then chess.
func (s Setup) MiniChoices(p present.Presenter) (choices []SetupChoice) {
	for _, mini := range MiniGames {
		s.Mini = mini
		choices = append(choices, SetupChoice{mini.Title(p), s})
	}
	s.Mini = MiniGame{}
	return append(choices, SetupChoice{p.Text("mini.chess"), s})
}
