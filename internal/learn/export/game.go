package export

import (
	"strings"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
)

type exportGame struct {
	FEN string `json:"fen"`
	// Moves are those that stand, in UCI.
	Moves string `json:"moves"`
	// Side is the learner's, or "both" in a game with a friend.
	Side string `json:"side"`
	// Level is the highest that is no stronger than the Opponent.
	Level engine.Strength `json:"level"`
	// Opponent is set for a rung of the ladder that is not itself a level.
	Opponent string `json:"opponent,omitempty"`
	Coach    bool   `json:"coach"`

	Result game.Outcome      `json:"result,omitempty"`
	Reason game.Reason       `json:"reason,omitempty"`
	Inputs []exportGameInput `json:"inputs,omitempty"`
}

type exportGameInput struct {
	At     time.Time   `json:"at,omitzero"`
	By     string      `json:"by"`
	Action game.Action `json:"action"`
	Move   string      `json:"move,omitempty"`
}

func newExportGame(record game.Record) exportGame {
	var moves []string
	for _, m := range game.Replay(record).Board().Moves() {
		moves = append(moves, m.String())
	}
	// A game with a friend has no level, but the format has always given it one.
	out := exportGame{FEN: record.Start.FEN(), Moves: strings.Join(moves, " "), Side: "both", Level: engine.Weakest, Coach: record.Coach}
	if computer, playing := record.Computer(); playing {
		opponent := record.Players[computer].Computer
		out.Side, out.Level = computer.Other().String(), opponent.Level()
		if !opponent.IsLevel() {
			out.Opponent = opponent.ID()
		}
	}
	if record.Result.IsOver() {
		out.Result, out.Reason = record.Result.Outcome, record.Result.Reason
	}
	for _, in := range record.Inputs {
		written := exportGameInput{At: in.At, By: in.By.String(), Action: in.Action}
		if in.Action == game.Move {
			written.Move = in.Move.String()
		}
		out.Inputs = append(out.Inputs, written)
	}
	return out
}
