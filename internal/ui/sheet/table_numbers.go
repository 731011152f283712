package sheet

import (
	"strconv"

	"ficheall/rules"
)

// A table's card is half a page, folded once so that it stands beside the board.
const (
	cardsPerPage = 2
	cardHeight   = pageHeight / cardsPerPage
	faceHeight   = cardHeight / 2
)

// tableNumbers have no footer, which would be on a card.
func (d *document) tableNumbers(count int) {
	for i := range count {
		top := float64(i%cardsPerPage) * cardHeight
		if top == 0 {
			d.pdf.AddPage()
			d.cutAcross(cardHeight)
		}
		fold := top + faceHeight
		d.dashed(0.3, 1.5, func() { d.rule(margin, fold, textWidth, thin) })
		d.cardFace(i+1, rules.White, fold)
		// The far face is upside down, and has its sides swapped so that both point the same way.
		d.pdf.TransformBegin()
		d.pdf.TransformRotate(180, pageWidth/2, fold)
		d.cardFace(i+1, rules.Black, fold)
		d.pdf.TransformEnd()
	}
}

// cardFace has the table's number between the two sides, each with an arrow towards its chair.
func (d *document) cardFace(number int, left rules.Color, top float64) {
	const sideWidth, numberWidth = 42.0, textWidth - 2*42.0
	const labelRoom, numberRoom = 9.0, 54.0
	centred := func(width, size float64) setting { return setting{width: width, size: size, face: bold, centred: true} }
	centred(numberWidth, 18).within(labelRoom, d.inline(message("paper.table"))).draw(d, margin+sideWidth, top+3)
	centred(numberWidth, 115).within(numberRoom, strconv.Itoa(number)).middled(numberRoom).draw(d, margin+sideWidth, top+labelRoom+3)
	end := func(side rules.Color, arrow string) block {
		const figure = 26.0
		return stack(
			figureOf(rules.NewPiece(side, rules.King), figure).indented((sideWidth-figure)/2),
			centred(sideWidth, 22).within(11, d.inline(sideName(side))).middled(11),
			centred(sideWidth, 40).plain(arrow),
		)
	}
	beside(sideWidth+numberWidth, end(left, "←"), end(left.Other(), "→")).draw(d, margin, top+7)
}

// dashed draws lines of dashes with spaces between them.
func (d *document) dashed(dash, space float64, draw func()) {
	d.pdf.SetDashPattern([]float64{dash, space}, 0)
	draw()
	d.pdf.SetDashPattern(nil, 0)
}

// The dashes of a line to cut along.
const cutDash, cutSpace = 3.0, 2.0

// cutAcross draws a line to cut along, with scissors at its start.
func (d *document) cutAcross(y float64) {
	const size, room = 11, 5.0
	d.write(margin-room, y+0.36*size*point, span{text: "✂"}, size)
	d.dashed(cutDash, cutSpace, func() { d.rule(margin, y, textWidth+room, thin) })
}
