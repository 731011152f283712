package study

import (
	"strconv"
	"testing"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/lessons"
	"ficheall/rules"
)

// askWhereAPieceGoes opens the first step of a lesson that takes a move, and names a piece that has several.
func (c *computer) askWhereAPieceGoes(id string) (present.Screen, rules.Bitboard) {
	lesson := c.library.Lesson(id)
	for i, step := range lesson.Steps {
		if step.Kind != lessons.Stars && step.Kind != lessons.Mate {
			continue
		}
		from := step.Position.Moves()[0].From()
		run := c.play(c.start().LessonAt(lesson, strconv.Itoa(i+1), english), from.String())
		return run.Screen(c.speaker()), step.Position.Targets(from)
	}
	c.Fatalf("%s takes no move", id)
	return present.Screen{}, 0
}

func TestTheBoardShowsSquaresUntilTheirNamesAreTaught(t *testing.T) {
	c := newComputer(t)
	c.library = library.New()
	screen, reach := c.askWhereAPieceGoes("caiseal")
	equal(t, screen.Remarks[0].Text, "The board shows where your rook can go.")
	equal(t, screen.Board.With(present.Reach), reach)
	equal(t, screen.Remarks[0].WithoutBoard().Text, "Your rook on c2 can go to a2, b2, c1, c3, c4, c5, c6, c7, c8, d2, e2, f2, g2 or h2.")

	screen, _ = c.askWhereAPieceGoes("marbhshainn")
	equal(t, screen.Remarks[0].Spoken, "")
}
