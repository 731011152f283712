package tui

import (
	"strconv"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"ficheall/internal/learn/present"
	"ficheall/internal/ui/term"
)

// colour is a place in the terminal's palette of 256, or one of the inks of a
// terminal without colour.
type colour int16

const (
	paper colour = -1 - iota
	shade        // paper that is drawn dotted where nothing else is on it
	ink
)

// shades are the colours of a light and a dark square.
type shades [2]colour

func (s shades) of(isLight bool) colour {
	if isLight {
		return s[0]
	}
	return s[1]
}

// pen is the parameters of an SGR sequence.
type pen string

const (
	bold    pen = "1"
	reverse pen = "7"
)

func (p pen) paint(text string) string {
	if p == "" {
		return text
	}
	return "\x1b[" + string(p) + "m" + text + ansi.ResetStyle
}

// palette never sets a text colour without its background, so that light and dark
// terminals look equally right.
type palette struct {
	light, dark, white, black colour
	rim, gold, move, attack   colour
	bar, chosen, key, alarm   pen
	// deep holds the squares under drawn pieces: plain, and of the last move.
	deep map[present.Mark]shades
	// basic is set for a terminal of 16 colours.
	basic, colourless bool
	// paperIsDark turns a colourless board over, so that Black's pieces are dark.
	paperIsDark bool
}

func paletteFor(profile colorprofile.Profile) palette {
	switch {
	case profile >= colorprofile.ANSI256:
		return palette{
			light: 223, dark: 137, white: 231, black: 16, rim: 239, gold: 220, move: 26, attack: 160,
			deep: map[present.Mark]shades{0: {144, 65}, present.Last: {178, 136}},
			bar:  "1;38;5;231;48;5;23", chosen: "1;38;5;16;48;5;221", key: "38;5;231;48;5;23", alarm: "1;38;5;231;48;5;124",
		}
	case profile == colorprofile.ANSI:
		return palette{
			light: 7, dark: 6, white: 15, black: 0, rim: 0, gold: 11, move: 4, attack: 1, basic: true,
			bar: "97;44", chosen: "30;103", key: "97;44", alarm: "97;41",
		}
	}
	return palette{
		light: paper, dark: shade, white: paper, black: ink, rim: ink, gold: ink, move: ink, attack: ink, colourless: true, paperIsDark: true,
		bar: "1;7", chosen: "1;7", key: reverse, alarm: "1;7",
	}
}

// basicMarks are the colours of marks on light and dark squares, out of 16.
var basicMarks = map[present.Mark]shades{
	present.Culprit: {9, 9}, present.Mover: {14, 14}, present.Tried: {13, 13}, present.Path: {11, 3}, present.Found: {10, 2},
	present.Reach: {10, 2}, present.Marked: {13, 5}, present.Checked: {9, 9}, present.Star: {11, 3}, present.Last: {11, 3},
}

// ground is the colour of a square.
func (p *palette) ground(look term.Look, isLight bool) colour {
	switch {
	case look.Mark == 0 || p.colourless:
		return shades{p.light, p.dark}.of(isLight)
	case p.basic:
		return basicMarks[look.Mark].of(isLight)
	}
	return shades{colour(look.Light), colour(look.Dark)}.of(isLight)
}

// pen writes in one colour on another.
func (p *palette) pen(fore, back colour) pen {
	switch {
	case !p.colourless:
		return pen(sgr(fore, 30) + ";" + sgr(back, 40))
	case p.paperIsDark:
		return reverse
	}
	return ""
}

// sgr selects a colour. The base is 30 for text and 40 for its background.
func sgr(c colour, base int) string {
	switch {
	case c < 8:
		return strconv.Itoa(base + int(c))
	case c < 16:
		return strconv.Itoa(base + 60 + int(c) - 8)
	}
	return strconv.Itoa(base+8) + ";5;" + strconv.Itoa(int(c))
}
