package roster

import (
	"errors"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
)

// ErrGameChanged is a game that another program has added to, or erased, since it was read.
var ErrGameChanged = errors.New("the stored game has changed")

// GameSettings are what a teacher allows a class. The zero value has games on.
type GameSettings struct {
	// Off stops every game in the browser but a tournament's.
	Off bool
	// Coach allows the coach and hints in games between classmates.
	Coach bool
	// Clock is that of each new game between classmates.
	Clock game.TimeControl
}

// SharedGame is a game between two pupils at two screens, as it is kept.
type SharedGame struct {
	game.Record
	Tournament bool
	// Seated is when the game was set up.
	Seated time.Time
}

// Meeting is who played a shared game, by [rules.Color]. One who was erased is 0.
type Meeting [2]profile.ID
