package sheet

import (
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-fonts/dejavu/dejavusansboldoblique"
	"codeberg.org/go-fonts/dejavu/dejavusansoblique"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"

	"ficheall/internal/textfile"
)

// face is one of the four faces of DejaVu Sans.
type face uint8

const (
	regular face = iota
	bold
	italic
	faces = (bold | italic) + 1
)

func (f face) file() []byte {
	return [faces][]byte{dejavusans.TTF, dejavusansbold.TTF, dejavusansoblique.TTF, dejavusansboldoblique.TTF}[f]
}

// style is fpdf's name for the face.
func (f face) style() string { return [faces]string{"", "B", "I", "BI"}[f] }

var parsedFaces = sync.OnceValue(func() (parsed [faces]*sfnt.Font) {
	for f := range faces {
		var err error
		if parsed[f], err = sfnt.Parse(f.file()); err != nil {
			panic(err) // the font is built in
		}
	}
	return parsed
})

// advance is a character's width in ems, and whether it can be printed at all.
// fpdf knows only the first plane of Unicode, and would set Arabic or Hebrew backwards.
func (f face) advance(r rune) (float64, bool) {
	if properties, _ := bidi.LookupRune(r); r >= 0xFFFF || properties.Class() == bidi.R || properties.Class() == bidi.AL {
		return 0, false
	}
	parsed := parsedFaces()[f]
	index, err := parsed.GlyphIndex(nil, r)
	if err != nil || index == 0 {
		return 0, false
	}
	em := fixed.I(int(parsed.UnitsPerEm()))
	width, err := parsed.GlyphAdvance(nil, index, em, font.HintingNone)
	return float64(width) / float64(em), err == nil
}

// width is in millimetres, at a size in points.
func (f face) width(text string, size float64) (width float64) {
	for _, r := range text {
		ems, _ := f.advance(r)
		width += ems * size * point
	}
	return width
}

// missingLetter stands for a letter that cannot be printed.
const missingLetter = '□'

// printable leaves only what the face can print. A picture that it lacks is
// dropped, but a lost letter leaves a box, so that the loss is seen.
func (f face) printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch _, has := f.advance(r); {
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case has || r == '\n':
			return r
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return missingLetter
		}
		return -1
	}, norm.NFC.String(textfile.Printable(text)))
}

// printedName is a name as it goes on paper. One that would lose a letter is left
// empty, to be written by hand.
func printedName(name string) string {
	name = textfile.OneLine(bold.printable(name))
	if strings.ContainsRune(name, missingLetter) {
		return ""
	}
	return name
}
