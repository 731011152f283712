package export

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/rules"
)

// mostGameInputs bounds a replay, which keeps a board for each move.
const mostGameInputs = 5000

// games puts the game to carry on with back among the others. Only games at two screens can have come after it.
func (e *Export) games() (games []game.Record, bad *ValueError) {
	for i := range e.Games {
		record, bad := e.Games[i].record()
		if bad != nil {
			return nil, bad.within("games", i)
		}
		games = append(games, record)
	}
	if e.Game == nil {
		return games, nil
	}
	unfinished, bad := e.Game.record()
	if bad != nil {
		return nil, &ValueError{"game." + bad.Field}
	}
	at := len(games)
	for at > 0 && games[at-1].Apart && games[at-1].LastPlayed().After(unfinished.LastPlayed()) {
		at--
	}
	return slices.Insert(games, at, unfinished), nil
}

func (g *exportGame) record() (record game.Record, bad *ValueError) {
	record.Match, bad = g.match()
	if bad != nil {
		return record, bad
	}
	written := g.Inputs
	if len(written) == 0 {
		written = inputsOfMoves(g.Moves, record.Start.Turn())
	}
	if len(written) > mostGameInputs {
		return record, &ValueError{"inputs"}
	}
	for i := range written {
		in, bad := written[i].input()
		if bad != nil {
			return record, bad.within("inputs", i)
		}
		record.Inputs = append(record.Inputs, in)
	}
	record.Result = game.Result{Outcome: cmp.Or(g.Result, game.Unfinished), Reason: g.Reason}
	played := game.Replay(record)
	return record, firstUnsound(
		check{"moves", len(played.Record().Inputs) == len(record.Inputs) && standingMoves(played) == g.Moves},
		check{"result", couldBe(record.Result, played.Result())},
	)
}

// couldBe allows for earlier releases, which saw fewer positions in which nobody can win.
func couldBe(written, replayed game.Result) bool {
	isOutcome := slices.Contains([]game.Outcome{game.Unfinished, game.WhiteWon, game.BlackWon, game.Drawn}, written.Outcome)
	isNowDrawn := replayed.Outcome == game.Drawn && (replayed.Reason == written.Reason || replayed.Reason == game.Reason(rules.DeadPosition))
	return written == replayed || isOutcome && isNowDrawn && isShort(string(written.Reason))
}

// inputsOfMoves is for the earliest exports, which had only the moves.
func inputsOfMoves(moves string, turn rules.Color) (inputs []exportGameInput) {
	for move := range strings.FieldsSeq(moves) {
		inputs = append(inputs, exportGameInput{By: turn.String(), Action: game.Move, Move: move})
		turn = turn.Other()
	}
	return inputs
}

func (g *exportGame) match() (game.Match, *ValueError) {
	start, fenErr := rules.ParseFEN(g.FEN)
	base, isBase := duration(g.Clock.Base)
	increment, isIncrement := duration(g.Clock.Increment)
	match := game.Match{Start: start, Coach: g.Coach, Seed: g.Seed, Clock: game.TimeControl{Base: base, Increment: increment}, Apart: g.Classmate}
	mini, isMini := g.Mini.mini()
	match.Mini = mini

	side, isSide := sideNamed(g.Side)
	if g.Side == bothSides {
		side, isSide = sideNamed(cmp.Or(g.Seat, start.Turn().String()))
	}
	match.Players[side].Learner = int64(Owner)
	opponent, isOpponent := g.opponent()
	if g.Side != bothSides && !g.Classmate {
		match.Players[side.Other()].Computer = opponent
	}
	return match, firstUnsound(
		check{"fen", fenErr == nil}, check{"clock", isBase && isIncrement}, check{"mini", isMini},
		check{"side", isSide}, check{"level", isOpponent},
	)
}

// opponent takes a rung that only a later release knows for the level below it.
func (g *exportGame) opponent() (engine.Opponent, bool) {
	for _, rung := range engine.Ladder() {
		if rung.ID() == g.Opponent {
			return rung, true
		}
	}
	return engine.AtLevel(g.Level), engine.Weakest <= g.Level && g.Level <= engine.Strongest
}

func (m *exportMini) mini() (game.Mini, bool) {
	mini := game.Mini{Name: m.Name, Goal: m.Goal}
	for _, name := range m.Stars {
		square, isSquare := rules.ParseSquare(name)
		if !isSquare {
			return mini, false
		}
		mini.Stars |= square.Bitboard()
	}
	return mini, isShort(m.Name) && slices.Contains([]game.Goal{"", game.ReachFarSide, game.CollectStars}, m.Goal)
}

func (written *exportGameInput) input() (game.Input, *ValueError) {
	by, isSide := sideNamed(written.By)
	spent, isSpent := duration(written.Spent)
	in, isMove := game.Input{By: by, Action: written.Action, At: asStored(written.At), Spent: spent}, true
	if in.Action == game.Move {
		in.Move, isMove = rules.ParseUCI(written.Move)
	}
	return in, firstUnsound(check{"by", isSide}, check{"move", isMove}, check{"spent", isSpent})
}

func sideNamed(name string) (rules.Color, bool) {
	if name == rules.Black.String() {
		return rules.Black, true
	}
	return rules.White, name == rules.White.String()
}

func duration(seconds float64) (time.Duration, bool) {
	return time.Duration(math.Round(seconds * float64(time.Second))), 0 <= seconds && seconds <= greatestCount
}
