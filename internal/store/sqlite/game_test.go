package sqlite

import (
	"strings"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/rules"
)

func TestAClassmatesNameIsInNoExportAndGoesWhenTheyAreErased(t *testing.T) {
	s := open(t, t.TempDir())
	aoife, cian := must(s.Add("Aoife")).ID, must(s.Add("Cian")).ID
	g := game.New(game.Match{Start: rules.Start(), Apart: true, Players: [2]game.Player{{Learner: int64(cian)}, {Learner: int64(aoife)}}})
	equal(t, g.Do(game.Input{By: rules.White, Action: game.Move, Move: uci("e2e4")}), nil)
	record := g.Record()
	equal(t, s.SaveGame(&record), nil)

	var text strings.Builder
	exported := must(s.Export(aoife))
	equal(t, exported.WriteJSON(&text), nil)
	equal(t, strings.Contains(text.String(), "Cian"), false)
	equal(t, exported.Game == nil && exported.Games[0].Classmate && exported.Games[0].Side == "black", true)

	equal(t, s.Erase(cian), nil)
	record.Players = [2]game.Player{{}, {Learner: int64(aoife), Name: "Aoife"}}
	equal(t, must(s.Games(aoife, 9)), []game.Record{record})
}
