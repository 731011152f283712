// Package pieces gives the twelve pieces as vector outlines, for screens and
// paper. They are the chess glyphs of DejaVu Sans, whose licence is in its module.
package pieces

import (
	"math"
	"slices"
	"sync"

	"ficheall/rules"
)

// Figure is a piece on a square of side 1, with the origin at the top left and y
// going down. Fill the Silhouette with white and then the Ink with black, both by
// the non-zero winding rule. That holds for either colour of piece.
type Figure struct {
	Silhouette, Ink Path
}

// Of returns a piece's figure, which must not be changed. It is empty for NoPiece.
func Of(piece rules.Piece) Figure { return all()[piece] }

// The king's share of the height of a square, and the line that every piece stands on.
const (
	kingHeight = 0.84
	floor      = 0.92
)

// Letter returns a letter or digit in a size of 1, with the middle of its baseline at the origin.
func Letter(letter rune) Path {
	outline := glyph(letter)
	least, most := outline.Bounds()
	scale := 1 / float64(font().UnitsPerEm())
	return outline.Placed(Point{X: -scale * (least.X + most.X) / 2}, scale)
}

var all = sync.OnceValue(func() map[rules.Piece]Figure {
	glyphs := pieceGlyphs()
	least, most := glyphs[0].Bounds() // White's king
	scale := kingHeight / (most.Y - least.Y)
	figures := map[rules.Piece]Figure{}
	for _, side := range []rules.Color{rules.White, rules.Black} {
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			piece := rules.NewPiece(side, kind)
			ink := glyphs[Symbol(piece)-firstSymbol]
			least, most := ink.Bounds()
			ink = ink.Placed(Point{0.5 - scale*(least.X+most.X)/2, floor - scale*most.Y}, scale)
			figures[piece] = Figure{Silhouette: withoutHoles(ink), Ink: ink}
		}
	}
	return figures
})

// Symbol returns the character of a piece, which is hollow for White and solid for Black.
func Symbol(piece rules.Piece) rune {
	symbol := firstSymbol + rune(rules.King-piece.Kind())
	if piece.Color() == rules.Black {
		symbol += '♚' - firstSymbol
	}
	return symbol
}

// withoutHoles keeps the contours that turn the same way as the largest.
func withoutHoles(ink Path) (solid Path) {
	contours := ink.Contours()
	outer := slices.MaxFunc(contours, func(a, b Path) int {
		return int(math.Copysign(1, math.Abs(a.area())-math.Abs(b.area())))
	}).area()
	for _, contour := range contours {
		if contour.area()*outer > 0 {
			solid = append(solid, contour...)
		}
	}
	return solid
}
