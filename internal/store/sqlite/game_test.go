package sqlite

import (
	"strings"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/internal/dev/expect"
	"ficheall/rules"
)

func TestAClassmatesNameIsInNoExportAndGoesWhenTheyAreErased(t *testing.T) {
	s := open(t, t.TempDir())
	aoife, cian := expect.Must(s.Add("Aoife")).ID, expect.Must(s.Add("Cian")).ID
	g := game.New(game.Match{Start: rules.Start(), Apart: true, Players: [2]game.Player{{Learner: int64(cian)}, {Learner: int64(aoife)}}})
	expect.Equal(t, g.Do(game.Input{By: rules.White, Action: game.Move, Move: uci("e2e4")}), nil)
	record := g.Record()
	expect.Equal(t, s.SaveGame(&record), nil)

	var text strings.Builder
	exported := expect.Must(s.Export(aoife))
	expect.Equal(t, exported.WriteJSON(&text), nil)
	expect.Equal(t, strings.Contains(text.String(), "Cian"), false)
	expect.Equal(t, exported.Game == nil && exported.Games[0].Classmate && exported.Games[0].Side == "black", true)

	expect.Equal(t, s.Erase(cian), nil)
	record.Players = [2]game.Player{{}, {Learner: int64(aoife), Name: "Aoife"}}
	expect.Equal(t, expect.Must(s.Games(aoife, 9)), []game.Record{record})
}
