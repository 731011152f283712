package study

import (
	"cmp"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/present"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// PGN returns a game that was played in this program in the form that other programs read.
func (l *Learner) PGN(p present.Presenter, past PastGame) *pgn.Game {
	played := past.kept
	names := [2]string{"?", "?"}
	if computer, playing := played.Computer(); playing {
		names[computer] = p.OpponentInPGN(played.Players[computer].Computer)
		names[computer.Other()] = cmp.Or(l.Who().Name, "?")
	}
	if played.Apart || past.isOthers {
		names = [2]string{p.NameFor(played.Match, rules.White), p.NameFor(played.Match, rules.Black)}
	}
	day := past.Ended()
	if day.IsZero() {
		day = l.now()
	}
	return game.Replay(played.Record).PGN(
		pgn.Tag{Name: "Event", Value: "Ficheall"}, pgn.Tag{Name: "Date", Value: day.Format("2006.01.02")},
		pgn.Tag{Name: "White", Value: names[rules.White]}, pgn.Tag{Name: "Black", Value: names[rules.Black]},
	)
}
