package term

import (
	"iter"
	"slices"

	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/rules"
)

// LooksOn lists the marks on a board that need explaining, each with a square that has it.
func LooksOn(b *present.Board) iter.Seq2[Look, rules.Square] {
	return func(yield func(Look, rules.Square) bool) {
		for _, l := range looks {
			square := slices.IndexFunc(b.Marks[:], func(marks present.Mark) bool { return LookOf(marks).Mark == l.Mark })
			if l.Key != "" && square >= 0 && !yield(l, rules.Square(square)) {
				return
			}
		}
	}
}

// KindsOn lists the kinds of piece on a board, from the king down.
func KindsOn(b *present.Board) iter.Seq[rules.Kind] {
	return func(yield func(rules.Kind) bool) {
		for kind := rules.King; kind >= rules.Pawn; kind-- {
			isThere := slices.ContainsFunc(b.Pieces[:], func(piece rules.Piece) bool { return piece.Kind() == kind })
			if isThere && !yield(kind) {
				return
			}
		}
	}
}

// key explains the marks and pieces on a board.
func (s Style) key(p present.Presenter, b *present.Board) (lines []string) {
	for l, square := range LooksOn(b) {
		lines = append(lines, s.sample(l, b, square, p.Letters)+" "+p.Text(l.Key))
	}
	return slices.Concat(lines, p.ArrowKey(b), s.PieceKey(p, b))
}

// PieceKey names the letters of a board that has letters for pieces. Without colour it also tells the
// sides apart, since a solid piece looks white on a dark terminal.
func (s Style) PieceKey(p present.Presenter, b *present.Board) (lines []string) {
	if s.Colour && !s.lettered() {
		return lines
	}
	for _, side := range []rules.Color{rules.White, rules.Black} {
		symbols := ""
		for kind := rules.King; kind >= rules.Pawn; kind-- {
			if piece := rules.NewPiece(side, kind); slices.Contains(b.Pieces[:], piece) {
				symbols += " " + s.Piece(piece, p.Letters)
			}
		}
		if symbols != "" {
			lines = append(lines, p.Say("board.key.side", locales.Args{Side: side, List: symbols[1:]}))
		}
	}
	if s.lettered() {
		lines = append(lines, s.letterKey(p, b)...)
	}
	if !s.Colour && b.Pieces == (rules.Board{}) {
		lines = append(lines, s.Symbol("░░░ ", "::: ")+p.Text("board.key.dark"))
	}
	return lines
}

// sample draws a marked square by itself, on a light square.
func (s Style) sample(l Look, b *present.Board, square rules.Square, letters rules.Letters) string {
	light := rules.SquareAt(1, 0)
	var alone present.Board
	alone.Marks[light] = l.Mark
	if l.Sign == "" {
		alone.Pieces[light] = b.Pieces[square]
	}
	return s.cell(&alone, light, letters)
}

// letterKey names the letters in use, three to a line.
func (s Style) letterKey(p present.Presenter, b *present.Board) (lines []string) {
	named := 0
	for kind := range KindsOn(b) {
		piece := rules.NewPiece(rules.White, kind)
		entry := p.Say("board.key.letter", locales.Args{Value: s.Piece(piece, p.Letters), Piece: locales.Placed{Piece: piece}})
		if named%3 == 0 {
			lines = append(lines, entry)
		} else {
			lines[len(lines)-1] += ", " + entry
		}
		named++
	}
	return lines
}
