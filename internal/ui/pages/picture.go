package pages

import (
	"fmt"
	"html/template"
	"math"
	"strings"
	"sync"

	"ficheall/internal/learn/present"
	"ficheall/internal/ui/pieces"
	"ficheall/rules"
)

// side is the side of a square, in the units of a picture.
const side = 100

// pieceID names a piece's figure, as in "white-rook".
func pieceID(piece rules.Piece) string {
	if piece == rules.NoPiece {
		return ""
	}
	return piece.Color().String() + "-" + piece.Kind().String()
}

func allPieces() (pieces []rules.Piece) {
	for _, color := range []rules.Color{rules.White, rules.Black} {
		for kind := rules.King; kind >= rules.Pawn; kind-- {
			pieces = append(pieces, rules.NewPiece(color, kind))
		}
	}
	return pieces
}

// pieceSprite defines the figures that the pictures of a page refer to.
var pieceSprite = sync.OnceValue(func() template.HTML {
	var svg strings.Builder
	svg.WriteString(`<svg class="sprite" aria-hidden="true"><defs>`)
	for _, piece := range allPieces() {
		// The font's outlines are too fine for a white piece on a light square.
		figure, weight := pieces.Of(piece), 0.0
		if piece.Color() == rules.White {
			weight = 0.9
		}
		fmt.Fprintf(&svg, `<g id="%s"><path fill="#fff" d="%s"/><path fill="#18211f" stroke="#18211f" stroke-width="%.1f" d="%s"/></g>`,
			pieceID(piece), figure.Silhouette.Placed(pieces.Point{}, side).SVG(), weight, figure.Ink.Placed(pieces.Point{}, side).SVG())
	}
	return template.HTML(svg.String() + `</defs></svg>`)
})

// figure draws one piece by itself.
func figure(piece rules.Piece) template.HTML {
	return template.HTML(`<svg class="figure" viewBox="0 0 100 100" aria-hidden="true"><use href="#` + pieceID(piece) + `"/></svg>`)
}

// painter draws a board. No text of a user's goes through it.
type painter struct {
	strings.Builder
	*present.Board
}

// Marks differ in shape as well as colour. These go under the pieces, and those over them.
var (
	marksUnder = []markShape{
		{present.Last, "last"}, {present.Path, "path"}, {present.Checked, "checked"}, {present.Marked, "marked"},
		{present.Mover | present.Tried, "mover"}, {present.Culprit, "culprit"}, {present.Found, "found"}, {present.Star, "star"},
	}
	marksOver = []markShape{{present.Found, "tick"}}
)

// markShape names a shape of templates/board-parts.html.
type markShape struct {
	mark  present.Mark
	shape string
}

// picture draws a board. If the answer was refused, the square that was tried gets a cross.
func picture(board *present.Board, refused bool) template.HTML {
	p := &painter{Board: board}
	p.WriteString(`<svg class="picture" viewBox="-40 -8 848 848" aria-hidden="true"><use href="#squares"/><use href="#edge-` + board.View.String() + `"/>`)
	p.marks(marksUnder)
	p.arrows(shaft)
	for s, piece := range board.Pieces {
		if piece != rules.NoPiece {
			square := rules.Square(s)
			x, y := p.corner(square)
			fmt.Fprintf(&p.Builder, `<use href="#%s" x="%d" y="%d" data-on="%s"/>`, pieceID(piece), x, y, square)
		}
	}
	for square := range board.With(present.Reach).All() {
		if board.Pieces[square] == rules.NoPiece && board.Marks[square]&present.Star == 0 {
			p.shape("dot", square)
		} else {
			p.shape("ring", square)
		}
	}
	p.arrows(head)
	p.marks(marksOver)
	if refused {
		p.marks([]markShape{{present.Tried, "cross"}})
	}
	return template.HTML(p.String() + `</svg>`)
}

func (p *painter) corner(s rules.Square) (x, y int) {
	if p.View == rules.Black {
		return side * (7 - s.File()), side * s.Rank()
	}
	return side * s.File(), side * (7 - s.Rank())
}

func (p *painter) marks(shapes []markShape) {
	for _, m := range shapes {
		for square := range p.With(m.mark).All() {
			p.shape(m.shape, square)
		}
	}
}

func (p *painter) shape(name string, s rules.Square) {
	x, y := p.corner(s)
	fmt.Fprintf(&p.Builder, `<use href="#mark-%s" x="%d" y="%d"/>`, name, x, y)
}

// The parts of an arrow that points along the x axis, given the place of its tip.
func shaft(tip float64) string {
	return fmt.Sprintf(`<path class="halo" d="M%.0f 0H0"/><path class="shaft" d="M%.0[1]f 0H0"/>`, tip-30)
}

func head(tip float64) string {
	return fmt.Sprintf(`<path class="head" d="M%.0f 0l-32 -20v40z"/>`, tip)
}

// arrows draws one part of each, so that shafts can go under the pieces and heads over them. An attack is dashed.
func (p *painter) arrows(part func(tip float64) string) {
	for _, a := range p.Arrows {
		x, y := p.corner(a.From)
		toX, toY := p.corner(a.To)
		dx, dy := float64(toX-x), float64(toY-y)
		tip, class := math.Hypot(dx, dy)-6, "move"
		if p.Pieces[a.To] != rules.NoPiece {
			tip -= 18
		}
		if a.Attack {
			class = "attack"
		}
		fmt.Fprintf(&p.Builder, `<g class="arrow %s" data-from="%s" data-to="%s" transform="translate(%d %d) rotate(%.1f)">%s</g>`,
			class, a.From, a.To, x+side/2, y+side/2, math.Atan2(dy, dx)*180/math.Pi, part(tip))
	}
}
