package pages

import (
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

// playerView is one side of a game, in the strip over the board. clock.js counts down from its Left.
type playerView struct{ present.Seat }

// King stands for the player's side.
func (p playerView) King() rules.Piece { return rules.NewPiece(p.Side, rules.King) }

// LittleTime is when the clock is shown as running low.
func (playerView) LittleTime() time.Duration { return present.LittleTime }

// playersOf ends with the player at the bottom of the board.
func playersOf(screen *present.Screen) []playerView {
	if screen.Seats == nil {
		return nil
	}
	near := screen.Board.View
	return []playerView{{screen.Seats[near.Other()]}, {screen.Seats[near]}}
}

// playedGame is an activity in which the pupil has a side.
type playedGame interface{ Played() *game.Game }

// gameStage draws a game whose answers go to an address, and must quote a turn. A template that
// is given a struct with the stage embedded can add parts of its own: see templates/stage-parts.html.
func (v *visit) gameStage(activity study.Activity, screen present.Screen, address, turn string) *stage {
	s := stageOf(v.Presenter, activity, screen)
	s.Chrome, s.Class, s.URL, s.Turn, s.Step = v.chrome, ofGame, address, turn, string(ofGame)
	s.Players = playersOf(&screen)
	state := activity.State()
	if state.Moves > 1 {
		s.How = "" // the child has shown that they know
	}
	s.IsOffer = state.Question == exercise.AcceptDraw
	if played, isPlayed := activity.(playedGame); isPlayed {
		s.HasGoal = played.Played().Match().Mini.IsSet() && !state.Solved
	}
	for i, option := range state.Options {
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
