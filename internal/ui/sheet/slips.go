package sheet

import (
	"slices"
	"strconv"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/learn/present"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
	"ficheall/rules"
)

// Result slips are cut from a page in two columns of three.
const (
	slipColumns, slipRows = 2, 3
	slipInset             = 5.0
	slipWidth             = textWidth/slipColumns - slipInset
	slipPitch             = (foot - margin + 2*slipInset) / slipRows
)

// onRealBoards leaves out the games on tablets, which enter their own results.
func onRealBoards(t *tournament.Tournament, round *tournament.Round) []tournament.Board {
	return slices.DeleteFunc(round.Games(), t.IsOnTablets)
}

// slips makes one for each board, on which its players tick the result.
func (d *document) slips(event string, boards []tournament.Board) {
	aid := d.countingAid()
	for some := range slices.Chunk(boards, slipColumns*slipRows) {
		d.pdf.AddPage()
		for i, board := range some {
			x := margin + float64(i%slipColumns)*(slipWidth+2*slipInset)
			y := margin + float64(i/slipColumns)*slipPitch
			stack(d.slipHead(event, board), d.slipChoices(board), aid).draw(d, x, y)
		}
		rows := (len(some) + slipColumns - 1) / slipColumns
		for row := 1; row <= min(rows, slipRows-1); row++ {
			d.cutAcross(margin - slipInset + float64(row)*slipPitch)
		}
		d.dashed(cutDash, cutSpace, func() {
			d.pdf.SetLineWidth(thin)
			d.pdf.Line(pageWidth/2, margin-slipInset, pageWidth/2, margin-slipInset+float64(rows)*slipPitch)
		})
	}
}

func (v voices) slipHead(event string, board tournament.Board) block {
	const titleRoom, eventRoom = 7.5, 4.0
	title := present.Dotted(v.numbered("paper.table", board.Number), v.numbered("paper.round", board.Round))
	return stack(
		setting{width: slipWidth, size: 15, face: bold}.within(titleRoom, title).middled(titleRoom),
		setting{width: slipWidth, size: 8}.within(eventRoom, event).middled(eventRoom),
	)
}

func (v voices) slipChoices(board tournament.Board) block {
	const askRoom, rowHeight, box, figure = 6.0, 9.0, 5.5, 7.5
	const indent = box + 1.5 + figure + 1
	s := setting{width: slipWidth - indent, size: 12, face: bold}
	choice := func(picture, words block) block {
		return beside(0, frame(box, box).middled(rowHeight), picture.middled(rowHeight).indented(box+1.5), words.middled(rowHeight).indented(indent))
	}
	b := setting{width: slipWidth, size: 10}.within(askRoom, v.inline(message("paper.slip.who-won"))).middled(askRoom)
	for _, side := range []rules.Color{rules.White, rules.Black} {
		name := s.within(rowHeight, paperName(board.Player(side)))
		if len(name) == 0 {
			name = s.blank("", "")
		}
		b = stack(b, choice(figureOf(rules.NewPiece(side, rules.King), figure), name))
	}
	half := setting{width: figure, size: 14, centred: true}.plain("½")
	s.face = regular
	return stack(b, choice(half, s.within(rowHeight, v.inline(message("paper.draw")))))
}

// countingAid has each piece's value, a box for each side's points in it, and the rule of the count.
func (v voices) countingAid() block {
	const labelWidth, totalWidth, headHeight, rowHeight, figure = 12.0, 15.0, 7.5, 7.5, 6.5
	const pitch = (slipWidth - labelWidth - totalWidth) / 5
	var values, boxes []block
	for kind := rules.Queen; kind >= rules.Pawn; kind-- {
		value := setting{width: pitch - figure, size: 11, face: bold}.plain(strconv.Itoa(engine.Value(kind)))
		picture := figureOf(rules.NewPiece(rules.White, kind), figure).middled(headHeight).indented(0.5)
		values = append(values, beside(0, picture, value.middled(headHeight).indented(figure+1), frame(pitch, headHeight)))
		boxes = append(boxes, frame(pitch, rowHeight))
	}
	small := func(width, room float64, text string) block {
		return setting{width: width, size: 8.5}.within(room, text).middled(room)
	}
	values = append(values, small(totalWidth-1, headHeight, v.inline(message("paper.slip.total"))).indented(1))
	boxes = append(boxes, frame(totalWidth, rowHeight))
	b := stack(gap(0.5), small(slipWidth, 5.5, v.inline(message("paper.slip.count"))), beside(pitch, values...).indented(labelWidth))
	for _, side := range []rules.Color{rules.White, rules.Black} {
		b = stack(b, beside(pitch, boxes...).hanging(small(labelWidth-1, rowHeight, v.inline(sideName(side))), labelWidth))
	}
	const ruleRoom = 10.0
	rule := fitted(ruleRoom, 8.5, func(size float64) block {
		return v.stacked(setting{width: slipWidth, size: size}, setting.plain, saying("paper.slip.rule", locales.Args{Count: game.WinningLead}))
	})
	return stack(b, gap(1.5), rule)
}
