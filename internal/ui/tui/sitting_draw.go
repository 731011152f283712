package tui

import (
	"image"
	"slices"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

// focus is a part of the text beside the board.
type focus uint8

const (
	onNothing focus = iota
	onRemarks
	onOption
)

const (
	// rankColumns and gutter are the room to the left and right of the squares.
	rankColumns, gutter = 2, 2
	leastPane, mostPane = 34, 62
	keyRows             = 2
)

func (s *sitting) draw(c *canvas) {
	if s.now.language != s.Language() && !s.busy {
		s.look()
		if len(s.now.Remarks) > 0 {
			s.focus = onRemarks
		}
	}
	area := s.frame(c, s.now.Title, s.trail(), keyRows, s.buttons()...)
	if s.now.Board == nil {
		s.squares, area = image.Rectangle{}, narrowed(area, readingWidth-4)
		if picture := s.parade(4); picture.fits(area.Dx(), area.Dy()-len(s.compose(area.Dx()).lines)-3) {
			area.Min.Y = 1 + c.crown(area, picture)
		}
		s.drawPane(c, area)
		return
	}
	if picture, ok := s.boardLayout(area.Size().Sub(image.Pt(gutter+leastPane, 0))); ok {
		s.drawPicture(c, area, picture)
		return
	}
	s.size = squareSize(max(min((area.Dy()-1)/8, ((area.Dx()-rankColumns-gutter-leastPane)/8-1)/2), 1))
	s.size = min(s.size, mostDrawn)
	boardWidth := rankColumns + 8*s.size.columns()
	area = narrowed(area, boardWidth+gutter+mostPane)
	s.squares = rect(area.Min.X+rankColumns, area.Min.Y, 8*s.size.columns(), 8*s.size.rows())
	pane := image.Rect(s.squares.Max.X+gutter, area.Min.Y, area.Max.X, area.Max.Y)
	key := image.Rect(area.Min.X, s.squares.Max.Y+1, s.squares.Max.X, area.Max.Y)
	board := s.board()
	s.drawBoard(c, &board)
	entries := s.boardKey(&board, s.now.letters)
	if len(entries) == 0 && s.size < leastDrawn && s.lesson == nil { // a lesson may be asking for the name
		entries = s.pieceNames(&board, s.now.letters)
	}
	// What has no room under the board goes under the text. Failing that, help has it.
	rest := drawKey(c, key, entries)
	_, rows := flow(rest, pane.Dx())
	pane.Min.Y = max(s.drawPane(c, pane)+1, min(pane.Max.Y, s.squares.Max.Y+rows+1)-rows)
	drawKey(c, pane, rest)
}

// drawKey returns the entries that there was no room for.
func drawKey(c *canvas, area image.Rectangle, entries []string) (rest []string) {
	places, _ := flow(entries, area.Dx())
	for i, at := range places {
		if at.Y >= area.Dy() || widthOf(entries[i]) > area.Dx() {
			return entries[i:]
		}
		c.put(area.Min.X+at.X, area.Min.Y+at.Y, entries[i])
	}
	return nil
}

// trail has a sign for each step of a lesson, or each puzzle that was set.
func (s *sitting) trail() string {
	var signs strings.Builder
	for _, stop := range s.now.trail {
		switch {
		case stop.Current:
			signs.WriteString(s.symbol("●", "O"))
		case stop.Solved:
			signs.WriteString(s.symbol("★", "*"))
		default:
			signs.WriteString(s.symbol("·", "."))
		}
		if 2*len(s.now.trail) <= s.width/3 {
			signs.WriteByte(' ')
		}
	}
	if len(s.now.trail) == 0 || len(s.now.trail) > s.width/3 {
		return s.name
	}
	return signs.String()
}

// board is what to draw: a frame, or else the position with the piece that is picked up.
func (s *sitting) board() present.Board {
	if len(s.frames) > 0 {
		return s.frames[0]
	}
	b := *s.now.Board
	if s.selected == rules.NoSquare {
		return b
	}
	// The marks of the last attempt would be taken for this one's.
	b.Arrows = b.AuthoredArrows()
	for i := range b.Marks {
		b.Marks[i] &^= present.Mover | present.Tried | present.Culprit | present.Path | present.Reach
	}
	b.Marks[s.selected] |= present.Mover
	// In an exercise, where the piece can go may be the very question.
	if p := s.now.position; s.game != nil && p.Side(p.Turn()).Has(s.selected) {
		for target := range p.Targets(s.selected).All() {
			b.Marks[target] |= present.Reach
		}
	}
	if s.held && s.cursor != s.selected {
		b.Pieces[s.cursor], b.Pieces[s.selected] = b.Pieces[s.selected], rules.NoPiece
	}
	return b
}

// visibleCursor is the square that the arrow keys are on, or NoSquare.
func (s *sitting) visibleCursor() rules.Square {
	if s.cursorIsInUse() {
		return s.cursor
	}
	return rules.NoSquare
}

func (s *sitting) drawBoard(c *canvas, b *present.Board) {
	c.block(s.squares.Min.X, s.squares.Min.Y, s.boardLines(b, s.size, s.visibleCursor(), s.now.letters))
	s.drawRim(c, b)
}

// drawRim frames the squares as a browser does, and names the ranks and files. Without
// it, a piece on the lowest rank would run into a page of its own colour.
func (s *sitting) drawRim(c *canvas, b *present.Board) {
	const side = rankColumns + 1 // with the page's margin, so that a number has room on both sides
	rim, left := s.palette.rim, s.squares.Min.X-side
	if s.now.Cheer.Degree >= present.Proud {
		rim = s.palette.chosen // which is gold
	}
	files := pad("", side)
	for i := range 8 {
		name, area := b.SquareAt(i, i).String(), s.cellsOf(i, i)
		files += pad(pad("", area.Dx()/2)+name[:1], area.Dx())
		for y := area.Min.Y; y < area.Max.Y; y++ {
			rank := ""
			if y == centreOf(area).Y {
				rank = name[1:]
			}
			c.put(left, y, rim.paint(pad(" "+rank, side)))
			c.put(s.squares.Max.X, y, rim.paint(" "))
		}
	}
	c.put(left, s.squares.Max.Y, rim.paint(files+" "))
	if !s.unsaved { // whose warning has this row
		c.put(left, s.squares.Min.Y-1, rim.paint(pad("", widthOf(files)+1)))
	}
}

// stretch is some lines of a document.
type stretch struct{ from, to int }

// document is the text beside the board, and where its parts are.
type document struct {
	lines []string
	// remarks are all of them, and latest the last.
	remarks, latest stretch
	options         []stretch
}

func (d *document) add(lines []string) stretch {
	d.lines = append(d.lines, lines...)
	return stretch{len(d.lines) - len(lines), len(d.lines)}
}

// paragraph leaves a blank line, unless there is one.
func (d *document) paragraph() {
	if n := len(d.lines); n > 0 && d.lines[n-1] != "" {
		d.lines = append(d.lines, "")
	}
}

func (s *sitting) compose(width int) (d document) {
	d.add(s.markdown(s.now.Text, width))
	remarks := slices.Clone(s.now.Remarks)
	if s.note != nil {
		remarks = append(remarks, s.note())
	}
	d.paragraph()
	d.remarks = d.add(nil)
	for _, remark := range remarks {
		d.latest = d.add(s.render(aRemark, remark, width))
		d.remarks.to = d.latest.to
	}
	if cheer := fit(s.style(width).Cheer(s.now.Cheer), width); cheer != nil {
		d.latest = d.add(cheer)
		d.remarks.to = d.latest.to
	}
	d.paragraph()
	for _, fact := range s.now.Facts {
		if widthOf(fact) > width {
			fact = strings.ReplaceAll(fact, ". ", ".\n") // so that a figure stays by its label
		}
		d.add(s.plain(fact, width))
	}
	d.add(painted(bold, s.plain(s.now.Question, width)))
	for i, option := range s.now.Options {
		lead, pen := " ", s.palette.key
		if i == s.option {
			lead, pen = s.symbol("►", ">"), s.palette.chosen
		}
		lead += pen.paint(" "+option.Key+" ") + " "
		lines := slices.Clone(s.render(phrase, present.Remark{Text: option.Text}, width-widthOf(lead)))
		for j := range lines {
			lines[j], lead = lead+lines[j], pad("", widthOf(lead))
		}
		d.options = append(d.options, d.add(lines))
	}
	for len(d.lines) > 0 && d.lines[len(d.lines)-1] == "" {
		d.lines = d.lines[:len(d.lines)-1]
	}
	return d
}

// drawPane returns the row after the last that it used.
func (s *sitting) drawPane(c *canvas, area image.Rectangle) int {
	area = s.drawClocks(c, area)
	d := s.compose(area.Dx())
	text := area
	text.Max.Y--
	if len(d.lines) != text.Dy() {
		text.Max.Y--
	}
	before := s.pane
	s.pane.measure(len(d.lines), text.Dy())
	switch resized := before.rows != s.pane.rows; {
	case s.focus == onOption && s.option >= 0:
		s.pane.reveal(d.options[s.option].from, d.options[s.option].to)
	case d.remarks.to > d.remarks.from && (s.focus == onRemarks || resized && len(s.now.Remarks) > 0):
		s.pane.reveal(d.remarks.from, len(d.lines))
		s.pane.reveal(d.latest.from, d.latest.to)
	}
	s.focus = onNothing
	s.pane.draw(s.model, c, text, d.lines)
	shown := rect(text.Min.X, text.Min.Y, text.Dx(), s.pane.rows)
	for i, option := range d.options {
		c.onClick(rect(text.Min.X, text.Min.Y+option.from-s.pane.top, text.Dx(), option.to-option.from).Intersect(shown), func() {
			s.typed.take()
			s.do(exercise.Chose(i), "")
		})
	}
	s.offerTerms(c, shown, d.lines[:d.remarks.to])
	// In a tall window the prompt follows the text, so that the eye has not far to go.
	y := area.Max.Y - 1
	if len(d.lines) < text.Dy() {
		extra := s.extra(area.Dx(), text.Dy()-len(d.lines)-1)
		y = min(y, c.adorn(area.Min.Add(image.Pt(0, len(d.lines)+1)), extra)+min(extra.size().Y, 1))
	}
	s.drawPrompt(c, rect(area.Min.X, y, area.Dx(), 1))
	return y + 1
}

// extra is what is worth showing only if there are rows to spare: large stars, or how to answer.
func (s *sitting) extra(width, rows int) (extra inset) {
	switch {
	case s.now.Stars > 0 && s.now.Cheer.Degree > present.Quiet && !s.style(0).ASCII:
		extra = s.trophy(s.now.Stars, squareSize(min(max(s.size.rows(), 4), 5)))
	case s.walk != nil && s.note == nil:
		extra.lines = painted(italic, s.plain(s.Text("review.walk-keys"), width))
	case !s.now.Solved && len(s.now.Remarks) == 0 && s.note == nil:
		extra.lines = painted(italic, s.plain(s.Text(s.how()), width))
	}
	if !extra.fits(width, rows) {
		return inset{}
	}
	return extra
}

// italic is for asides, since faint text is too pale on many terminals.
const italic pen = "3"

func (s *sitting) drawPrompt(c *canvas, row image.Rectangle) {
	x, y := row.Min.X, row.Min.Y
	if !s.now.Solved || s.typed.text != "" {
		s.typed.draw(c, x, y, row.Dx(), "> ")
		return
	}
	if s.now.Stars > 0 {
		x = 2 + c.put(x, y, s.style(0).Stars(s.now.Stars))
	}
	label := s.Text("screen.key.go-on")
	if s.lesson == nil && !s.now.hasMore {
		label = s.Text("screen.key.finish")
	}
	s.place(c, x, y, button{"Enter", s.line(label, leastPane-14), func() {
		s.skip()
		s.enter()
	}})
}

// how tells the ways to give the kind of answer that is expected.
func (s *sitting) how() locales.ID {
	switch expects := s.now.Expects; {
	case len(s.now.Options) > 0:
		return "screen.how.option"
	case expects == exercise.AMove:
		return "screen.how.move"
	case expects == exercise.ASquare:
		return "screen.how.square"
	case expects == exercise.AName:
		return "screen.how.name"
	case expects == exercise.Writing:
		return "line.how.writing"
	}
	return "event.stuck"
}
