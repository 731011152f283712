package pgn

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

func readAll(t testing.TB, text string) (games []*Game, faults []*Error) {
	t.Helper()
	for reader := NewReader(strings.NewReader(text)); ; {
		game, err := reader.Read()
		var fault *Error
		switch {
		case errors.Is(err, io.EOF):
			return games, faults
		case err != nil && !errors.As(err, &fault), len(games) > len(text):
			t.Fatalf("game %d: %v", len(games)+1, err)
		}
		games, faults = append(games, game), append(faults, fault)
	}
}

func uci(moves []Move) string {
	var words []string
	for _, m := range moves {
		words = append(words, m.Move.String())
	}
	return strings.Join(words, " ")
}

// outline gives each game's main line, or its fault.
func outline(t testing.TB, text string) (lines []string) {
	t.Helper()
	games, faults := readAll(t, text)
	for i, game := range games {
		if faults[i] != nil {
			lines = append(lines, fmt.Sprint(faults[i].Code, ":", faults[i].Line))
		} else {
			lines = append(lines, uci(game.Moves))
		}
	}
	return lines
}

func TestForms(t *testing.T) {
	const castle = "[FEN \"4k3/P7/8/8/8/8/8/4K2R w K - 1 0\"]\n"
	for text, want := range map[string][]string{
		"":                                        nil,
		"Week 3: e4 games\n":                      nil,
		"e4 e5":                                   {"e2e4 e7e5"},
		"1.e4 1...e5 2. Nf3 2. ... Nc6 3 Bb5":     {"e2e4 e7e5 g1f3 b8c6 f1b5"},
		"1. e4 1… e5 += 2. Nf3+- N ½–½":           {"e2e4 e7e5 g1f3"},
		"1. e4 *1. d4 1-0 {Resigns} 1-0":          {"e2e4", "d2d4"},
		"% escape\n1. e4 ; to the end ) \re5":     {"e2e4 e7e5"},
		"1. e4 (1. d4 1-0) () e5 *":               {"e2e4 e7e5"},
		"1. e4 a6 2. e5 d5 3. exd6 e.p. *":        {"e2e4 a7a6 e4e5 d7d5 e5d6"},
		"1. ♘f3 e7-e5":                            {"g1f3 e7e5"},
		castle + "0. 0-0 Ke7 1. a8Q":              {"e1g1 e8e7 a7a8q"},
		castle + "1. a8=D":                        {"bad-move:2"},
		"1. Sf3":                                  {"bad-move:1"},
		"\ufeff[A \"1\"]\n\n[B \"2\"]\ne4":        {"e2e4"},
		"[A \"1\"]\n\n[A \"2\"]\ne4":              {"", "e2e4"},
		"[A \"1\"] ; note\n[B \"2\"]\ne4":         {"e2e4"},
		"[A \"1\"]\ne4\n[A \"2\"]\nd4":            {"e2e4", "d2d4"},
		"Title\n[A \"1\"][B \"2\"] e4 *\nThe end": {"e2e4"},
		"1. e4 {see\n[Event \"x\"]\n} e5":         {"e2e4 e7e5"},
		"[FEN \"8/8/8/8/8/8/8/R7 w\"] Ra5 Re5":    {"a1a5 a5e5"},
	} {
		if got := outline(t, text); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAFaultCostsOneGame(t *testing.T) {
	const good = "[Event \"good\"]\n\n1. d4 {fine} *\n\n"
	for bad, want := range map[string]string{
		"\n1. e4 e5\n2. Ke3 (2. d4 *) Nc6 1-0":      "bad-move:8",
		"1. e4 {never closed\ne5 *":                 "unclosed-comment:6",
		"1. e4\n(1. d4 (1. c4) d5 *":                "unclosed-variation:7",
		"1. e4 ) e5 *":                              "stray-bracket:6",
		"1. e4 } e5 *":                              "stray-bracket:6",
		"1. e4 [%clk 0:01:00] e5 *":                 "stray-bracket:6",
		"[White \"Aoife]\n[Black \"Cian\"]\ne4 *":   "bad-tag:6",
		"[FEN \"8/8 w\"]\n[SetUp \"1\"]\n1. e4 *":   "bad-position:6",
		"[Variant \"Atomic\"]\n1. e4 *":             "other-variant:6",
		"1. e4 f6 2. Qh5+ -- *":                     "bad-move:6",
		"1. e4 " + strings.Repeat("(d4 ", 5000):     "too-big:5",
		"{" + strings.Repeat("x", 1<<20) + "} e4 *": "too-big:5",
	} {
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			text := strings.ReplaceAll(good+"[Event \"bad\"]\n"+bad+"\n\n"+good, "\n", ending)
			if got := outline(t, text); !slices.Equal(got, []string{"d2d4", want, "d2d4"}) {
				t.Errorf("%.40q with %q: got %q, want %s", bad, ending, got, want)
			}
		}
	}
}

const annotated = `[White "Se` + "\xe1" + `n \"Rua\" \\"]
[Black "The "Rook""]

{Before.} 1. e4!? $14 {[%clk 0:09:07.1] One
[%eval 0.3]} {two.} ({Or} 1. d4 d5 (1... Nf6 2. Ke3 e6 (2... d5)) 2. c4) 1... -- 2. d4 1-0`

func TestNotes(t *testing.T) {
	games, faults := readAll(t, annotated)
	g := games[0]
	first := g.Moves[0]
	side := first.Variations[0]
	inner := side.Moves[1].Variations[0]
	got := fmt.Sprintln(faults[0] == nil, g.Tags, g.Comment, fmt.Sprintf("%d", first.NAGs), first.Comment, first.Clock == 547100*time.Millisecond,
		side.Comment, uci(side.Moves), uci(inner.Moves), inner.Err.Line, inner.Err.Text, fens(g)[3])
	want := `true [{White Seán "Rua" \} {Black The "Rook"} {Result 1-0}] Before. [5 14] One two. true ` +
		"Or d2d4 d7d5 c2c4 g8f6 5 Ke3 rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestAnInputErrorIsNotTheEndOfAGame(t *testing.T) {
	reader := NewReader(io.MultiReader(strings.NewReader("1. e4 e5"), iotest.ErrReader(io.ErrClosedPipe)))
	if game, err := reader.Read(); game != nil || !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v, %v", game, err)
	}
}

// FuzzRead holds that whatever is read can be written, and reads back the same.
func FuzzRead(f *testing.F) {
	f.Add(annotated)
	f.Add("[FEN \"4k3/P7/8/8/8/8/8/4K2R w K - 1 0\"]\n0. O-O Ke7 1. a8=Q *\n[Event \"x\"]\n{open\n[A \"b\"]\ne4")
	f.Add("[FEN \"8/8/8/8/8/8/8/R7 b\"] Ra5 -- Re5 ; x")
	f.Fuzz(func(t *testing.T, text string) {
		games, faults := readAll(t, text)
		for i, game := range games {
			if faults[i] != nil {
				continue
			}
			saved := written(t, game)
			again, faults := readAll(t, saved)
			if len(again) != 1 || faults[0] != nil || !reflect.DeepEqual(fens(again[0]), fens(game)) {
				t.Fatalf("%q reads back as %q", saved, outline(t, saved))
			}
		}
	})
}

func fens(g *Game) (all []string) {
	for _, p := range g.Positions() {
		all = append(all, p.FEN())
	}
	return all
}
