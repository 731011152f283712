package importer

import (
	"strings"
	"testing"

	"ficheall/rules"
)

const (
	// Black's Rd7 walks into a fork, which White's Nc5 then misses.
	beforeBlunder = "3r2k1/8/7p/p7/P3N3/6P1/7K/8 b - -"
	afterBlunder  = "6k1/3r4/7p/p7/P3N3/6P1/7K/8 w - -"
	winsRook      = "a-1[e4f6 g8f7 f6d7]"
	twoSkewers    = "5q2/7k/7p/8/P2K4/8/8/Q7 b - -"
)

func wantGames(t *testing.T, fen string, cases map[string]string) {
	t.Helper()
	games := map[string]string{}
	for text, want := range cases {
		games[`[FEN "`+fen+`"]`+text] = want
	}
	wantOutlines(t, "a.pgn", games)
}

func TestTheLearnerNeverGetsTheLosingSide(t *testing.T) {
	const line, inferred = "1... Rd7 2. Nf6+ Kf7 3. Nxd7", winsRook + " 1:later-start"
	wantGames(t, beforeBlunder, map[string]string{
		`[Result "1-0"][Orientation "white"] 1... Rd7?? 2. Nf6+ Kf7 3. Nxd7 1-0`: winsRook,

		`[Result "1-0"]` + line: winsRook, `[Orientation "White"]` + line: winsRook, line + " 1:0": winsRook,
		"{White to play and win} " + line: winsRook, "1... Rd7?? (1... Kf7!) 2. Nf6+ Kf7 3. Nxd7 1-0": winsRook,
		line + " $18": inferred, line + "+-": inferred, "1... Rd7 2. Nf6+! Kf7 3. Nxd7": inferred,
		"1... Rd7 $4 2. Nf6+ Kf7 3. Nxd7": inferred, "1... Rd7?! 2. Nf6+ Kf7 3. Nxd7": inferred,
		"1... Rd7?? (1... Kf7 2. Kg2) 2. Nf6+ Kf7 3. Nxd7":  inferred,
		"1... Rd7?? (1... Kf7!) 2. Nf6+! Kf7 3. Nxd7":       inferred,
		"{Black to move} 1... Rd7?? 2. Nf6+ Kf7? 3. Nxd7 *": inferred,
		"1... Rd7?? 2. Nf6+":                                "a-1[e4f6] 1:later-start", "1... Rd7? 2. Nf6+": "1:mistake", "1... Rd7 2. Nf6+": "1:losing-side",
		"1... Rd7 (1... Kf7!) 2. Nf6+ Kf7 3. Nxd7 $18": "a-1[g8f7] 1:better-move",
		line + " Ke6 1-0": winsRook + " 1:last-reply",

		line: "1:losing-side", line + " Ke6": "1:losing-side", "1... Rd7 $18": "1:losing-side", "1... Rd7??": "1:mistake",
		`[Orientation "black"]` + line + " 1-0": "1:conflict", `[Orientation "black"]` + line: "1:conflict",
		`[Result "0-1"]` + line + " 1-0": "1:conflict", line + " $18 0-1": "1:conflict", line + " 0-1": "1:conflict",
		"1... Rd7 1-0": "1:conflict", "1... Rd7?? 2. Nf6+ Kf7 3. Nxd7 0-1": "1:mistake",
	})
	wantGames(t, afterBlunder, map[string]string{
		"1. Nf6+ Kf7 2. Nxd7 0-1": "1:conflict", `[Orientation "black"] 1. Nf6+ Kf7 2. Nxd7 Ke6`: "1:conflict",
		"1. Nf6+! Kf7 0-1": "1:conflict", `[Orientation "black"] 1. Nf6+ Kf7`: "1:conflict",
		"1. Nf6+ Kf7! 2. Nxd7": winsRook, "1. Nf6+ Kf7!": "a-1[e4f6] 1:last-reply",
		"1... Rd2+": "1:wrong-side",
	})
}

func TestALineThatEndsOnTheReplyMustWinSomething(t *testing.T) {
	const forks = "a-1[e4f6] 1:last-reply"
	wantGames(t, afterBlunder, map[string]string{
		"1. Nf6+ Kf7": forks, "1. Nf6+ Kf7 2. Nxd7 Ke6": winsRook + " 1:last-reply",
		"1. Nc3 Kf7": "1:no-solver", "1. Nf6+ Kf7 2. Nh5 Ke6": "1:no-solver",
	})
	// Rc7 walks into a pin, and the line stops before the rook is taken.
	wantGames(t, "1k6/r7/8/8/8/8/5B1P/7K b - -", map[string]string{
		"1... Rc7 2. Bg3": "1:no-solver", "1... Rc7 2. Bg3 *": "1:no-solver", "1... Rc7 2. Bg3!": "1:no-solver",
		"1... Rc7 2. Bg3 1/2-1/2": "1:no-solver", "1... Rc7 2. Bg3 1-0": "a-1[f2g3]",
	})
	// The line wins a bishop only because Black does not defend.
	wantGames(t, "2b3k1/8/7p/p7/P7/6P1/3N3K/8 w - -", map[string]string{"1. Ne4 Bg4 2. Nf6+ Kf7": "1:no-solver"})
	// A capture counts if it leaves its side a piece up.
	wantGames(t, "6k1/3r4/7p/p3N3/Pb6/6P1/7K/8 w - -", map[string]string{"1. Nxd7 Kf7": "1:no-solver"})
	wantGames(t, "6k1/3r4/7p/p3N3/P7/6P1/7K/1R6 w - -", map[string]string{"1. Nxd7 Kf7": "a-1[e5d7] 1:last-reply"})
	wantOutlines(t, "a.epd", map[string]string{
		afterBlunder + " pv Nf6+ Kf7;": forks, afterBlunder + " pv Nc3 Kf7;": "1:no-solver",
	})
}

func TestALineThatEndsWithTheFirstSideBehindIsReported(t *testing.T) {
	wantGames(t, "3r2k1/8/7p/p2P4/P3N3/6P1/7K/8 b - -", map[string]string{
		"1... Rxd5 2. Nf6+ Kf7 3. Nxd5 Ke6": "1:losing-side",
	})
}

func TestAMistakeThatOnlyASignMarksIsNotTaught(t *testing.T) {
	wantGames(t, afterBlunder, map[string]string{
		"1. Nc5 {[%c_effect c5;square;c5;type;Blunder;persistent;true]}":                "1:mistake",
		"1. Nf6+ {[%c_effect f6;square;f6;type;GreatFind;persistent;true]} Kf7 2. Nxd7": winsRook,
	})
}

func TestASacrificeIsNotALoss(t *testing.T) {
	wantGames(t, "r1bq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ -", map[string]string{
		"1. Bxh7+ Kxh7 2. Ng5+":            "a-1[d3h7 g8h7 f3g5]",
		"1. Bxh7+ Kxh7 2. Ng5+ Kg8 3. Qh5": "a-1[d3h7 g8h7 f3g5 h7g8 d1h5]",
		"1. Bxh7+! Kxh7":                   "a-1[d3h7] 1:last-reply",
		"1. Bxh7+ Kxh7 2. Ng5+ Kg8 1-0":    "a-1[d3h7 g8h7 f3g5] 1:last-reply",
		"1. Bxh7+ Kxh7 2. Ng5+ 0-1":        "1:conflict",
	})
}

func TestAProvedMateOutweighsTheTags(t *testing.T) {
	wantGames(t, mateInTwo, map[string]string{
		"1. Ra7 Kg8 2. Rb8# 0-1": "a-1#2 1:conflict", "1. Ra7 Kg8 0-1": "a-1#2 1:conflict", "1. Ra7 -- 2. Rb8#": "a-1#2 1:null-move",
		"1. Ra7 Kg8": "a-1#2", "1. Ra7 (1. Rb7!) Kg8 2. Rb8#": "a-1#2",
	})
}

func TestAMarkedMistakeIsNeverTaught(t *testing.T) {
	cases := map[string]string{
		"1. Nc5? (1. Nf6+! Kf7 2. Nxd7) 1... Rd2+ *":                          winsRook + " 1:better-move",
		"1. Nc5? (1. Nc3) (1. Nf6+ Kf7 2. Nxd7) 1... Rd2+ *":                  winsRook + " 1:better-move",
		"1. Nf6+ Kf7 2. Nh5?? (2. Nxd7) 2... Rd2+":                            winsRook + " 1:better-move",
		"1. Nc5? (1. Nf6+! Kf7 2. Nh5? (2. Nxd7!)) 1... Rd2+":                 winsRook + " 1:better-move 1:better-move",
		"1. Nc5? (1. Nf6+! Kf7 2. Nh5?)":                                      "1:mistake",
		"1. Nc5? (1. Nf6+! Kf7 2. Nxd8)":                                      "1:mistake",
		"1. Nc5? (1. Nc3) Rd2+":                                               "1:mistake",
		"1. Nc5? Rd2+ 1-0":                                                    "1:mistake",
		"1. Nc5 (1. Nf6+! Kf7 2. Nxd7) Rd2+":                                  winsRook + " 1:better-move",
		"1. Nf6+ Kf7 2. Nh5?? (2. Nxd7) 2... Rd2+ $19":                        winsRook + " 1:better-move",
		"1. Nc5 {(5.1 → -3.0) Blunder. Nf6+ was best.} (1. Nf6+ Kf7 2. Nxd7)": winsRook + " 1:better-move",
		"1. Nc5 {A mistake!}":                                                 "1:mistake",
		"1. Nc5 {Botún}":                                                      "1:mistake",
		"1. Nf6+ {A mistake by Black allowed this.} Kf7 2. Nxd7":              winsRook,
		"1. Nf6+!? Kf7?? 2. Nxd7":                                             winsRook,
	}
	for _, mark := range []string{"?", "??", "?!", " $2", " $4", " $6", " $14 $2"} {
		cases["1. Nc5"+mark] = "1:mistake"
		cases["1. Nf6+ Kf7 2. Nh5"+mark+" Rd2+ 3. Kh3"] = "1:mistake"
	}
	wantGames(t, afterBlunder, cases)
	wantGames(t, mateInOne, map[string]string{"1. Ra7? (1. Ra8#)": "a-1#1 1:better-move", "1. Ra7?": "a-1#1 1:wrong-key"})
	wantGames(t, mateInTwo, map[string]string{"1. Ra7?": "1:mistake", "1. Ra7 Kg8 2. Rb8#?": "1:mistake"})
	wantOutlines(t, "a.epd", map[string]string{
		afterBlunder + " am Nc5; bm Nf6+;": "a-1[e4f6]", afterBlunder + " bm Nc5? Nf6+!": "a-1[e4f6]",
		afterBlunder + " am Nc5; pv Nc5;": "1:mistake", afterBlunder + " bm Nc5 am Nc5": "1:mistake", afterBlunder + " bm Nc5?;": "1:mistake",
		afterBlunder + " pv Nf6+ Kf7 Nh5?;": "1:mistake", mateInTwo + " am Ra7;": "1:mistake", mateInTwo + " am Kd1;": "a-1#2",
		beforeBlunder + " bm Rd7; ce -450;": "1:conflict", beforeBlunder + " pv Rd7 Nf6+ Kf7 Nxd7;": "1:losing-side",
	})
}

func TestNoPartOfALineIsDroppedUnreported(t *testing.T) {
	for _, null := range []string{"--", "Z0", "0000", "@@@@", "<>", "null", "–"} {
		line := "1. Ne4 " + null + " 2. Nf6+ Kf7 3. Nxd7"
		const plan = "6k1/3r4/7p/p7/P7/6P1/3N3K/8 w - -"
		wantGames(t, plan, map[string]string{line: "1:null-move"})
		wantOutlines(t, "a.epd", map[string]string{plan + " pv " + line + ";": "1:null-move"})
	}
	wantGames(t, strings.Replace(afterBlunder, " w ", " b ", 1), map[string]string{"1... -- 2. Nf6+ Kf7 3. Nxd7 --": winsRook})
	wantGames(t, twoSkewers, map[string]string{
		"1... Qf6+! (1... Qg7+! {wins too} 2. Kc4 Qxa1) 2. Kc4 Qxa1": "a-1[f8f6 d4c4 f6a1] or[f8g7 d4c4 g7a1]",
		"1... Qf6+! (1... Qb4+?) 2. Kc4 (2. Ke4 Qxa1) Qxa1":          "a-1[f8f6 d4c4 f6a1]",
	})
	wantOutlines(t, "a.epd", map[string]string{
		twoSkewers + " bm Qf6+ Qg7+;": "a-1[f8f6] or[f8g7]", twoSkewers + " bm Qf6+; bm Qg7+;": "a-1[f8f6] or[f8g7]",
		twoSkewers + " bm Qf6+; pv Qg7+ Kc4 Qxa1;": "1:two-answers", afterBlunder + " bm 1... Nf6+;": "1:wrong-side",
		afterBlunder + " 0 1 1. Nf6+ Kf7 2. Nxd7": winsRook, afterBlunder + " Nf6+ Kf7 Nxd7": winsRook,
		"Fadhb 1: " + afterBlunder + "\nFreagra: Df6+ Rf7 Dxd7": winsRook, afterBlunder + " bm Nf6+ !; pv Nf6+; Kf7 Nxd7": winsRook,
		mateInOne + "; Ra8 is the one": "a-1#1 1:bad-move", afterBlunder + "; Nf6 is the one": "1:bad-move",
		"8/P6k/8/8/8/8/7K/8 w - - bm a8 (Q);":                                    "a-1[a7a8q]",
		afterBlunder + " pv Nf6+ 1-0 Kf7 Nxd7;":                                  "1:bad-move",
		afterBlunder + "\nSolution: 1. Nf6+ Kf7\n2. Nxd7\n\n" + mateInOne + "\n": winsRook + " a-4#1",
	})
}

func TestARowThatDoesNotStartWithTheOpponentsMove(t *testing.T) {
	const head = "FEN,Moves\n"
	wantOutlines(t, "a.csv", map[string]string{
		head + afterBlunder + ",e4f6 g8f7 f6d7":      "2:solver-first",
		head + afterBlunder + ",e4f6 g8f7 f6d7 f7e6": "2:solver-first", head + afterBlunder + ",Nf6+ Kf7": "2:solver-first",
		head + mateInOne + ",a1a8": "a-1#1", head + mateInTwo + ",Ra7 Kg8 Rb8#": "a-1#2",
		head + beforeBlunder + ",d8d7 e4f6 g8f7 f6d7 f7e6":    winsRook + " 2:last-reply",
		head + beforeBlunder + ",1... Cd7?? 2. Df6+ Rf7 Dxd7": winsRook,
		head + beforeBlunder + ",d8d7 e4c5?":                  "2:mistake",
		head + beforeBlunder + ",d8d7 e4f2 0000 f2e4":         "2:null-move",
	})
}

func TestAPastedFENInEveryFormat(t *testing.T) {
	const fen = afterBlunder + " 0 1"
	for _, pasted := range []string{
		"'" + fen + "'", "“" + fen + "”", "FEN: " + fen, strings.Replace(fen, "w -", "w A", 1), strings.ReplaceAll(fen, "-", "–"),
		strings.Replace(fen, " - -", "", 1), "https://lichess.org/analysis/" + strings.ReplaceAll(fen, " ", "_"),
		"https://www.chess.com/analysis?fen=" + strings.NewReplacer(" ", "+", "/", "%2F").Replace(fen) + "&flip=true",
	} {
		before := strings.NewReplacer("6k1", "3r2k1", "3r4", "8", " w ", " b ", "_w_", "_b_", "+w+", "+b+").Replace(pasted)
		wantOutlines(t, "a.txt", map[string]string{
			pasted + " pv Nf6+ Kf7 Nxd7;": winsRook, "1. " + pasted + "; pv Nf6+ Kf7 Nxd7;": winsRook,
			pasted + " 1. Nf6+ Kf7 2. Nxd7": winsRook, pasted + "\n\n1. Nf6+ Kf7 2. Nxd7.": winsRook,
			`[FEN "` + pasted + "\"]\n1. Nf6+ Kf7 2. Nxd7":  winsRook,
			"FEN,Moves\n" + before + ",d8d7 e4f6 g8f7 f6d7": winsRook, "," + before + ",d8d7 e4f6 g8f7 f6d7": winsRook,
		})
	}
}

func TestIrishLettersInEveryFormat(t *testing.T) {
	const queenOrBishop = "kq6/pp6/8/8/8/1Q6/8/3K1B2 w - -"
	for _, text := range []string{game(queenOrBishop, "1. Bc4"), queenOrBishop + " bm Bc4;"} {
		asked, unasked := mustImport(t, text, Options{Letters: new(rules.IrishLetters)}), mustImport(t, text, Options{})
		if asked.outline() != "import-1[b3c4]" || unasked.outline() != "import-1[f1c4]" {
			t.Errorf("%q: got %s with Irish letters, and %s without", text, asked.outline(), unasked.outline())
		}
	}
}

func TestGamesPartedByNumbersLeaveIDsAsTheyWere(t *testing.T) {
	wantOutlines(t, "a.pgn", map[string]string{
		"1. e4 e5\n1. d4 d5 *\n1. c4\n" + game(mateInOne, ""): "a-3#1 1:whole-game 2:whole-game 3:whole-game",
	})
}
