package pages

import (
	"strings"

	"ficheall/internal/learn/present"
	"ficheall/lessons"
	"ficheall/rules"
)

// drawing is the marks and arrows that came with a position. In an address, a mark is a
// square and an arrow is two.
type drawing struct {
	marks  rules.Bitboard
	arrows []lessons.Arrow
}

func readDrawing(text string) (d drawing, ok bool) {
	for word := range strings.FieldsSeq(text) {
		square, isMark := rules.ParseSquare(word)
		m, isArrow := moveOf(word)
		switch {
		case isMark:
			d.marks |= square.Bitboard()
		case isArrow:
			d.arrows = append(d.arrows, lessons.Arrow{From: m.From(), To: m.To()})
		default:
			return d, false
		}
	}
	return d, true
}

func (d drawing) String() string {
	words := d.marks.Names()
	for _, arrow := range d.arrows {
		words = append(words, arrow.From.String()+arrow.To.String())
	}
	return strings.Join(words, " ")
}

func (d drawing) addTo(board *present.Board) { board.Draw(d.marks, d.arrows) }
