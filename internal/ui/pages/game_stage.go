package pages

import (
	"time"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

// playerView is one side of a game, in the strip over the board.
type playerView struct {
	Side   rules.Color
	Name   string
	ToMove bool
	// Clock is nil in a game without one.
	Clock *clockView
}

// King stands for the player's side.
func (p playerView) King() rules.Piece { return rules.NewPiece(p.Side, rules.King) }

// clockView is a clock as it stood when the page was made. clock.js counts down from there.
type clockView struct {
	Text    string
	Left    time.Duration
	Running bool
}

// gameStage draws a game whose answers go to an address, and must quote a turn. A template that
// is given a struct with the stage embedded can add parts of its own: see templates/stage-parts.html.
func (v *visit) gameStage(game study.Activity, screen present.Screen, address, turn string) *stage {
	s := stageOf(v.Presenter, game, screen)
	s.Chrome, s.Class, s.URL, s.Turn, s.Step = v.chrome, ofGame, address, turn, string(ofGame)
	for i, option := range game.State().Options {
		s.Options[i].Move = option.Move // so that a promotion outlasts a restart
	}
	if v.confirming != nil {
		s.ask(v.confirming)
	}
	return s
}

// faceTo turns a screen's boards so that a side is at the bottom.
func faceTo(screen *present.Screen, side rules.Color) {
	screen.Board.View = side
	for i := range screen.Frames {
		screen.Frames[i].View = side
	}
}
