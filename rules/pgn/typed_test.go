package pgn

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ficheall/rules"
)

func wantOutlines(t *testing.T, before string, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := strings.Join(outline(t, before+text), " | "); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func from(fen string) string { return `[FEN "` + fen + "\"]\n" }

func TestPromotionsAsPeopleTypeThem(t *testing.T) {
	cases := map[string]string{"1. a8(N) Kg6": "a7a8n h7g6", "1. a8 N Kg6": "a7a8n h7g6", "1. a8 (R)!": "a7a8r", "1. a8 Kg6": "bad-move:2"}
	for _, move := range []string{"a8(Q)", "a8 (Q)", "a8=(Q)", "a8/Q", "a8 Q", "a8 = Q", "a8= Q", "a8(q)", "a7-a8(Q)!", "a8(♕)", "a8♕", "a7a8q"} {
		cases["1. "+move+" Kg6 *"] = "a7a8q h7g6"
		cases["1. "+move+" *"] = "a7a8q"
		cases["1. "+move] = "a7a8q"
	}
	wantOutlines(t, from("8/P6k/8/8/8/8/7K/8 w"), cases)
	wantOutlines(t, from("8/P5pk/8/8/8/8/7K/8 w"), map[string]string{"1. a8(Q) g6": "a7a8q g7g6", "1. a8 N g6": "a7a8n g7g6"})
}

func TestMovesAsPeopleTypeThem(t *testing.T) {
	cases := map[string]string{}
	for _, text := range []string{
		"1) e4 e5 2) Nf3 Nf6", "1 e4 e5 2 Nf3 Nf6", "1. e4, e5; 2. Nf3, Nf6.", "1.e4,e5,2.Nf3,Nf6", "1. e4 - e5\n2. Nf3 – Nf6",
		"1. e4 1. e5 2. Nf3 2. Nf6", "1. e4 e5 2. N f3 ♞ f6", "1. e4 [#] e5 (a good reply) 2. Nf3 (=) Nf6 resigns",
		"1. e4 e5\nNow the knights come out.\n2. Nf3 Nf6", "Moves: 1. e4 e5 2. Nf3 Nf6", "```pgn\n1. e4 e5 2. Nf3 Nf6\n```",
		"1. e4 ... e5 2. Nf3 2. . . Nf6", "1. e4 e5 3. Nf3 2... Nf6", "1. e4 e5 2. Nf3 Nf6 and White wins. 1-0", "1. e4 N e5 2. Nf3 Nf6", "1. e4 e5 2. Nf3 Nf6 ; 3. Nxe5",
	} {
		cases[text] = "e2e4 e7e5 g1f3 g8f6"
	}
	cases["1. e4 e5 2. Nf3 knight takes pawn"] = "bad-move:1"
	cases["1. e4 N f6"] = "bad-move:1"
	cases["1. e4 e5\nand then Nf3"] = "bad-move:2"
	cases[from("r3k3/8/8/8/8/8/8/4K2R w Kq")+"1. O - O 0 - 0 - 0"] = "e1g1 e8c8"
	wantOutlines(t, "", cases)
}

func TestResultsAsPeopleTypeThem(t *testing.T) {
	for want, typed := range map[string][]string{
		"1-0":     {"1:0", "1 - 0", "1 : 0", "1–0", "1-0.", "(1-0)", "1-O", "\nBlack resigns 1-0", "\nResult: 1:0"},
		"0-1":     {"0:1", "0 – 1", "O-1"},
		"1/2-1/2": {"½-½", "½:½", "½ – ½", "1/2:1/2", "1/2 - 1/2", "0.5-0.5", "0,5:0,5", ".5-.5", "½", "=-=", "\xbd-\xbd"},
	} {
		for _, text := range typed {
			games, faults := readAll(t, "1. e4 e5 "+text+"\n\nd4 d5 *\n[Result \""+strings.Trim(text, "()")+"\"]")
			if len(games) < 2 || faults[0] != nil || games[0].Tag("Result") != want || uci(games[1].Moves) != "d2d4 d7d5" {
				t.Errorf("%q: got %v, %v", text, games[0].Tags, faults)
			}
		}
	}
	for text, want := range map[string]string{
		`[Result "1:0"] e4`: "[{Result 1-0}]", `[Result "*"] e4 0-1`: "[{Result 0-1}]", `[Result "1-0"] e4 *`: "[{Result 1-0}]",
		`[Result "1-0"] e4 0-1`: "[{Result 1-0} {Result 0-1}]", "1. f3 e5 2. g4 Qh4#0-1": "[{Result 0-1}]",
	} {
		if games, _ := readAll(t, text); fmt.Sprint(games[0].Tags) != want {
			t.Errorf("%q: got %v, want %s", text, games[0].Tags, want)
		}
	}
}

func TestMoveNumbersPartGames(t *testing.T) {
	const three = "e2e4 e7e5 | c2c4 c7c5 | d2d4 d7d5"
	wantOutlines(t, "", map[string]string{
		"1. e4 e5\n\n1. c4 c5\n\n1. d4 d5": three, "1.e4 e5 1.c4 c5 1.d4 d5": three, "1 e4 e5\n1 c4 c5\n1 d4 d5": three,
		"Cluiche 1\n1. e4 e5\n\nCluiche 2: Aoife 0-1 Cian\n1. c4 c5\n-----\nThe d4 game\n1. d4 d5\n\nAn deireadh": three,
		"Game 1: 1. e4 e5\nGame 2: 1. c4 c5\nGame 3: 1. d4 d5":                                                    three,
		"1. e4\n1. d4": "e2e4 | d2d4",
	})
}

func TestABadGameWithNoTagsCostsOnlyItself(t *testing.T) {
	cases := map[string]string{}
	for bad, want := range map[string]Code{
		"1. e4 e4 2. Nf3": BadMove, "1. hello": BadMove, "1. e4 {open": UnclosedComment, "1. e4 (1. c4 c5": UnclosedVariation,
		"1. e4 ) e5": StrayBracket, "1. e4 {open e5 2. Nf3 {shut} Nc6": UnclosedComment, "1. e4 e5 4. d4 d5 5. c4": WrongNumber,
	} {
		for _, gap := range []string{"\n", "\n\n", " 1:0\r\n"} {
			cases[bad+gap+"1. d4 {fine} d5"] = string(want) + ":1 | d2d4 d7d5"
		}
	}
	wantOutlines(t, "", cases)
}

func TestMoveNumbersAgainstTheBoard(t *testing.T) {
	// Either side has a knight that can go to d4.
	const board = "r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R"
	wantOutlines(t, from(board+" w KQkq - 3 3"), map[string]string{
		"3... Nd4": "wrong-side:2", "3. ... Nd4": "wrong-side:2", "...Nd4": "wrong-side:2", "3. – Nd4": "wrong-side:2", "3…Nd4": "wrong-side:2",
		"3. d3 4. Nd4": "wrong-side:2", "3. d3 d6 4... Nd4": "wrong-side:2", "3. d3 d6 5. Nd4": "wrong-number:2", "3. d3 d6 3. Nd4": "wrong-number:2",
		"1. Nd4 d6 2. d3": "f3d4 d7d6 d2d3", "23. Nd4 d6 24. d3": "f3d4 d7d6 d2d3",
	})
	wantOutlines(t, from(board+" b KQkq - 3 3"), map[string]string{
		"3. Nd4": "wrong-side:2", "3. Ng5": "wrong-side:2", "3. -- Nd4": "c6d4", "3. - Nd4": "c6d4",
		"1. Nf6 d3 2. Nd4": "g8f6 d2d3 c6d4", "1... Nf6 1. d3 d6 2. c3": "g8f6 d2d3 d7d6 c2c3",
	})
	wantOutlines(t, "", map[string]string{"12. e4 e5 13. Nf3": "wrong-number:1"})
}

func TestEverySpellingOfANullMove(t *testing.T) {
	for _, null := range []string{"--", "Z0", "0000", "@@@@", "<>", "null", "pass", "any", "~", "---", "—", "–", "-", "...", "1...", "1... --"} {
		games, faults := readAll(t, "1. e4 "+null+" 2. d4")
		if moves := games[0].Moves; faults[0] != nil || len(moves) != 3 || moves[1].Move != rules.NoMove {
			t.Errorf("%s: got %s, %v", null, uci(moves), faults[0])
		}
	}
}

func TestMarksAndEvaluationsBecomeNAGs(t *testing.T) {
	for text, want := range map[string][]uint8{
		"e4?": {2}, "e4 ??": {4}, "e4???": {4}, "e4?.": {2}, "e4?,": {2}, "e4 (?)": {2}, "e4 {?!}": {6}, "e4⁇": {4}, "e4$2$19": {2, 19},
		"e4!+-": {1, 18}, "e4 –+": {19}, "e4±": {16}, "e4 -/+": {17}, "e4 +/=": {14}, "e4 =": {10},
	} {
		if games, _ := readAll(t, "1. "+text); len(games[0].Moves) != 1 || !slices.Equal(games[0].Moves[0].NAGs, want) {
			t.Errorf("%s: got %v, want %v", text, games[0].Moves, want)
		}
	}
}

func TestAFENWithNoTag(t *testing.T) {
	const fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
	wantOutlines(t, "", map[string]string{
		fen + "\n1. Ra8#\n\nFEN: " + fen + " 1. Ra7": "a1a8 | a1a7",
		"[FEN " + fen + "]\n1. Ra8#":                 "a1a8",
		"[Event \"a\"]\n" + fen + "\n\n1. Ra8#":      "a1a8",
		fen + " x\n[Event \"a\"]\n1. e4":             "bad-position:1 | e2e4",
		"1. e4 {" + fen + "} e5":                     "e2e4 e7e5",
		from("https://lichess.org/analysis/"+strings.ReplaceAll(fen, " ", "_")) + "White to play\n1. Ra8#": "a1a8",
	})
}

func TestCommentsKeepTheirOrderAndLoseTheirCommands(t *testing.T) {
	const text = `{[%evp 0,1,29999] [#]} 1. e4 {Diagram # One.} (1. d4 {Two.}) {Three.} (1. c4) {[%tqu "En","a [b]",""] Four.}` +
		" e5 ({Five.}) 1-0 {Six.}\n1. d4 d5\n\n{Seven.}\n1. c4"
	games, _ := readAll(t, text)
	games, _ = readAll(t, written(t, games[0])+written(t, games[1])+written(t, games[2]))
	e4 := games[0].Moves[0]
	got := []string{
		games[0].Comment, e4.Comment, e4.Variations[0].Moves[0].Comment, e4.Variations[0].After, e4.Variations[1].After,
		games[0].Moves[1].Comment, games[1].Comment, games[1].Moves[1].Comment, games[2].Comment,
	}
	if want := []string{"", "One.", "Two.", "Three.", "Four.", "Five. Six.", "", "", "Seven."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// typedGame plays at random, and writes the game in one of the ways that people do.
func typedGame(random *rand.Rand) (text, moves string) {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	letters := rules.Letters(random.IntN(2))
	stop, gap, between := pick(".", ". ", ") ", " "), pick(" ", ", ", "\t"), pick(" ", "\n", ", ", "\r\n")
	restyle := strings.NewReplacer("O", pick("O", "0"), "x", pick("x", ":", "×"), "=", pick("=", "", "/", " "))
	board, played := rules.NewGame(rules.Start()), []Move{}
	for range 60 + random.IntN(200) {
		position := board.Position()
		if !position.HasMove() {
			break
		}
		legal := position.Moves()
		m := legal[random.IntN(len(legal))]
		move := restyle.Replace(position.SAN(m, letters)) + pick("", "", "", "!", "?!", " $14", " {a note}", " (a note)", " +-")
		if position.Turn() == rules.White {
			text += strconv.Itoa(position.MoveNumber()) + stop + move + gap
		} else {
			text += move + between
		}
		_ = board.Play(m) // one of the legal moves
		played = append(played, Move{Move: m})
	}
	return pick("", "Cluiche 2\n", "[Event \"a\"]\n") + text + pick("", "1:0", "½ - ½", "*") + pick("\n", "\n\n"), uci(played)
}

func TestTypedGamesReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		first, firstMoves := typedGame(random)
		second, secondMoves := typedGame(random)
		wantOutlines(t, "", map[string]string{first + second: firstMoves + " | " + secondMoves})
	}
}
