package browser

import (
	"slices"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/rules"
)

// storedGame has its durations in milliseconds.
type storedGame struct {
	// Revision is the one that saved it last, which is in its players' playedKey.
	Revision       int64             `json:"revision"`
	FEN            string            `json:"fen"`
	White          storedPlayer      `json:"white"`
	Black          storedPlayer      `json:"black"`
	Coach          bool              `json:"coach,omitempty"`
	Seed           uint64            `json:"seed"`
	ClockBase      int64             `json:"clock_base,omitempty"`
	ClockIncrement int64             `json:"clock_increment,omitempty"`
	MiniName       string            `json:"mini_name,omitempty"`
	MiniGoal       game.Goal         `json:"mini_goal,omitempty"`
	MiniStars      rules.Bitboard    `json:"mini_stars,omitempty"`
	Apart          bool              `json:"apart,omitempty"`
	Result         game.Outcome      `json:"result"`
	Reason         game.Reason       `json:"reason,omitempty"`
	Inputs         []storedGameInput `json:"inputs,omitempty"`
}

type storedPlayer struct {
	Learner  profile.ID      `json:"learner,omitempty"`
	Computer engine.Opponent `json:"computer,omitempty"`
}

type storedGameInput struct {
	At     millis      `json:"at"`
	By     string      `json:"by"`
	Action game.Action `json:"action"`
	Move   string      `json:"move,omitempty"`
	Spent  int64       `json:"spent,omitempty"`
}

func (s *storedGame) learners() []profile.ID {
	return slices.DeleteFunc([]profile.ID{s.White.Learner, s.Black.Learner}, func(id profile.ID) bool { return id == 0 })
}

func storePlayer(p game.Player) storedPlayer { return storedPlayer{profile.ID(p.Learner), p.Computer} }

func (p storedPlayer) player() game.Player {
	return game.Player{Learner: int64(p.Learner), Computer: p.Computer}
}

func storeGame(g *game.Record, revision int64) *storedGame {
	stored := &storedGame{
		Revision: revision, FEN: g.Start.FEN(), White: storePlayer(g.Players[rules.White]), Black: storePlayer(g.Players[rules.Black]),
		Coach: g.Coach, Seed: g.Seed, ClockBase: g.Clock.Base.Milliseconds(), ClockIncrement: g.Clock.Increment.Milliseconds(),
		MiniName: g.Mini.Name, MiniGoal: g.Mini.Goal, MiniStars: g.Mini.Stars, Apart: g.Apart, Result: g.Result.Outcome, Reason: g.Result.Reason,
	}
	for _, in := range g.Inputs {
		input := storedGameInput{At: millisOf(in.At), By: in.By.String(), Action: in.Action, Spent: in.Spent.Milliseconds()}
		if in.Action == game.Move {
			input.Move = in.Move.String()
		}
		stored.Inputs = append(stored.Inputs, input)
	}
	return stored
}

func (s *storedGame) game(id int64) (g game.Record, isSound bool) {
	start, err := rules.ParseFEN(s.FEN)
	if err != nil {
		return g, false
	}
	g = game.Record{ID: id, Saved: len(s.Inputs), Result: game.Result{Outcome: s.Result, Reason: s.Reason}}
	g.Match = game.Match{
		Start: start, Players: [2]game.Player{rules.White: s.White.player(), rules.Black: s.Black.player()},
		Coach: s.Coach, Seed: s.Seed, Apart: s.Apart,
		Clock: game.TimeControl{Base: duration(s.ClockBase), Increment: duration(s.ClockIncrement)},
		Mini:  game.Mini{Name: s.MiniName, Goal: s.MiniGoal, Stars: s.MiniStars},
	}
	for _, stored := range s.Inputs {
		in, isSound := stored.input()
		if !isSound {
			return g, false
		}
		g.Inputs = append(g.Inputs, in)
	}
	return g, true
}

func (s storedGameInput) input() (in game.Input, isSound bool) {
	in = game.Input{By: rules.White, Action: s.Action, At: s.At.time(), Spent: duration(s.Spent)}
	if s.By == rules.Black.String() {
		in.By = rules.Black
	}
	if in.Action != game.Move {
		return in, true
	}
	in.Move, isSound = rules.ParseUCI(s.Move)
	return in, isSound
}

func duration(milliseconds int64) time.Duration {
	return time.Duration(milliseconds) * time.Millisecond
}
