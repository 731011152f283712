package pieces

import (
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"ficheall/internal/digest"
)

// The twelve pieces' characters run from White's king to Black's pawn.
const (
	firstSymbol = '♔'
	lastSymbol  = '♟'
)

// Digest returns all that the pieces need of the font.
func Digest() []byte { return digest.Of(glyphsInFont()) }

// pieceGlyphs are in the order of their characters.
func pieceGlyphs() []Path {
	if glyphDigest != "" {
		return digest.Read[[]Path]([]byte(glyphDigest))
	}
	return glyphsInFont()
}

func glyphsInFont() (glyphs []Path) {
	for symbol := firstSymbol; symbol <= lastSymbol; symbol++ {
		glyphs = append(glyphs, glyph(symbol))
	}
	return glyphs
}

// parsed is no sync.OnceValue, since setting that up would keep the font in a program that never reads it.
var parsed struct {
	once sync.Once
	font *sfnt.Font
}

func font() *sfnt.Font {
	parsed.once.Do(func() {
		read, err := sfnt.Parse(dejavusans.TTF)
		if err != nil {
			panic(err) // the font is built in
		}
		parsed.font = read
	})
	return parsed.font
}

// glyph reads a character in the font's own units.
func glyph(symbol rune) (path Path) {
	font := font()
	index, err := font.GlyphIndex(nil, symbol)
	if err != nil {
		panic(err)
	}
	segments, err := font.LoadGlyph(nil, index, fixed.I(int(font.UnitsPerEm())), nil)
	if err != nil {
		panic(err)
	}
	point := func(p fixed.Point26_6) Point { return Point{float64(p.X) / 64, float64(p.Y) / 64} }
	for _, s := range segments {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			path = append(path, Segment{Op: MoveTo, To: point(s.Args[0])})
		case sfnt.SegmentOpLineTo:
			path = append(path, Segment{Op: LineTo, To: point(s.Args[0])})
		default: // TrueType has no cubic curves
			path = append(path, Segment{Op: CurveTo, Control: point(s.Args[0]), To: point(s.Args[1])})
		}
	}
	return path
}
