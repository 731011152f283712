package rules_test

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"ficheall/rules"
)

func TestAFENAsPeoplePasteIt(t *testing.T) {
	const fen = "r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 0 12"
	joined, escaped := strings.ReplaceAll(fen, " ", "_"), url.PathEscape(fen)
	for _, pasted := range []string{
		`"` + fen + `"`, "'" + fen + "'", "“" + fen + "”", "`" + fen + "`", "```\n" + fen + "\n```", "**" + fen + "**",
		"(" + fen + ").", fen + ";", `"""` + fen + `""",`, "```fen\n" + fen + "\n```",
		`[FEN "` + fen + `"]`, `[fen “` + fen + `”]`, "[FEN " + fen + "]", "[fen]" + fen + "[/fen]", `"[FEN \"` + fen + `\"]"`,
		"[SetUp \"1\"]\r\n[FEN \"" + fen + "\"]\r\n", "[FEN \"" + fen + "\"]\n[SetUp \"1\"]",
		"FEN: " + fen, "Fen:" + fen, "FEN " + fen, "FEN – " + fen, "**FEN:** " + fen, `fen = "` + fen + `"`, `{"fen": "` + fen + `"}`,
		"position fen " + fen, "Suíomh: " + fen, fen + ` bm dxe3; id "a";`,
		joined, escaped, url.QueryEscape(fen), strings.ReplaceAll(joined, "_", `\_`), strings.ReplaceAll(fen, "/", `\/`),
		"https://lichess.org/analysis/" + joined, "lichess.org/editor/" + joined + "?color=black",
		"https://lichess.org/analysis/standard/" + joined + "#0", "https://lichess.org/analysis/fromPosition/" + joined + "/",
		"https://lichess.org/analysis/" + strings.ReplaceAll(fen, " ", "%20"), "https://lichess.org/analysis/" + fen,
		"https://lichess.org/editor?fen=" + url.QueryEscape(fen) + "&variant=standard", "https://lichess.org/?fen=" + joined + "#friend",
		"https://www.chess.com/analysis?fen=" + url.QueryEscape(fen) + "&flip=true&tab=analysis",
		"<https://www.chess.com/practice/custom?color=white&fen=" + escaped + "&is960=false>",
		"[Look](https://lichess.org/analysis/" + joined + ")", "See https://lichess.org/analysis/" + joined + ".",
		"https://mail.example.com/?url=" + url.QueryEscape("https://www.chess.com/analysis?fen="+escaped) + "&data=1",
		strings.Replace(fen, "Kq", "Ha", 1), strings.Replace(fen, "Kq", "K--q", 1),
		strings.ReplaceAll(fen, "/", " / "), strings.Replace(fen, "3/", "3/\n", 1), strings.Replace(fen, " b", "/ b", 1),
		strings.ReplaceAll(fen, " ", "\u2009\u200b"), strings.ReplaceAll(fen, "/", "／"),
	} {
		if p, err := rules.ParseFEN(pasted); err != nil || p.FEN() != fen {
			t.Errorf("%q: got %s, %v", pasted, p.FEN(), err)
		}
	}
}

func TestFieldsThatAreLeftOut(t *testing.T) {
	const board = "r3k2r/8/8/3pP3/8/8/8/R3K2R"
	for given, want := range map[string]string{
		" w 3 9": " w - - 3 9", " b - 3 9": " b - - 3 9", " b -- 3 9": " b - - 3 9", " b — 3 9": " b - - 3 9",
		" w KQ 3 9": " w KQ - 3 9", " w KQ- 3 9": " w KQ - 3 9", " w d6 0 9": " w - d6 0 9", " w - - - -": " w - - 0 1",
		"w KQkq -": " w KQkq - 0 1", "/": " w - - 0 1", " w AHah": " w KQkq - 0 1",
	} {
		if p, err := rules.ParseFEN(board + given); err != nil || p.FEN() != board+want {
			t.Errorf("%q: got %s, %v", given, p.FEN(), err)
		}
	}
}

func TestWhatIsPastedIsNeverMisread(t *testing.T) {
	for pasted, want := range map[string]rules.Flaw{
		"https://lichess.org/training/abcde":                        rules.FlawLink,
		"https://www.chess.com/game/live/1":                         rules.FlawLink,
		"https://lichess.org/analysis/atomic/" + kings + "_w":       rules.FlawLink,
		"https://lichess.org/editor/" + kings + "_w?variant=atomic": rules.FlawLink,
		"https://lichess.org/analysis/4k4/8/8/8/8/8/8/4K3_w":        rules.FlawRankLength,
		"position fen " + kings + " w - - 0 1 moves e1e2":           rules.FlawExtraField,
		`[FEN "` + kings + ` w - - 0 1"] 1. Ke2`:                    rules.FlawCounter,
		kings + " w - - 0 1 +0+0":                                   rules.FlawExtraField,
		"Black to play: " + kings:                                   rules.FlawExtraField,
		kings + " - - 0 1":                                          rules.FlawTurn,
		"4k3/8/8/8/8/8/8/1R2K1R1 w GB - 0 1":                        rules.FlawCastling,
		"4k3/8/8/8/8/8/8/RK5R w HA - 0 1":                           rules.FlawCastling,
		`""`:                                                        rules.FlawEmpty,
	} {
		_, err := rules.ParseFEN(pasted)
		if flaw, ok := errors.AsType[*rules.PositionError](err); !ok || flaw.Flaw != want {
			t.Errorf("%q: got %v, want %s", pasted, err, want)
		}
	}
}
