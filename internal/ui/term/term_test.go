package term

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

var english = present.Presenter{Catalogue: locales.For(locales.English)}

func TestMarkdown(t *testing.T) {
	for source, want := range map[string]string{
		"## Teideal\n\nSeo **an** rí.":     "Teideal\n\nSeo an rí.",
		"aaaa bbbb cccc an t-easpag O-O-O": "aaaa bbbb cccc an\nt-easpag O-O-O",
		"- a\n- b":                         "• a\n• b",
		"<b>1</b> & 2":                     "<b>1</b> & 2",
		"a\x1b[2Jb &#27;c":                 "a[2Jb &#27;c",
	} {
		if got := (Style{Width: 20}).Markdown(source); got != want {
			t.Errorf("%q gives %q, want %q", source, got, want)
		}
	}
	if got := (Style{Colour: true, Width: 20}).Markdown("**rí**"); !strings.Contains(got, ";1m") && !strings.Contains(got, "[1m") {
		t.Errorf("not bold: %q", got)
	}
}

// A stop that overhangs its line would be cut off by the full screen, onto a line of its own.
func TestAStopStaysWithItsWordInAList(t *testing.T) {
	for _, source := range []string{"- the **rook**, the _king_; the pawn. And Qh7+ too", "1. the rook, the king; the pawn. And Qh7+ too"} {
		for width := 10; width < 50; width++ {
			got := ansi.Hardwrap(Style{Width: width}.Markdown(source), width, true)
			words := strings.Join(strings.Fields(got)[1:], " ")
			if words != "the rook, the king; the pawn. And Qh7+ too" {
				t.Errorf("%d columns give\n%s", width, got)
			}
		}
	}
}

func TestAPhraseIsNeverAListOrAHeading(t *testing.T) {
	for _, text := range []string{"1. e4", "#", "+", "-", "> 3", "64"} {
		if got := (Style{Width: 20}).Phrase(text); got != text {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func pinned(t *testing.T) *present.Board {
	t.Helper()
	position, err := rules.ParseFEN("4r1k1/7p/8/8/8/8/4N3/4K3 w")
	if err != nil {
		t.Fatal(err)
	}
	game := rules.NewGame(position)
	_, board := english.Judged(&position, game.Read("Nc3", rules.Notation{}), game)
	return &board
}

func TestBoardWithoutColour(t *testing.T) {
	const want = `   +------------------------+
 8 |   :::   :::!r!::: k :::|   !r! the piece to watch
 7 |:::   :::   :x:   ::: p |   [N] the piece in question
 6 |   :::   ::: x :::   :::|   ? ? the square in question
 5 |:::   :::   :x:   :::   |    x  the other piece's path
 4 |   :::   ::: x :::   :::|   White: K N
 3 |:::   ?:?   :x:   :::   |   Black: k r p
 2 |   :::   :::[N]:::   :::|   K king, R rook, N knight
 1 |:::   :::   xKx   :::   |   P pawn
   +------------------------+
     a  b  c  d  e  f  g  h`
	if got := (Style{ASCII: true, Width: MaxWidth}).Board(english, pinned(t)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestBoardFitsANarrowTerminalAndKeepsItsMarksInColour(t *testing.T) {
	drawn := ansi.Strip((Style{Colour: true, Width: 32}).Board(english, pinned(t)))
	for line := range strings.SplitSeq(drawn, "\n") {
		if ansi.StringWidth(line) > 32 {
			t.Errorf("too wide: %q", line)
		}
	}
	for _, want := range []string{"!♜!", "[♞]", "♟\ufe0e"} {
		if !strings.Contains(drawn, want) {
			t.Errorf("no %s in\n%s", want, drawn)
		}
	}
}

func TestEscapedSignsAreShownAsTheBrowserShowsThem(t *testing.T) {
	got := Style{Width: 80}.Markdown(`a \< b \& c \~ d ~~e~~ f\\<g`)
	if want := `a < b & c ~ d ~~e~~ f\<g`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
