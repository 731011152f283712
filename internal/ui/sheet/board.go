package sheet

import (
	"codeberg.org/go-pdf/fpdf"

	"ficheall/internal/learn/present"
	"ficheall/internal/ui/pieces"
	"ficheall/locales"
	"ficheall/rules"
)

// edge is the room for the coordinates, to the left of a board and below it.
const edge = 4.0

// stencil is the side at which a template is drawn, before it is scaled.
const stencil = 100.0

func newStencil(draw func(pdf *fpdf.Fpdf)) fpdf.Template {
	return fpdf.CreateTpl(fpdf.PointType{}, fpdf.SizeType{Wd: stencil, Ht: stencil}, "P", "mm", "", func(t *fpdf.Tpl) { draw(&t.Fpdf) })
}

// stamp draws a template, which is in the file once however often it is used.
func (d *document) stamp(t fpdf.Template, x, y, side float64) {
	d.pdf.UseTemplateScaled(t, fpdf.PointType{X: x, Y: y}, fpdf.SizeType{Wd: side, Ht: side})
}

// hatch shades the dark squares with black lines, as chess books do.
func hatch(pdf *fpdf.Fpdf) {
	const square, strokes = stencil / 8, 5
	pdf.SetDrawColor(0, 0, 0)
	pdf.SetLineWidth(0.27)
	for i := range 64 {
		row, column := i/8, i%8
		if (row+column)%2 == 0 {
			continue
		}
		x, y := float64(column)*square, float64(row)*square
		for n := 1; n < 2*strokes; n++ {
			along := float64(n) * square / strokes
			near, far := max(along-square, 0), min(along, square)
			pdf.Line(x+near, y+far, x+far, y+near)
		}
		pdf.Rect(x, y, square, square, "D")
	}
}

func trace(pdf *fpdf.Fpdf, path pieces.Path, style string) {
	var at pieces.Point
	for i, s := range path.Placed(pieces.Point{}, stencil) {
		c := s.Control
		switch s.Op {
		case pieces.MoveTo:
			if i > 0 {
				pdf.ClosePath()
			}
			pdf.MoveTo(s.To.X, s.To.Y)
		case pieces.LineTo:
			pdf.LineTo(s.To.X, s.To.Y)
		case pieces.CurveTo: // PDF has only cubic curves
			pdf.CurveBezierCubicTo((at.X+2*c.X)/3, (at.Y+2*c.Y)/3, (s.To.X+2*c.X)/3, (s.To.Y+2*c.Y)/3, s.To.X, s.To.Y)
		}
		at = s.To
	}
	pdf.ClosePath()
	pdf.DrawPath(style)
}

// piece has a white rim, which keeps it clear of the hatching.
func (d *document) piece(piece rules.Piece, x, y, side float64) {
	if d.figures[piece] == nil {
		d.figures[piece] = newStencil(func(pdf *fpdf.Fpdf) {
			figure := pieces.Of(piece)
			pdf.SetLineJoinStyle("round")
			pdf.SetLineWidth(11)
			pdf.SetDrawColor(255, 255, 255)
			pdf.SetFillColor(255, 255, 255)
			trace(pdf, figure.Silhouette, "FD")
			pdf.SetFillColor(0, 0, 0)
			trace(pdf, figure.Ink, "F")
			if piece.Color() == rules.White { // the font's hairlines would break up in a copy
				pdf.SetLineWidth(1)
				pdf.SetDrawColor(0, 0, 0)
				trace(pdf, figure.Ink, "D")
			}
		})
	}
	d.stamp(d.figures[piece], x, y, side)
}

// diagram is a board with its coordinates. Side is that of the squares alone.
func diagram(b *present.Board, side float64) block {
	return block{{side + edge, func(d *document, x, y float64) {
		g := grid{d, b, x + edge, y, side / 8}
		if d.squares == nil {
			d.squares = newStencil(hatch)
		}
		d.pdf.SetDrawColor(0, 0, 0)
		d.stamp(d.squares, g.x, g.y, side)
		g.coordinates()
		g.contents()
		d.pdf.SetLineWidth(thick)
		d.pdf.Rect(g.x, g.y, side, side, "D")
	}}}
}

// toMove says whose move it is, in words and with a disc of that colour.
func (v voices) toMove(side rules.Color, width float64) block {
	const radius, height = 1.6, 5.0
	text := v.inline(saying("sheet.to-move", locales.Args{Side: side}))
	words := fitted(height, 9.5, func(size float64) block {
		return setting{width: width - 3*radius, size: size, face: bold}.plain(text)
	})
	return block{{height, func(d *document, x, y float64) {
		style := "D"
		if side == rules.Black {
			style = "FD"
		}
		d.pdf.SetLineWidth(2 * thin)
		d.pdf.Circle(x+radius, y+height/2, radius, style)
		words.draw(d, x+3*radius, y+(height-words.height())/2)
	}}}
}
