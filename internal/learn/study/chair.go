package study

import (
	"errors"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/present"
	"ficheall/rules"
)

// Chair is one pupil's place at a game that is kept elsewhere, since their opponent is at another screen.
type Chair interface {
	// Look returns the game as it stands, with no names in it.
	Look() (Sight, error)
	// Names are indexed by [rules.Color]. They are asked for each time, so that none outlasts an erasure.
	Names() [2]string
	// Give returns nil only once the input is saved. It is [ErrMovedOn] unless so many moves stand.
	Give(action game.Action, m rules.Move, after int) error
}

// Why a [Chair] refuses an input, besides the game's reasons and the store's.
var (
	ErrMovedOn  = errors.New("a move has been made since")
	ErrGamesOff = errors.New("the teacher has turned games off")
)

// Sight is a shared game at one moment.
type Sight struct {
	ID int64
	// Game is a copy, whose Match says whether the coach and hints are allowed now.
	Game       *game.Game
	Tournament bool
	// Running is how long the clock has run since the last input. It goes on unless there is a Pause.
	Running time.Duration
	Pause   Pause
}

// holdClocks shows neither clock as running during a pause.
func (s Sight) holdClocks(seats []present.Seat) {
	for i := range seats {
		seats[i].IsRunning = seats[i].IsRunning && s.Pause == NoPause
	}
}

// Pause is why the clock of a shared game stands still.
type Pause uint8

// The pauses. Only GamesOff stops the moves too.
const (
	NoPause Pause = iota
	// Waiting lasts until the player to move is back, as after a restart.
	Waiting
	// NotSaving lasts from an input that the store did not take until one that it does.
	NotSaving
	GamesOff
)
