package pages

import (
	"fmt"
	"html/template"
	"image/color"
	"maps"
	"slices"
	"strings"
	"sync"

	"ficheall/internal/learn/present"
	"ficheall/internal/ui/artwork"
	"ficheall/rules"
)

func allPieces() (pieces []rules.Piece) {
	for _, side := range []rules.Color{rules.White, rules.Black} {
		for kind := rules.King; kind >= rules.Pawn; kind-- {
			pieces = append(pieces, rules.NewPiece(side, kind))
		}
	}
	return pieces
}

// pieceSprite defines the pieces that the pictures of a page refer to.
var pieceSprite = sync.OnceValue(func() template.HTML {
	var s svg
	s.WriteString(`<svg class="sprite" aria-hidden="true"><defs>`)
	for _, piece := range allPieces() {
		s.define(artwork.Piece(piece))
	}
	return template.HTML(s.String() + `</defs></svg>`)
})

// boardSprite defines the empty board and the signs.
var boardSprite = sync.OnceValue(func() template.HTML {
	var s svg
	fmt.Fprintf(&s.Builder, `<g id="squares"><rect x="-40" y="-8" width="848" height="848" rx="16" fill="%s"/><rect width="800" height="800" fill="%s"/>`+
		`<path stroke="%s" stroke-width="100" stroke-dasharray="100" d="M100 50h700M0 150h700M100 250h700M0 350h700M100 450h700M0 550h700M100 650h700M0 750h700"/></g>`,
		hex(artwork.Frame), hex(artwork.LightSquare), hex(artwork.DarkSquare))
	for _, sign := range slices.Sorted(maps.Keys(artwork.Signs())) {
		s.define(sign.Figure())
	}
	return template.HTML(s.String())
})

// figure draws one piece by itself.
func figure(piece rules.Piece) template.HTML {
	return template.HTML(`<svg class="figure" viewBox="0 0 100 100" aria-hidden="true"><use href="#` + artwork.PieceName(piece) + `"/></svg>`)
}

// picture draws a board.
func picture(board *present.Board) template.HTML {
	var s svg
	s.WriteString(`<svg class="picture" viewBox="-40 -8 848 848" aria-hidden="true"><use href="#squares"/><use href="#edge-` + board.View.String() + `"/>`)
	artwork.Draw(&s, board)
	return template.HTML(s.String() + `</svg>`)
}

// svg is an [artwork.Surface]. No text of a user's goes through it.
type svg struct{ strings.Builder }

func (s *svg) Sign(sign artwork.Sign, corner artwork.Point) {
	fmt.Fprintf(&s.Builder, `<use href="#%s" x="%g" y="%g"/>`, sign, corner.X, corner.Y)
}

func (s *svg) Piece(piece rules.Piece, on rules.Square, corner artwork.Point) {
	fmt.Fprintf(&s.Builder, `<use href="#%s" x="%g" y="%g" data-on="%s"/>`, artwork.PieceName(piece), corner.X, corner.Y, on)
}

func (s *svg) Arrow(arrow present.Arrow, shapes []artwork.Shape) {
	class := "move"
	if arrow.Attack {
		class = "attack"
	}
	if arrow.Authored {
		class = "authored"
	}
	s.group(fmt.Sprintf(`class="arrow %s" data-from="%s" data-to="%s"`, class, arrow.From, arrow.To), shapes)
}

func (s *svg) define(f artwork.Figure) { s.group(`id="`+f.Name+`"`, f.Shapes) }

func (s *svg) group(attributes string, shapes []artwork.Shape) {
	fmt.Fprintf(&s.Builder, `<g %s stroke-linejoin="round" stroke-linecap="round">`, attributes)
	for _, shape := range shapes {
		fmt.Fprintf(&s.Builder, `<path fill="%s" stroke="%s" stroke-width="%g" d="%s"/>`, hex(shape.Fill), hex(shape.Line), shape.LineWidth, shape.Path.SVG())
	}
	s.WriteString(`</g>`)
}

func hex(c color.NRGBA) string {
	if c.A == 0 {
		return "none"
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}
