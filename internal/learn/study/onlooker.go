package study

import (
	"context"
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/play"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

// Onlooker is somebody else's game at one moment. It is made from the moves that stand, so it
// knows of no hint, warning or illegal try, and it takes no input.
type Onlooker struct {
	learner  *Learner
	sight    Sight
	notation rules.Notation
}

// LookOn shows a game, with its players' names, from White's side.
func (l *Learner) LookOn(sight Sight, notation rules.Notation) *Onlooker {
	return &Onlooker{learner: l, sight: sight, notation: notation}
}

// Past is the game for an onlooker to look back at. Its review records nothing.
func (s Sight) Past() PastGame {
	record := s.Game.Record()
	record.ID = s.ID
	return PastGame{kept: &keptGame{Record: record}, isOthers: true}
}

// Heading says what sort of game it is.
func (s Sight) Heading(p present.Presenter) string {
	match := s.Game.Match()
	_, hasComputer := match.Computer()
	switch {
	case match.Mini.IsSet():
		return p.MiniTitle(match.Mini)
	case s.Tournament:
		return p.Text("whiteboard.kind.tournament")
	case hasComputer:
		return p.Text("games.computer")
	case match.Apart:
		return p.Text("whiteboard.kind.classmates")
	}
	return p.Text("whiteboard.kind.friend")
}

// Progress gives the number of the move that is being played.
func (s Sight) Progress(p present.Presenter) string {
	return p.Say("whiteboard.move", locales.Args{Number: s.Game.Board().Position().MoveNumber()})
}

// Learner is part of [Activity].
func (o *Onlooker) Learner() *Learner { return o.learner }

// State is part of [Activity]. It asks nothing.
func (o *Onlooker) State() exercise.State {
	state := new(play.NewHand(o.notation)).State(o.sight.Game, rules.White)
	state.Expects, state.Solved, state.Reading = exercise.Nothing, true, true
	return state
}

// Commands is part of [Activity]. There are none.
func (o *Onlooker) Commands() []present.Command { return nil }

// Confirm is part of [Activity].
func (o *Onlooker) Confirm(present.Command) *present.Confirmation { return nil }

// Do is part of [Activity]. It does nothing.
func (o *Onlooker) Do(context.Context, exercise.Input) {}

// Events is part of [Activity]. They tell of the last move, and of a check or an ending on the board.
func (o *Onlooker) Events() []exercise.Event {
	return append(play.LastMove(o.sight.Game, exercise.Played), play.Standing(o.sight.Game)...)
}

// Resumed is part of [Activity].
func (o *Onlooker) Resumed() bool { return false }

// Screen is part of [Activity].
func (o *Onlooker) Screen(p present.Presenter) present.Screen {
	state, played := o.State(), o.sight.Game
	screen := p.ScreenWith(&state, o.Events(), o.sight.Progress)
	screen.Title, screen.Frames, screen.Facts = o.sight.Heading(p), nil, p.MiniFacts(played)
	screen.Seats = p.Seats(played, o.sight.Running)
	o.sight.holdClocks(screen.Seats)
	for i, seat := range screen.Seats {
		screen.Seats[i].Name = p.NameFor(played.Match(), seat.Side)
	}
	if result := played.Result(); result.IsOver() {
		screen.Text = ""
		// The result comes first, since nobody scrolls a whiteboard.
		screen.Remarks = slices.Insert(screen.Remarks, 0, present.Remark{Tone: exercise.Noted, Text: p.ResultFor(played.Match(), result)})
	} else if o.sight.Pause == GamesOff {
		screen.Facts = append(screen.Facts, p.Text("games.off.title"))
	}
	return screen
}

// Walk steps through a game that has not been judged, and so tells of no mistake.
func (l *Learner) Walk(past PastGame, notation rules.Notation) *Walk {
	unjudged := &Review{learner: l, game: past, plies: past.Plies(), sides: []reviewedSide{{side: past.sides()[0]}}}
	return unjudged.Walk(notation)
}
