package sheet

import (
	"slices"
	"strconv"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/present"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

// puzzleSheet sets six puzzles to a page, or the seven of a week on one.
func (d *document) puzzleSheet(set *puzzleSet, name string) {
	const rows, between = 3, 6.0
	columns := 2
	if set.days != nil {
		columns = 3
	}
	d.begin(set.label(d.voices[0]), name, LetterKey(d.voices[0].Letters))
	how := fitted(11, 10, func(size float64) block {
		return d.stacked(setting{width: textWidth, size: size}, setting.plain, func(p present.Presenter) string {
			if set.days != nil {
				return p.Say("sheet.how.first-move", locales.Args{Title: p.KindName(puzzlekind.Of(set.puzzles[0]))})
			}
			return p.Text("sheet.how.puzzles")
		})
	})
	head := stack(d.heading(set.title, rules.NoPiece, name), how, gap(2))
	width := (textWidth - between*float64(columns-1)) / float64(columns)
	height := (foot - margin - head.height()) / rows
	for i := range set.puzzles {
		place := i % (rows * columns)
		if place == 0 && i > 0 {
			d.turnPage()
		}
		if place == 0 {
			d.flow(head)
		}
		x, y := margin+float64(place%columns)*(width+between), d.y+float64(place/columns)*height
		d.puzzleCell(set, i, width, height-3).draw(d, x, y)
	}
}

// caption names a puzzle of a set, on the sheet and in the key.
func (s *puzzleSet) caption(i int) func(present.Presenter) string {
	return func(p present.Presenter) string {
		if s.days != nil {
			return p.Say("sheet.day", locales.Args{Date: s.days[i]})
		}
		return p.PuzzleGoal(s.puzzles[i])
	}
}

// puzzleCell gives the board whatever room the words leave.
func (v voices) puzzleCell(set *puzzleSet, i int, width, height float64) block {
	const turnWidth = 36
	puzzle, room := set.puzzles[i], max(4.2*float64(len(v)), badgeHeight)
	caption := fitted(room, 10, func(size float64) block {
		return v.stacked(setting{width: width - badgeWidth, size: size, face: bold}, setting.plain, set.caption(i))
	})
	spare := gap((room - caption.height()) / 2)
	top := stack(stack(spare, caption, spare).hanging(badge(i+1), badgeWidth), gap(1.2))
	top = stack(top, fitted(20, 9, func(size float64) block {
		b := v.stacked(setting{width: width - edge, size: size}, setting.phrase, ownWords(puzzle))
		return stack(b, gap(float64(min(len(b), 1))))
	}).indented(edge))

	turn, answer := puzzle.Position.Turn(), setting{width: width - edge, size: 10}
	bottom := stack(v.toMove(turn, answer.width), answer.blank("✎", ""))
	if set.days == nil {
		var turns block
		for n := range v {
			turns = stack(turns, v[n:n+1].toMove(turn, turnWidth))
		}
		bottom = beside(turnWidth, stack(gap(float64(4*(2-len(v)))), turns), answer.narrower(turnWidth+4).blank("✎", ""))
	}
	board := present.BoardOf(&puzzle.Position, turn, rules.NoMove)
	board.Arrows = enPassantArrow(&puzzle.Position)
	side := min(width-edge, height-top.height()-edge-bottom.height())
	return stack(top, diagram(&board, side), bottom.indented(edge))
}

// ownWords are what a pack says of its puzzle.
func ownWords(puzzle *puzzles.Puzzle) func(present.Presenter) string {
	return func(p present.Presenter) string {
		const mostThatFit = 1000
		title, text := abridged(p.Authored(puzzle.Title), mostThatFit), abridged(p.Authored(puzzle.Text), mostThatFit)
		if title == "" {
			return text
		}
		return "**" + title + "** " + text
	}
}

// enPassantArrow shows the double step that was just made, without which the
// capture could not be seen to be legal.
func enPassantArrow(position *rules.Position) []present.Arrow {
	moves := position.Moves()
	i := slices.IndexFunc(moves, position.IsEnPassant)
	if i < 0 {
		return nil
	}
	pawn, passed := position.Captured(moves[i]), moves[i].To()
	return []present.Arrow{{From: rules.SquareAt(pawn.File(), 2*passed.Rank()-pawn.Rank()), To: pawn}}
}

const badgeWidth, badgeHeight = 8.5, 6.2

// badge is the number of an exercise, in a ring.
func badge(number int) block {
	text := strconv.Itoa(number)
	size := min(10, 18/float64(len(text)))
	return block{{badgeHeight, func(d *document, x, y float64) {
		const radius = badgeHeight / 2
		d.pdf.SetLineWidth(2 * thin)
		d.pdf.Circle(x+radius, y+radius, radius, "D")
		d.write(x+radius-bold.width(text, size)/2, y+radius+size*point*0.36, span{text, bold}, size)
	}}}
}
