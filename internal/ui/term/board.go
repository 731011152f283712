package term

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

// Backgrounds from the 256-colour palette, all pale enough for black ink. As in
// print, White's pieces are outlines and Black's are solid.
const (
	ink         = "38;5;16;48;5;"
	lightSquare = 230
	darkSquare  = 180
)

// Look is how a mark shows: brackets round a piece, a sign on an empty square,
// and a colour for each shade of square.
type Look struct {
	Mark        present.Mark
	Brackets    string
	Sign, ASCII string
	Light, Dark uint8
	Key         locales.ID
}

// looks are in order of precedence.
var looks = []Look{
	{present.Culprit, "!!", "", "", 203, 203, "board.key.culprit"},
	{present.Mover, "[]", "", "", 117, 117, "board.key.mover"},
	{present.Tried, "??", "", "", 153, 153, "board.key.tried"},
	{present.Path, "xx", "x", "x", 224, 217, "board.key.path"},
	{present.Found, "==", "✓", "+", 157, 114, "board.key.found"},
	{present.Reach, "()", "•", "o", 194, 150, "board.key.reach"},
	{present.Marked, "<>", "", "", 159, 116, "board.key.marked"},
	{present.Checked, "++", "", "", 217, 217, "board.key.checked"},
	{present.Star, "**", "★", "*", 229, 221, "board.key.star"},
	{present.Last, "", "", "", 187, 143, ""},
}

// LookOf returns the look of the mark that matters most.
func LookOf(marks present.Mark) Look {
	if i := slices.IndexFunc(looks, func(l Look) bool { return marks&l.Mark != 0 }); i >= 0 {
		return looks[i]
	}
	return Look{Light: lightSquare, Dark: darkSquare}
}

// Piece returns the one-column symbol of a piece. In ASCII it is its letter, in
// capitals for White.
func (s Style) Piece(piece rules.Piece, letters rules.Letters) string {
	if s.ASCII {
		letter := letters.Of(piece.Kind())
		if piece.Kind() == rules.Pawn {
			letter = "P"
		}
		if piece.Color() == rules.Black {
			return strings.ToLower(letter)
		}
		return letter
	}
	figure := string('♔' + rune(rules.King-piece.Kind()) + 6*rune(piece.Color()))
	if figure == "♟" {
		return figure + "\ufe0e" // or it may be drawn as a wide emoji
	}
	return figure
}

// cell draws one square, three columns wide.
func (s Style) cell(b *present.Board, square rules.Square, letters rules.Letters) string {
	l := LookOf(b.Marks[square])
	colour, blank := l.Light, " "
	if !square.IsLight() {
		colour = l.Dark
		if !s.Colour {
			blank = s.symbol("░", ":")
		}
	}
	middle := blank
	switch number := slices.Index(b.Numbered, square); {
	case number >= 0 && l.Mark != present.Found:
		middle = strconv.Itoa(number + 1)
	case b.Pieces[square] != rules.NoPiece:
		middle = s.Piece(b.Pieces[square], letters)
	case b.Marks[square]&present.Star != 0:
		middle = s.symbol("★", "*")
	case l.Sign != "":
		return s.paint(ink+strconv.Itoa(int(colour)), blank+s.symbol(l.Sign, l.ASCII)+blank)
	}
	if l.Brackets == "" || l.Mark == present.Star && b.Pieces[square] == rules.NoPiece {
		return s.paint(ink+strconv.Itoa(int(colour)), blank+middle+blank)
	}
	return s.paint(ink+strconv.Itoa(int(colour)), l.Brackets[:1]+middle+l.Brackets[1:])
}

// Board draws a board with its coordinates, and beside it a key to what is on it.
func (s Style) Board(p present.Presenter, b *present.Board) string {
	var rows []string
	edge, files := "", "   "
	if !s.Colour {
		edge, files = s.symbol("│", "|"), "    "
		rows = append(rows, "   "+s.symbol("┌", "+")+strings.Repeat(s.symbol("─", "-"), 24)+s.symbol("┐", "+"))
	}
	for row := range 8 {
		line := " " + b.SquareAt(row, 0).String()[1:] + " " + edge
		for column := range 8 {
			line += s.cell(b, b.SquareAt(row, column), p.Letters)
		}
		rows, files = append(rows, line+edge), files+" "+b.SquareAt(0, row).String()[:1]+" "
	}
	if !s.Colour {
		rows = append(rows, "   "+s.symbol("└", "+")+strings.Repeat(s.symbol("─", "-"), 24)+s.symbol("┘", "+"))
	}
	return s.beside(append(rows, strings.TrimRight(files, " ")), s.key(p, b))
}

// beside sets the key to the right of the board, or under it where that would not fit.
func (s Style) beside(rows, key []string) string {
	const gap = "   "
	width := ansi.StringWidth(rows[0] + gap)
	if len(key) >= len(rows) || slices.ContainsFunc(key, func(line string) bool { return width+ansi.StringWidth(line) > s.Width }) {
		return strings.Join(slices.Concat(rows, key), "\n")
	}
	first := 0
	if !s.Colour {
		first = 1
	}
	for i, line := range key {
		row := &rows[first+i]
		*row += strings.Repeat(" ", width-ansi.StringWidth(*row)) + line
	}
	return strings.Join(rows, "\n")
}
