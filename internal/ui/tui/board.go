package tui

import (
	"image"

	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/ui/term"
	"ficheall/locales"
	"ficheall/rules"
)

// squareSize is how many rows a square takes. With two pixels to a row it is as
// good as square, and the odd column gives it a middle.
type squareSize int

func (s squareSize) rows() int    { return int(s) }
func (s squareSize) columns() int { return 2*int(s) + 1 }

func (s squareSize) at(row, column int) image.Rectangle {
	return rect(column*s.columns(), row*s.rows(), s.columns(), s.rows())
}

// boardLines draws the squares of a board. The cursor may be NoSquare.
func (m *model) boardLines(b *present.Board, size squareSize, cursor rules.Square, letters rules.Letters) []string {
	return m.paintBoard(b, size, cursor, letters).lines()
}

func (m *model) paintBoard(b *present.Board, size squareSize, cursor rules.Square, letters rules.Letters) *mosaic {
	p := m.painter(size, 8, 8, letters)
	var areas [64]image.Rectangle
	var views [64]squareView
	for s := range rules.Square(64) {
		areas[s], views[s] = size.at(b.PlaceOf(s)), squareView{b.Pieces[s], b.Marks[s], s.IsLight(), s == cursor}
		p.square(areas[s], views[s])
	}
	p.arrows(b, &areas)
	for s, view := range views {
		p.crest(areas[s], view)
	}
	return p.mosaic
}

// boardKey explains the marks and letters on a board, the most needed first.
func (m *model) boardKey(b *present.Board, letters rules.Letters) (entries []string) {
	for look, square := range term.LooksOn(b) {
		view := squareView{marks: look.Mark, isLight: true}
		if look.Sign == "" {
			view.piece = b.Pieces[square]
		}
		entries = append(entries, m.sample(view, letters)+" "+m.line(m.Text(look.Key), leastWidth/2))
	}
	// Characters draw an arrow only roughly, and in ASCII not at all.
	for _, entry := range (present.Presenter{Catalogue: m.Catalogue}).ArrowKey(b) {
		entries = append(entries, m.line(entry, leastWidth/2))
	}
	for _, line := range m.pieceStyle().PieceKey(present.Presenter{Catalogue: m.Catalogue, Letters: letters}, b) {
		entries = append(entries, m.line(line, leastWidth/2+2))
	}
	return entries
}

// pieceNames says which piece each character on a board is.
func (m *model) pieceNames(b *present.Board, letters rules.Letters) (entries []string) {
	for kind := range term.KindsOn(b) {
		piece := rules.NewPiece(b.View, kind)
		name := m.Say("board.key.piece", locales.Args{Piece: locales.Placed{Piece: piece}})
		entries = append(entries, m.sample(squareView{piece: piece}, letters)+" "+m.line(name, leastWidth/2))
	}
	return entries
}

// sample draws one square as small as it can be.
func (m *model) sample(view squareView, letters rules.Letters) string {
	const size squareSize = 1
	p := m.painter(size, 1, 1, letters)
	p.square(size.at(0, 0), view)
	return p.lines()[0]
}

// paradeLines is the parade in characters, or nothing if it cannot be drawn.
func (m *model) paradeLines(size squareSize) []string {
	p := m.painter(size, 8, 1, m.Letters)
	if p.art == "" {
		return nil
	}
	for file, piece := range paradePieces() {
		view := squareView{piece: piece, isLight: file%2 == 1}
		p.square(size.at(0, file), view)
	}
	if size >= leastFramed {
		return p.lines()
	}
	// A shelf keeps the pieces' feet from running into the page.
	return append(p.lines(), m.palette.rim.paint(pad("", p.columns)))
}

// trophyLines is a score out of three in large stars, or in small ones if they cannot be drawn.
func (m *model) trophyLines(earned int, size squareSize) []string {
	const most = progress.MostStars
	size++ // a star needs more room than a piece to look like one
	p := m.painter(size, most, 1, m.Letters)
	if p.art == "" || m.palette.colourless {
		return []string{m.style(0).Stars(earned)}
	}
	p.fill(rect(0, 0, p.columns, p.rows), m.palette.plinth)
	for i := range most {
		body := m.palette.gold
		if i >= earned {
			body = m.palette.unearned
		}
		p.stamp(size.at(0, i), p.art.star(), body, m.palette.plinth)
	}
	return p.lines()
}
