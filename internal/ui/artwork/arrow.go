package artwork

import (
	"image/color"
	"math"

	"ficheall/internal/learn/present"
	"ficheall/internal/ui/pieces"
	"ficheall/rules"
)

// The sizes of an arrow. Its white halo keeps it clear of any square.
const (
	shaftWidth, haloWidth = 13, 3
	headLength, headWidth = 30, 40
	dashLength, dashGap   = 26, 9
	// How far from the middle of a square an arrow starts and ends, if a piece stands there.
	clearOfStart, clearOfEnd = 44, 22
	// shortOfEmpty puts the head, and not its tip, near the middle of an empty square.
	shortOfEmpty = 6
)

// arrow is measured along the line from the middle of its first square.
type arrow struct {
	origin, heading Point
	tail, tip       float64
	colour          color.NRGBA
	dashed          bool
}

// arrowOn lays out an arrow. An attack is red and dashed, and a lesson's own arrow is green.
func arrowOn(b *present.Board, a present.Arrow) arrow {
	from, to := corner(b, a.From), corner(b, a.To)
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	laid := arrow{
		origin:  Point{X: from.X + Side/2, Y: from.Y + Side/2},
		heading: Point{X: (to.X - from.X) / length, Y: (to.Y - from.Y) / length},
		tip:     length - shortOfEmpty, colour: blue, dashed: a.Attack,
	}
	if a.Attack {
		laid.colour = rgb(0xb3200f)
	}
	if a.Authored {
		laid.colour = rgb(0x14691e)
	}
	if b.Pieces[a.From] != rules.NoPiece {
		laid.tail = clearOfStart
	}
	if b.Pieces[a.To] != rules.NoPiece {
		laid.tip = length - clearOfEnd
	}
	return laid
}

// polygon takes distances along the arrow and across it.
func (a arrow) polygon(distances ...float64) pieces.Path {
	return polygon(distances...).Mapped(func(p Point) Point {
		return Point{X: a.origin.X + p.X*a.heading.X - p.Y*a.heading.Y, Y: a.origin.Y + p.X*a.heading.Y + p.Y*a.heading.X}
	})
}

func (a arrow) bar(from, to float64) pieces.Path {
	const half = shaftWidth / 2.0
	return a.polygon(from, -half, to, -half, to, half, from, half)
}

// shaft is dashed from the head backwards, so that every head has a whole dash behind it.
func (a arrow) shaft() []Shape {
	neck := a.tip - headLength
	whole := a.bar(a.tail, neck)
	drawn := whole
	if a.dashed {
		drawn = nil
		for end := neck; end > a.tail; end -= dashLength + dashGap {
			drawn = append(drawn, a.bar(max(end-dashLength, a.tail), end)...)
		}
	}
	return []Shape{{whole, White, White, 2 * haloWidth}, {Path: drawn, Fill: a.colour}}
}

// head covers its own halo where the shaft joins it.
func (a arrow) head() []Shape {
	neck := a.tip - headLength
	outline := a.polygon(a.tip, 0, neck, -headWidth/2, neck, headWidth/2)
	return []Shape{line(outline, White, 2*haloWidth), {Path: outline, Fill: a.colour}, {Path: a.bar(neck-haloWidth-1, neck+1), Fill: a.colour}}
}
