package sheet

import (
	"math"

	"codeberg.org/go-pdf/fpdf"

	"ficheall/internal/learn/present"
	"ficheall/rules"
)

// grid is a board at its place on a page. Each mark has a shape of its own, since
// there is no colour.
type grid struct {
	*document
	board        *present.Board
	x, y, square float64
}

func (g grid) centre(s rules.Square) (x, y float64) {
	column, row := s.File(), 7-s.Rank()
	if g.board.View == rules.Black {
		column, row = 7-column, 7-row
	}
	return g.x + (float64(column)+0.5)*g.square, g.y + (float64(row)+0.5)*g.square
}

func (g grid) coordinates() {
	size := min(g.square*1.3, 8.5)
	for i := range 8 {
		_, y := g.centre(g.board.SquareAt(i, 0))
		g.write(g.x-edge*0.8, y+size*point/3, span{text: g.board.SquareAt(i, 0).String()[1:]}, size)
	}
	for i := range 8 {
		x, _ := g.centre(g.board.SquareAt(7, i))
		file := g.board.SquareAt(7, i).String()[:1]
		g.write(x-regular.width(file, size)/2, g.y+8*g.square+0.5+size*point, span{text: file}, size)
	}
}

// contents runs the shafts of arrows under the pieces, which may be what is in the way.
func (g grid) contents() {
	for _, arrow := range g.board.Arrows {
		shaft, _ := g.arrow(arrow)
		g.rimmed(func() { g.pdf.Polygon(shaft, "FD") })
	}
	for s, piece := range g.board.Pieces {
		x, y := g.centre(rules.Square(s))
		if piece != rules.NoPiece {
			g.piece(piece, x-g.square/2, y-g.square/2, g.square)
		}
		g.mark(g.board.Marks[s], x, y, piece != rules.NoPiece)
	}
	for _, arrow := range g.board.Arrows {
		_, head := g.arrow(arrow)
		g.rimmed(func() { g.pdf.Polygon(head[2:5], "FD") })
		g.pdf.Polygon(head, "FD")
	}
}

func (g grid) mark(marks present.Mark, x, y float64, occupied bool) {
	if marks&present.Marked != 0 {
		half := g.square * 0.45
		g.pdf.SetLineWidth(g.square * 0.1)
		g.pdf.Rect(x-half, y-half, 2*half, 2*half, "D")
	}
	switch {
	case marks&present.Star != 0 && occupied:
		g.star(x+g.square/4, y-g.square/4, g.square/4)
	case marks&present.Star != 0:
		g.star(x, y+g.square/30, g.square*0.42)
	case marks&present.Reach != 0 && !occupied:
		g.rimmed(func() { g.pdf.Circle(x, y, g.square*0.16, "FD") })
	}
	if marks&present.Found != 0 || marks&present.Reach != 0 && occupied {
		g.pdf.SetLineWidth(g.square * 0.08)
		g.pdf.Circle(x, y, g.square*0.52, "D")
	}
}

// rimmed draws a shape over a wider white copy of itself.
func (g grid) rimmed(draw func()) {
	g.pdf.SetLineJoinStyle("round")
	g.pdf.SetDrawColor(255, 255, 255)
	g.pdf.SetLineWidth(thin + g.square*0.12)
	draw()
	g.pdf.SetDrawColor(0, 0, 0)
	g.pdf.SetLineWidth(thin)
	draw()
	g.pdf.SetLineJoinStyle("miter")
}

func starPoints(x, y, radius float64) []fpdf.PointType {
	points := make([]fpdf.PointType, 10)
	for i := range points {
		reach := radius * []float64{1, 0.45}[i%2]
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		points[i] = fpdf.PointType{X: x + reach*sin, Y: y - reach*cos}
	}
	return points
}

func (g grid) star(x, y, radius float64) {
	g.rimmed(func() { g.pdf.Polygon(starPoints(x, y, radius), "FD") })
}

// arrow starts at the rim of the piece, and stops short of a piece at its end.
func (g grid) arrow(a present.Arrow) (shaft, head []fpdf.PointType) {
	from, to := a.From, a.To
	x0, y0 := g.centre(from)
	x1, y1 := g.centre(to)
	length := math.Hypot(x1-x0, y1-y0)
	at := func(along, across float64) fpdf.PointType {
		dx, dy := (x1-x0)/length, (y1-y0)/length
		return fpdf.PointType{X: x0 + along*dx - across*dy, Y: y0 + along*dy + across*dx}
	}
	tail, tip := 0.0, length
	if g.board.Pieces[from] != rules.NoPiece {
		tail = g.square * 0.34
	}
	if g.board.Pieces[to] != rules.NoPiece || g.board.Marks[to]&present.Star != 0 {
		tip -= g.square * 0.26
	}
	neck, narrow, wide := tip-g.square*0.36, g.square*0.04, g.square*0.19
	shaft = []fpdf.PointType{at(tail, narrow), at(neck, narrow), at(neck, -narrow), at(tail, -narrow)}
	// The stub carries the shaft across the white rim of the head.
	stub := max(neck-g.square*0.1, tail)
	return shaft, []fpdf.PointType{
		at(stub, narrow), at(neck, narrow), at(neck, wide), at(tip, 0), at(neck, -wide), at(neck, -narrow), at(stub, -narrow),
	}
}
