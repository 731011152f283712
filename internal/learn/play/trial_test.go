package play

import (
	"fmt"
	"strings"
	"testing"

	"ficheall/rules"
)

func TestATrialDoubtsOnlyWhatDecidesItsVerdict(t *testing.T) {
	const (
		pawns    = "4k3/8/8/3pP3/8/8/8/4K3 w"
		castles  = "r3k2r/8/8/8/8/8/8/R3K2R w"
		shuffles = "e1e2 e8e7 e2e1 e7e8 e1e2 e8e7 e2e1 e7e8"
	)
	// The last of the moves is the one tried, and "-" stands for none.
	for _, c := range []struct {
		name, fen, moves, doubt string
		reason                  rules.Reason
	}{
		{"en passant", pawns, "e5d6", "d5", ""},
		{"Black's en passant", "4k3/8/8/8/3pP3/8/8/4K3 b", "d4e3", "e4", ""},
		{"another move", pawns, "e5e6", "-", ""},
		{"no move", pawns, "-", "-", ""},
		{"a move too late", pawns, "e1e2 e8e7 e5d6", "-", rules.EnPassantUnavailable},
		{"a double step on the board", "4k3/3p4/8/4P3/8/8/8/4K3 b", "d7d5 e5d6", "-", ""},
		{"the pawn's home is taken", "4k3/3n4/8/3pP3/8/8/8/4K3 w", "e5d6", "-", rules.EnPassantUnavailable},
		{"the pawn would have been giving check", "k7/8/4K3/3pP3/8/8/8/8 w", "e5d6", "-", rules.EnPassantUnavailable},
		{"illegal either way", "4k3/8/8/K2pP2r/8/8/8/8 w", "e5d6", "-", rules.EnPassantExposesKing},
		{"a FEN that allows it", pawns + " - d6 0 9", "e5d6", "-", ""},
		{"a FEN that forbids it", pawns + " - - 0 9", "e5d6", "-", rules.EnPassantUnavailable},
		{"a link that forbids it", "https://lichess.org/analysis/4k3/8/8/3pP3/8/8/8/4K3_w_-_-_0_9", "e5d6", "-", rules.EnPassantUnavailable},
		{"an escaped link that forbids it", "https://www.chess.com/analysis?fen=4k3%2F8%2F8%2F3pP3%2F8%2F8%2F8%2F4K3%20w%20-%20-", "e5d6", "-", rules.EnPassantUnavailable},
		{"a FEN that stops short of it", pawns + " -", "e5d6", "d5", ""},
		{"mate but for en passant", "5r2/8/4k3/6pP/7K/r7/8/6r1 w", "-", "g5", ""},
		{"stalemate but for en passant", "8/8/4p3/3pP3/8/1q6/8/K6k w", "-", "d5", ""},
		{"dead but for en passant", "4k3/8/1p1p3p/pPpPp1pP/P1P1PpP1/5P2/8/4K3 w", "-", "a5", ""},

		{"castling", castles, "e1g1", "h1", ""},
		{"castling long", castles, "a1b1 e8c8", "a8", ""},
		{"a king's step", castles, "e1f1", "-", ""},
		{"through check", "r3kr2/8/8/8/8/8/8/R3K2R w", "e1g1", "-", rules.CastleThroughCheck},
		{"a rook that moved on the board", castles, "h1h2 a8a7 h2h1 a7a8 e1g1", "-", rules.CastleRookMoved},
		{"a FEN with the right", castles + " Kq", "e1g1", "-", ""},
		{"a FEN without the right", castles + " Kq - 0 1", "e1c1", "-", rules.CastleNoRight},
		{"a game from its start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "e2e4 a7a6 f1e2 a6a5 g1f3 a5a4 e1g1", "-", ""},
		{"a repetition, unless a right was lost", "4k3/8/8/8/8/8/8/4K2R w", shuffles, "h1", ""},
	} {
		var moves []rules.Move
		for text := range strings.FieldsSeq(c.moves) {
			m, _ := rules.ParseUCI(text)
			moves = append(moves, m)
		}
		d, err := ReadDiagram(c.fen)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		tried := moves[len(moves)-1]
		trial, err := d.Try(moves[:len(moves)-1])
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		if doubt := trial.Doubt(tried).String(); doubt != c.doubt {
			t.Errorf("%s: the doubt is about %s, want %s", c.name, doubt, c.doubt)
		}
		if reason := trial.Game(tried).Explain(tried).Reason; c.doubt == "-" && tried != rules.NoMove && reason != c.reason {
			t.Errorf("%s: the reason is %q, want %q", c.name, reason, c.reason)
		}
	}
}

func TestADiagramKnowsWhatItsFENGivesHoweverItIsPasted(t *testing.T) {
	const board = "4k3/8/8/3pP3/8/8/8/4K2R"
	for pasted, want := range map[string]string{
		board + "w - - 0 1":                   "[{h1 false} {d5 false}]",
		board + "\u00a0w\u00a0-\u00a0-":       "[{h1 false} {d5 false}]",
		board + "&nbsp;w&nbsp;-&nbsp;-":       "[{h1 false} {d5 false}]",
		board + `\_w\_-\_-`:                   "[{h1 false} {d5 false}]",
		board + "%2520w%2520-%2520-":          "[{h1 false} {d5 false}]",
		board + " w − −":                      "[{h1 false} {d5 false}]",
		board + " w d6":                       "[{d5 true}]",
		board + " w K 0 1":                    "[{h1 true}]",
		board + " w 0 1":                      "[]",
		board + ` w id "Set B - a6 endings";`: "[]",
	} {
		d, err := ReadDiagram(pasted)
		if got := fmt.Sprint(d.Known); err != nil || got != want {
			t.Errorf("%q: it knows %s (%v), want %s", pasted, got, err, want)
		}
	}
}
