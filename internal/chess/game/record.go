// Package game is a whole game of chess between two players: who did what and when,
// and how it ended. It reads no clock, and has no I/O and no words. Time comes with each input.
package game

import (
	"errors"
	"slices"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/rules"
)

// Player is who has one side. The zero Player is a guest, of whom nothing is kept.
type Player struct {
	// Learner is the id of a learner, or 0.
	Learner int64
	// Computer is the opponent as which the computer plays this side, or 0.
	Computer engine.Opponent
	// Name is not kept with a game. A store looks it up when it reads one that is Apart,
	// and so it is "" once the learner has been erased.
	Name string
}

// IsComputer reports whether the program plays this side.
func (p Player) IsComputer() bool { return p.Computer != 0 }

// Action is something that a player does. Its values are stored, so they never change.
type Action string

// The actions.
const (
	Move        Action = "move"
	TakeBack    Action = "take-back"
	Resign      Action = "resign"
	OfferDraw   Action = "offer-draw"
	AcceptDraw  Action = "accept-draw"
	DeclineDraw Action = "decline-draw"
	ClaimDraw   Action = "claim-draw"
	// Flag is by the side whose time has run out.
	Flag Action = "flag"
	// Count decides a game by its pieces, and Abandon ends it undecided. Neither is a player's choice, so By means nothing.
	Count   Action = "count"
	Abandon Action = "abandon"
)

// Input is one action, with its author and its time.
type Input struct {
	By     rules.Color
	Action Action
	// Move is set for the action Move.
	Move rules.Move
	// At is the zero time for a move that an early release kept without one.
	At time.Time
	// Spent is how long the running clock ran since the input before. Time left follows from
	// this and never from At, so neither downtime nor a wrong date costs anything.
	Spent time.Duration
}

// Outcome is who won, as PGN writes it.
type Outcome string

// The outcomes.
const (
	Unfinished Outcome = "*"
	WhiteWon   Outcome = "1-0"
	BlackWon   Outcome = "0-1"
	Drawn      Outcome = "1/2-1/2"
)

// WinFor is the outcome in which a side wins.
func WinFor(side rules.Color) Outcome {
	if side == rules.White {
		return WhiteWon
	}
	return BlackWon
}

func lossFor(side rules.Color) Outcome { return WinFor(side.Other()) }

// Reason is why a game ended: one of these, or else the [rules.Status] that ended
// it or was claimed. Its values are stored, so they never change.
type Reason string

// The reasons that the board does not show.
const (
	Resignation Reason = "resignation"
	Agreement   Reason = "agreement"
	Timeout     Reason = "timeout"
	PieceCount  Reason = "piece-count"
	// Abandoned ends a game, and leaves its outcome Unfinished.
	Abandoned Reason = "abandoned"
)

// Result is how a game ended. Its Reason is "" while it goes on.
type Result struct {
	Outcome Outcome
	Reason  Reason
}

// IsOver reports whether the game has ended.
func (r Result) IsOver() bool { return r.Reason != "" }

// Match is what is settled before the first move.
type Match struct {
	Start rules.Position
	// Players are indexed by [rules.Color].
	Players [2]Player
	// Coach asks a person for second thoughts before a blunder.
	Coach bool
	// Seed makes the computer's choices repeatable.
	Seed  uint64
	Clock TimeControl
	Mini  Mini
	// Apart is set for two learners at two screens. Nothing is taken back.
	Apart bool
}

// Computer returns the side that the computer has, if it is playing.
func (m Match) Computer() (side rules.Color, playing bool) {
	if m.Players[rules.White].IsComputer() {
		return rules.White, true
	}
	return rules.Black, m.Players[rules.Black].IsComputer()
}

// IsCoached is false of a mini-game, since the coach knows only chess.
func (m Match) IsCoached() bool { return m.Coach && !m.Mini.IsSet() }

// FirstPosition is Start, under the rules that are played by.
func (m Match) FirstPosition() rules.Position {
	if m.Mini.IsSet() {
		return m.Start.WithoutEnPassant()
	}
	return m.Start
}

// ErrNoGame is a store's answer for an id that no game has.
var ErrNoGame = errors.New("there is no such game")

// Record is a game as it is kept. Inputs are only ever added to, so a move that
// was taken back is still among them.
type Record struct {
	// ID is 0 until the game is saved, and Saved is how many of its inputs have been.
	ID    int64
	Saved int

	Match
	Inputs []Input
	Result Result
}

// LastPlayed is when the last input was given. It is the zero time if that is not known.
func (r Record) LastPlayed() time.Time {
	if len(r.Inputs) == 0 {
		return time.Time{}
	}
	return r.Inputs[len(r.Inputs)-1].At
}

// Clone returns a record that shares nothing with this one.
func (r Record) Clone() Record {
	r.Inputs = slices.Clone(r.Inputs)
	return r
}
