package storetest

import (
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/rules"
)

func uci(text string) rules.Move {
	m, _ := rules.ParseUCI(text)
	return m
}

// gameBetween has had one move. An id of 0 is the computer.
func gameBetween(white, black profile.ID) *game.Record {
	record := &game.Record{Match: game.Match{Start: rules.Start(), Coach: true, Seed: 1<<63 + 5}}
	record.Players = [2]game.Player{{Learner: int64(white)}, {Learner: int64(black)}}
	if black == 0 {
		record.Players[rules.Black].Computer = 3
	}
	add(record, game.Input{By: rules.White, Action: game.Move, Move: uci("e2e4")})
	return record
}

func add(record *game.Record, in game.Input) {
	in.At = noon.Add(time.Duration(len(record.Inputs)) * time.Second)
	record.Inputs = append(record.Inputs, in)
	record.Result = game.Replay(*record).Result()
}

func (c contract) games() {
	aoife, cian := must(c.first.Add("Aoife")).ID, must(c.first.Add("Cian")).ID
	alone, together := gameBetween(aoife, 0), gameBetween(cian, aoife)
	equal(c, c.first.SaveGame(alone), nil)
	equal(c, c.first.SaveGame(together), nil)
	equal(c, must(c.second.Games(aoife, 9)), []game.Record{*alone, *together})

	add(alone, game.Input{By: rules.White, Action: game.Resign})
	equal(c, c.first.SaveGame(alone), nil)
	equal(c, alone.Saved, 2)
	equal(c, alone.Result, game.Result{Outcome: game.BlackWon, Reason: game.Resignation})
	equal(c, must(c.second.Games(aoife, 9)), []game.Record{*together, *alone})
	equal(c, must(c.second.Games(aoife, 1)), []game.Record{*alone})
	equal(c, must(c.second.Games(cian, 9)), []game.Record{*together})
}

func (c contract) sharedGame() {
	id := must(c.first.Unnamed()).ID
	mine := gameBetween(id, 0)
	equal(c, c.first.SaveGame(mine), nil)
	theirs := &must(c.second.Games(id, 1))[0]
	add(mine, game.Input{By: rules.Black, Action: game.Move, Move: uci("e7e5")})
	add(theirs, game.Input{By: rules.Black, Action: game.Move, Move: uci("c7c5")})
	equal(c, c.first.SaveGame(mine), nil)
	equal(c, c.second.SaveGame(theirs), nil)
	equal(c, must(c.first.Games(id, 9)), []game.Record{*mine, *theirs})
}

func (c contract) gameApart() {
	_, err := c.first.Game(1)
	equal(c, err, game.ErrNoGame)
	aoife, cian := must(c.first.Add("Aoife")).ID, must(c.first.Add("Cian")).ID
	alone, apart := gameBetween(aoife, 0), gameBetween(cian, aoife)
	apart.Apart, apart.Clock = true, game.TimeControl{Base: time.Minute, Increment: time.Second}
	apart.Mini = game.Mini{Name: "rooks", Goal: game.CollectStars, Stars: 1<<63 | 1<<20}
	add(apart, game.Input{By: rules.Black, Action: game.Move, Move: uci("e7e5"), Spent: 1234 * time.Millisecond})
	apart.Players[rules.White].Name = "a name that is not kept"
	equal(c, c.first.SaveGame(alone), nil)
	equal(c, c.first.SaveGame(apart), nil)

	apart.Players[rules.White].Name, apart.Players[rules.Black].Name = "Cian", "Aoife"
	equal(c, must(c.second.Game(apart.ID)), *apart)
	equal(c, must(c.second.Games(aoife, 1)), []game.Record{*apart})
	equal(c, must(c.second.GamesAtOneScreen(aoife, 1)), []game.Record{*alone})
	equal(c, len(must(c.second.GamesAtOneScreen(cian, 1))), 0)
}
