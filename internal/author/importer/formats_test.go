package importer

import (
	"fmt"
	"strings"
	"testing"
)

func TestEPD(t *testing.T) {
	wantOutlines(t, "a.txt", map[string]string{
		"# Rang 5\n\n" + mateInOne + ` dm 1; bm Ra8#; id "a;b";`: "a-b#1",
		mateInTwo + " 3 40":                           "a-1#2",
		mateInTwo + " bm Ra7 Rb7 dm 2 id x":           "x#2",
		mateInTwo + " ;bm #3;":                        "a-1#2 1:wrong-mate",
		mateInTwo + " dm 9;":                          "a-1#2 1:wrong-mate",
		mateInTwo + " dm 2; bm Ra7, Kd1;":             "a-1#2 1:wrong-key",
		mateInOne + " bm Ra7;":                        "a-1#1 1:wrong-key",
		"5k2/R7/8/5K2/8/8/8/8 w - - bm Ke6;":          "a-1#4",
		fork + ` bm Nc7+; c0 "dm 2";`:                 "a-1[d5c7]",
		fork + " bm Nc7; pv 1. Nc7+ Kd7 2. Nxa8 Kc6;": "a-1[d5c7 e8d7 c7a8] 1:last-reply",
		`"` + fork + ` bm Nc7; id ""x"";"`:            "x[d5c7]",
		fork + " am Nc7;":                             "1:no-solution",
		fork + " bm Nc8;\nwords\n" + mateInOne:        "a-3#1 1:bad-move 2:no-position",
		fork + " dm two;\n" + fork + " dm -1;":        "1:bad-mate 2:bad-mate",
		longMate + " dm 14;\n" + longMate + " dm 3;":  "1:long-mate 2:no-mate",
	})
}

func game(fen, rest string) string { return "[FEN \"" + fen + " 0 0\"]\n" + rest + " *\n\n" }

func TestPGN(t *testing.T) {
	wantOutlines(t, "a.txt", map[string]string{
		game(mateInTwo, ""): "a-1#2",
		game(mateInTwo, "[Event \"Fork #1\"]\n1. Ra7 (1. Ra9) Kg8 2. Rb8#"):                                    "a-1#2",
		game(mateInTwo, "[Termination \"mate in 3\"]"):                                                         "a-1#2 1:wrong-mate",
		game(mateInTwo, "[Stipulation \"#1\"]"):                                                                "a-1#2 1:wrong-mate",
		game(mateInOne, "1. Ra7 Kh8 2. Ra8#"):                                                                  "a-1#1 1:wrong-mate",
		game("7k/5ppp/8/8/8/8/8/R3K3 b - -", "1... Kg8 2. Ra8#"):                                               "a-1#1",
		game(fork, "1. Nc7+ Kd7 2. Nxa8 -- 3. h4"):                                                             "1:null-move",
		game("8/8/8/8/8/8/8/R7 w - -", "1. Ra5 Re5"):                                                           "a-1[a1a5 a5e5]",
		game(fork, "") + "1. e4 e5 *\n" + game(fork, "\n1. Nc8") + game(mateInOne, ""):                         "a-4#1 1:no-solution 4:whole-game 7:bad-move",
		game(longMate, "Ra2 Ke4 Ra1 Ke5 Ra2 Kd6 Ke2 Kd7 Ke3 Kd8 Ke4 Ke8 Ke5 Kd8 Kd6 Ke8 Ke6 Kd8 Rc2 Ke8 Rc8#"): "1:long-mate",
		game(longMate, strings.Repeat("Ra2 Ke4 Ra1 Ke5 ", 101)):                                                "1:long-line",
	})
}

func TestPGNKeepsWordsAndCredit(t *testing.T) {
	const tags = "[Event \"Mate in two\"]\n[White \"Se\xe1n\"]\n[Black \"Aoife\"]\n[Site \"?\"]\n[Date \"1999.??.??\"]\n"
	r := mustImport(t, game(mateInTwo, tags+"{1. *Look* at <b>\x1b[2J [%csl Ga1]}")+game(mateInOne, tags), Options{File: "a.pgn"})
	got := fmt.Sprintf("%s|%s|%s|%s", r.puzzles[0].Title.GA, r.puzzles[0].Text.EN, r.puzzles[0].Source, r.puzzles[1].Title.EN)
	if want := `Mate in two|1\. \*Look\* at <b>\[2J|Seán – Aoife; 1999; a.pgn|`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
