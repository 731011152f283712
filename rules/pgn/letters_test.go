package pgn

import (
	"strings"
	"testing"

	"ficheall/rules"
)

// R and B are legal here whichever pieces they mean.
var (
	either      = from("7k/8/8/8/8/1Q6/R7/3K1B2 w") + "1. Rd2 Rh7 *\n"
	eitherWhite = from("7k/8/8/8/8/1Q6/R7/3K1B2 w") + "1. Bc4 *\n"
)

const (
	irishGame   = "1. e4 e5 2. Df3 Dc6 3. Ec4 Ec5 4. Re2 Bf6 *\n"
	irishMoves  = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1e2 d8f6"
	englishGame = "1. Nf3 *\n"
)

func TestLettersThatCanOnlyBeIrish(t *testing.T) {
	promoting := from("8/P6k/8/8/8/8/7K/8 w") + "1. a8=D *\n"
	wantOutlines(t, "", map[string]string{
		irishGame: irishMoves, "1. Df3 Dc6": "g1f3 b8c6", eitherWhite: "f1c4", either: "bad-move:2",
		irishGame + englishGame + irishGame:   irishMoves + " | g1f3 | " + irishMoves,
		irishGame + either:                    irishMoves + " | d1d2 h8h7",
		eitherWhite + irishGame:               "b3c4 | " + irishMoves,
		eitherWhite + irishGame + englishGame: "f1c4 | " + irishMoves + " | g1f3",
		promoting + irishGame:                 "a7a8n | " + irishMoves,
		// These are French, Spanish or German.
		promoting: "bad-move:2", "1. e4 e5 2. Cf3 Cc6": "bad-move:1", "1. Df3 Sc6": "bad-move:1", "1. Nf3 Dc6": "bad-move:1",
		from("5rk1/7p/8/6N1/8/3Q4/8/K7 w") + "1. Dxh7#": "bad-move:2",
		"1. Df3 *\n1. Sf3 *":                            "bad-move:1 | bad-move:2",
	})
}

func TestPreferredLettersSettleOnlyWhatTheFileLeavesOpen(t *testing.T) {
	for _, c := range []struct {
		letters    rules.Letters
		text, want string
	}{
		{rules.IrishLetters, eitherWhite, "b3c4"},
		{rules.IrishLetters, eitherWhite + englishGame, "f1c4"},
		{rules.IrishLetters, "1. e4 e5 2. Nf3 Nc6 3. Be2", "e2e4 e7e5 g1f3 b8c6 f1e2"},
		{rules.IrishLetters, "1. e4 e5 2. Nf3 Dc6 3. Be2", "e2e4 e7e5 g1f3 b8c6 d1e2"},
		{rules.IrishLetters, from("8/P6k/8/8/8/8/7K/8 w") + "1. a8(B)", "a7a8q"},
		{rules.IrishLetters, from("8/P6k/8/8/8/8/7K/8 w") + "1. a7a8b", "a7a8b"},
		{rules.EnglishLetters, eitherWhite + irishGame, "f1c4"},
		{rules.EnglishLetters, irishGame, irishMoves},
	} {
		reader := NewReader(strings.NewReader(c.text))
		reader.Prefer(c.letters)
		if game, err := reader.Read(); err != nil || uci(game.Moves) != c.want {
			t.Errorf("%q: got %s, %v; want %s", c.text, uci(game.Moves), err, c.want)
		}
	}
}
