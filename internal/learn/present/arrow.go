package present

import (
	"slices"

	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// Draw adds an author's marks and arrows.
func (b *Board) Draw(marks rules.Bitboard, arrows []lessons.Arrow) {
	b.mark(Marked, marks)
	b.drawArrows(arrows)
}

func (b *Board) drawArrows(arrows []lessons.Arrow) {
	for _, arrow := range arrows {
		b.Arrows = append(b.Arrows, Arrow{From: arrow.From, To: arrow.To, Authored: true})
	}
}

// AuthoredArrows returns the lesson's own arrows. No remark tells of them, as one does of the others.
func (b *Board) AuthoredArrows() []Arrow {
	return slices.DeleteFunc(slices.Clone(b.Arrows), func(a Arrow) bool { return !a.Authored })
}

// DescribeArrows tells the lesson's own arrows in words.
func (p Presenter) DescribeArrows(b *Board) (sentences []string) {
	for _, arrow := range b.AuthoredArrows() {
		sentences = append(sentences, p.Say("board.arrow", arrowArgs(arrow)))
	}
	return sentences
}

// ArrowKey lists the lesson's own arrows, for the key of a board on which they cannot be drawn.
func (p Presenter) ArrowKey(b *Board) (entries []string) {
	for _, arrow := range b.AuthoredArrows() {
		entries = append(entries, p.Say("board.key.arrow", arrowArgs(arrow)))
	}
	return entries
}

func arrowArgs(arrow Arrow) locales.Args {
	return locales.Args{Value: arrow.From.String(), Square: arrow.To}
}
