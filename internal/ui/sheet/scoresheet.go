package sheet

import (
	"strconv"

	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

// scoresheets are pages on each of which a child writes down forty moves.
func (d *document) scoresheets(count int, event string) {
	const rows = 20
	half := setting{width: (textWidth - gutter) / 2, size: 11}
	quarter := setting{width: (half.width - gutter) / 2, size: 11}
	field := func(s setting, say func(present.Presenter) string) block { return s.blank(d.inline(say)+":", "") }
	head := stack(
		d.title(message("paper.scoresheet.heading"), rules.NoPiece),
		beside(half.width+gutter, field(half, sideName(rules.White)), field(half, sideName(rules.Black))),
		beside(half.width+gutter, field(half, message("sheet.date")),
			beside(quarter.width+gutter, field(quarter, message("paper.round")), field(quarter, message("paper.table")))),
		gap(4), d.picturedLetters(), gap(1.5), d.signsOfNotation(), gap(2),
	)
	ending := d.resultBoxes()
	height := foot - margin - head.height() - ending.height() - 1
	moves := beside(half.width+gutter, d.moveGrid(1, rows, half.width, height), d.moveGrid(rows+1, rows, half.width, height))
	for range count {
		d.begin(event)
		d.flow(stack(head, moves, ending))
	}
}

func sideName(side rules.Color) func(present.Presenter) string {
	return saying("paper.side", locales.Args{Side: side})
}

// picturedLetters shows each piece with its letter and its name.
func (v voices) picturedLetters() block {
	const pitch, figure, nameRoom = textWidth / 6, 12.0, 7.0
	var cards []block
	for kind := rules.King; kind >= rules.Pawn; kind-- {
		piece := rules.NewPiece(rules.White, kind)
		large := setting{width: pitch/2 - 1, size: 24, face: bold}
		letter := large.plain(v[0].Letters.Of(kind))
		if kind == rules.Pawn {
			letter = setting{width: large.width, size: 9}.within(figure, v.inline(message("paper.scoresheet.no-letter")))
		}
		name := v.inline(saying("ask.becomes", locales.Args{Piece: locales.Placed{Piece: piece}}))
		cards = append(cards, stack(
			letter.middled(figure).hanging(figureOf(piece, figure).indented(pitch/2-figure-1), pitch/2),
			setting{width: pitch - 1, size: 10 - float64(len(v)), centred: true}.within(nameRoom, name),
		))
	}
	return beside(pitch, cards...)
}

func figureOf(piece rules.Piece, side float64) block {
	return block{{side, func(d *document, x, y float64) { d.piece(piece, x, y, side) }}}
}

func (v voices) signsOfNotation() block {
	return v.stacked(setting{width: textWidth, size: 10.5 - float64(len(v)), centred: true}, setting.phrase, func(p present.Presenter) string {
		return p.Say("paper.scoresheet.signs", locales.Args{Move: p.Letters.Of(rules.Knight) + "f3"})
	})
}

// moveGrid has a numbered row for each move, with a box for White and one for Black.
func (v voices) moveGrid(first, rows int, width, height float64) block {
	const numberWidth, headingHeight = 10.0, 6.0
	boxWidth, rowHeight := (width-numberWidth)/2, (height-headingHeight)/float64(rows)
	heading := func(side rules.Color) block {
		return setting{width: boxWidth, size: 11, face: bold, centred: true}.within(headingHeight, v.inline(sideName(side))).middled(headingHeight)
	}
	grid := beside(boxWidth, heading(rules.White), heading(rules.Black)).indented(numberWidth)
	box := frame(boxWidth, rowHeight)
	for number := first; number < first+rows; number++ {
		label := setting{width: numberWidth, size: 11, face: bold, centred: true}.plain(strconv.Itoa(number))
		grid = stack(grid, beside(boxWidth, box, box).hanging(beside(0, frame(numberWidth, rowHeight), label.middled(rowHeight)), numberWidth))
	}
	return grid
}

// frame is an empty box to write in.
func frame(width, height float64) block {
	return block{{height, func(d *document, x, y float64) {
		d.pdf.SetLineWidth(thin)
		d.pdf.Rect(x, y, width, height, "D")
	}}}
}

func (v voices) resultBoxes() block {
	const pitch = textWidth / 3
	s := setting{width: pitch - 2, size: 11}
	return stack(gap(4), beside(pitch,
		v.tickBox(s, "", saying("paper.won", locales.Args{Side: rules.White})),
		v.tickBox(s, "", message("paper.draw")),
		v.tickBox(s, "", saying("paper.won", locales.Args{Side: rules.Black})),
	))
}
