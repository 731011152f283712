package sheet

import (
	"strconv"

	"ficheall/internal/learn/present"
	"ficheall/internal/school/tournament"
	"ficheall/locales"
	"ficheall/rules"
)

// wallType is for a list that children read on a wall.
const wallType = 12

// pairings has no points on it, since it is for the children.
func (d *document) pairings(t *tournament.Tournament, round *tournament.Round) {
	d.beginRound(t, round, "paper.pairings.by-name")
	d.list(d.byName(t, round))
	d.beginRound(t, round, "paper.pairings.by-table")
	d.list(d.byTable(round))
	label := d.inline(message("paper.pairings.bye")) + ":"
	for _, seat := range t.Seats(round) {
		if seat.Opponent == nil {
			d.together(stack(gap(1), setting{width: textWidth, size: wallType}.blank(label, paperName(seat.Player))))
		}
	}
}

func (d *document) beginRound(t *tournament.Tournament, round *tournament.Round, heading locales.ID) {
	d.begin(eventName(t), d.numbered("paper.round", round.Number))
	d.flow(stack(d.title(func(p present.Presenter) string {
		return p.Say("paper.pairings.title", locales.Args{Number: round.Number, Title: p.Text(heading)})
	}, rules.NoPiece), d.subtitle(eventName(t))))
}

func (v voices) numbered(label locales.ID, number int) string {
	return v.inline(message(label)) + " " + strconv.Itoa(number)
}

func (v voices) subtitle(text string) block {
	const room = 10
	return stack(setting{width: textWidth, size: 11}.within(room, text), gap(2))
}

func (v voices) byName(t *tournament.Tournament, round *tournament.Round) *listing {
	const tableWidth, sideWidth = 17.0, 27.0
	const nameWidth = (textWidth - tableWidth - sideWidth) / 2
	l := &listing{size: wallType, columns: []column{
		{heading: v.inline(message("sheet.name")), width: nameWidth + 6, face: bold},
		{heading: v.inline(message("paper.table")), width: tableWidth, face: bold, centred: true},
		{heading: v.inline(message("paper.pairings.colour")), width: sideWidth},
		{heading: v.inline(message("paper.pairings.opponent")), width: nameWidth - 6},
	}}
	for _, seat := range t.Seats(round) {
		if seat.Opponent == nil {
			l.add(paperName(seat.Player), "–", "", v.inline(message("paper.pairings.no-game")))
			continue
		}
		colour := [...]string{"○", "●"}[seat.Side] + " " + sideName(seat.Side)(v[0])
		l.add(paperName(seat.Player), strconv.Itoa(seat.Board.Number), colour, paperName(seat.Opponent))
	}
	return l
}

func (v voices) byTable(round *tournament.Round) *listing {
	const tableWidth, resultWidth = 17.0, 21.0
	const nameWidth = (textWidth - tableWidth - resultWidth) / 2
	l := &listing{size: wallType, columns: []column{
		{heading: v.inline(message("paper.table")), width: tableWidth, face: bold, centred: true},
		{heading: "○ " + v.inline(sideName(rules.White)), width: nameWidth},
		{heading: "● " + v.inline(sideName(rules.Black)), width: nameWidth},
		{heading: v.inline(message("paper.result")), width: resultWidth, centred: true},
	}}
	for _, board := range round.Games() {
		l.add(strconv.Itoa(board.Number), paperName(board.White), paperName(board.Black), "")
	}
	return l
}
