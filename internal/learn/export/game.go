package export

import (
	"strings"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/rules"
)

const bothSides = "both"

type exportGame struct {
	FEN string `json:"fen"`
	// Moves are those that stand, in UCI.
	Moves string `json:"moves"`
	// Side is the learner's, or "both" in a game with a friend at one screen.
	Side string `json:"side"`
	// Level is the highest that is no stronger than the Opponent.
	Level engine.Strength `json:"level"`
	// Opponent is set for a rung of the ladder that is not itself a level.
	Opponent string `json:"opponent,omitempty"`
	Coach    bool   `json:"coach"`

	Clock exportClock `json:"clock,omitzero"`
	Mini  exportMini  `json:"mini,omitzero"`
	// Classmate is set for a game at two screens. Who they were is their own data, and is left out.
	Classmate bool `json:"classmate,omitempty"`

	Result game.Outcome      `json:"result,omitempty"`
	Reason game.Reason       `json:"reason,omitempty"`
	Inputs []exportGameInput `json:"inputs,omitempty"`

	// Seed is text, since many readers of JSON would round so great a number.
	Seed uint64 `json:"seed,omitempty,string"`
	// Seat is the learner's side when Side is "both".
	Seat string `json:"seat,omitempty"`
}

// exportClock is in seconds.
type exportClock struct {
	Base      float64 `json:"base"`
	Increment float64 `json:"increment"`
}

type exportMini struct {
	Name  string    `json:"name"`
	Goal  game.Goal `json:"goal"`
	Stars []string  `json:"stars,omitempty"`
}

type exportGameInput struct {
	At     time.Time   `json:"at,omitzero"`
	By     string      `json:"by"`
	Action game.Action `json:"action"`
	Move   string      `json:"move,omitempty"`
	// Spent is in seconds.
	Spent float64 `json:"spent,omitempty"`
}

func standingMoves(played *game.Game) string {
	var moves []string
	for _, m := range played.Board().Moves() {
		moves = append(moves, m.String())
	}
	return strings.Join(moves, " ")
}

func newExportGame(record game.Record, learner profile.ID) exportGame {
	moves := standingMoves(game.Replay(record))
	// A game with a friend has no level, but the format has always given it one.
	out := exportGame{FEN: record.Start.FEN(), Moves: moves, Side: bothSides, Level: engine.Weakest, Coach: record.Coach, Seed: record.Seed}
	if computer, playing := record.Computer(); playing {
		opponent := record.Players[computer].Computer
		out.Side, out.Level = computer.Other().String(), opponent.Level()
		if !opponent.IsLevel() {
			out.Opponent = opponent.ID()
		}
	}
	seat := rules.White
	if record.Players[rules.Black].Learner == int64(learner) {
		seat = rules.Black
	}
	if record.Apart {
		out.Classmate, out.Side = true, seat.String()
	}
	if out.Side == bothSides {
		out.Seat = seat.String()
	}
	out.Clock = exportClock{record.Clock.Base.Seconds(), record.Clock.Increment.Seconds()}
	if mini := record.Mini; mini.IsSet() {
		out.Mini = exportMini{mini.Name, mini.Goal, mini.Stars.Names()}
	}
	if record.Result.IsOver() {
		out.Result, out.Reason = record.Result.Outcome, record.Result.Reason
	}
	for _, in := range record.Inputs {
		written := exportGameInput{At: in.At, By: in.By.String(), Action: in.Action, Spent: in.Spent.Seconds()}
		if in.Action == game.Move {
			written.Move = in.Move.String()
		}
		out.Inputs = append(out.Inputs, written)
	}
	return out
}
