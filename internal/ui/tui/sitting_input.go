package tui

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/rules"
)

var arrows = map[string]image.Point{"left": {-1, 0}, "right": {1, 0}, "up": {0, -1}, "down": {0, 1}}

func (s *sitting) press(key tea.KeyPressMsg) {
	name := key.String()
	skipped := !s.busy && s.skip()
	step, isArrow := arrows[name]
	switch blank := s.typed.text == ""; {
	case skipped && blank && (name == "enter" || name == "space"):
	case name == "enter" && !blank:
		s.submit(s.typed.take())
	case name == "enter", name == "space" && blank:
		s.enter()
	case s.walk != nil && blank && s.steer(name):
	case commandOf(name) != "":
		s.pressFor(commandOf(name))
	case isArrow && len(s.now.Options) > 0:
		s.typed.take()
		n := len(s.now.Options)
		s.option, s.focus = (max(s.option, -max(step.X+step.Y, 0))+step.X+step.Y+n)%n, onOption
	case isArrow && s.pointable():
		s.moveCursor(step)
	case isArrow, name == "pgup", name == "pgdown":
		s.pane.press(key)
	case name == "backspace" && blank:
		s.selected = rules.NoSquare
	default:
		s.typed.press(key)
	}
}

// enter does the one thing that is waiting to be done.
func (s *sitting) enter() {
	switch {
	case s.option >= 0:
		s.do(exercise.Chose(s.option), "")
	case s.cursorIsInUse():
		s.pick(s.cursor)
	case s.enterScrolls():
		s.pane.scroll(s.pane.rows - 1)
	case s.now.Solved:
		s.obeyCommand(present.Next)
	default:
		s.say(s.how())
	}
}

func (s *sitting) cursorIsInUse() bool {
	return s.cursorShown && s.pointable() && len(s.now.Options) == 0
}

// enterScrolls holds Enter back, so that nobody goes on without seeing the end of the text.
func (s *sitting) enterScrolls() bool {
	return s.pane.hasMore() && s.option < 0 && !s.cursorIsInUse()
}

// pointable reports whether the answer can be given on the board.
func (s *sitting) pointable() bool {
	return s.now.Board != nil && (s.now.Expects == exercise.AMove || s.now.Expects == exercise.ASquare)
}

// moveCursor only shows the cursor, if it was hidden. At first it is on one of the learner's pieces.
func (s *sitting) moveCursor(step image.Point) {
	board := s.now.Board
	if s.cursor == rules.NoSquare {
		s.cursor = board.SquareAt(7, 0)
		for i := range 64 {
			if square := board.SquareAt(7-i/8, i%8); s.now.position.Side(s.now.position.Turn()).Has(square) {
				s.cursor = square
				break
			}
		}
	}
	if !s.cursorShown {
		s.cursorShown = true
		return
	}
	if board.View == rules.Black {
		step = step.Mul(-1)
	}
	if to := image.Pt(s.cursor.File()+step.X, s.cursor.Rank()-step.Y); to.In(rect(0, 0, 8, 8)) {
		s.cursor = rules.SquareAt(to.X, to.Y)
	}
}

// pick takes a square that was clicked or entered. Any piece may be picked up and
// put down anywhere, since the reason why not is the lesson.
func (s *sitting) pick(square rules.Square) {
	regrip := s.regrip
	s.regrip.until = time.Time{}
	switch {
	case s.now.Solved:
	case !s.pointable():
		s.say(s.how())
	case s.now.Expects == exercise.ASquare:
		s.do(exercise.Picked(square), "")
	case s.selected == square:
		s.selected = rules.NoSquare
	case s.selected != rules.NoSquare:
		s.tap(square)
	case regrip.leadsTo(square, s.now.position, s.clock()):
		s.selected = regrip.square
		s.tap(square)
	case s.now.Board.Pieces[square] == rules.NoPiece:
		s.say("event.want-move")
	default:
		s.selected = square
	}
}

// tap takes a square that was picked while a piece is selected.
func (s *sitting) tap(square rules.Square) {
	tap := exercise.ReadTap(s.now.position, s.selected, square)
	if tap.Move != rules.NoMove {
		s.do(exercise.Moved(tap.Move), "")
		return
	}
	s.selected, s.note = square, nil
	if tap.Why != nil {
		s.remark(func() present.Remark { return s.Aside(tap.Why) })
	}
}

// drop ends a drag, which is a move wherever it ends but on its own square.
func (s *sitting) drop(square rules.Square) {
	if s.selected == rules.NoSquare || s.selected == square {
		s.pick(square)
	} else {
		s.do(exercise.Moved(rules.NewMove(s.selected, square, rules.NoKind)), "")
	}
}

// cellsOf returns where a square was drawn, as a picture or in characters.
func (s *sitting) cellsOf(row, column int) image.Rectangle {
	size := s.squares.Size().Div(8)
	return rect(column*size.X, row*size.Y, size.X, size.Y).Add(s.squares.Min)
}

// squareAt returns the square under a cell of the screen, or NoSquare.
func (s *sitting) squareAt(at image.Point) rules.Square {
	if s.now.Board == nil || !at.In(s.squares) {
		return rules.NoSquare
	}
	at = at.Sub(s.squares.Min)
	return s.now.Board.SquareAt(8*at.Y/s.squares.Dy(), 8*at.X/s.squares.Dx())
}

// dragAfterAll picks up the piece under the second press of a double-click, once the
// mouse has gone further from it than a hand slips.
func (s *sitting) dragAfterAll(to image.Point) {
	if s.secondPress == nil || isSlip(*s.secondPress, to) {
		return
	}
	from := s.squareAt(*s.secondPress)
	s.secondPress = nil
	canMove := s.now.Expects == exercise.AMove && len(s.frames) == 0
	if canMove && from != rules.NoSquare && s.now.Board.Pieces[from] != rules.NoPiece {
		s.selected, s.held, s.reselected = from, true, false
	}
}

// ownPieceStays reports whether moves are being played out, and a piece that is
// seen on a square now will be there for the learner to move afterwards.
func (s *sitting) ownPieceStays(square rules.Square) bool {
	if len(s.frames) == 0 || s.now.Expects != exercise.AMove {
		return false
	}
	p := s.now.position
	return p.Side(p.Turn()).Has(square) && s.frames[0].Pieces[square] == p.At(square)
}

// point takes the mouse, for two clicks or a drag, and reports whether it was on the board.
func (s *sitting) point(msg tea.MouseMsg) bool {
	mouse := msg.Mouse()
	at := image.Pt(mouse.X, mouse.Y)
	square := s.squareAt(at)
	switch msg.(type) {
	case tea.MouseClickMsg:
		s.secondPress = nil
		if square == rules.NoSquare {
			break
		}
		// A board that is being played out is not the one that a click would be about.
		stays := s.ownPieceStays(square)
		if s.skip() && !stays {
			break
		}
		s.cursor, s.cursorShown, s.reselected = square, false, square == s.selected
		if mouse.Button != tea.MouseLeft {
			s.selected = rules.NoSquare
		} else if !s.reselected {
			s.pick(square)
		}
		s.held = s.selected != rules.NoSquare
	case tea.MouseMotionMsg:
		s.dragAfterAll(at)
		if s.held && square != rules.NoSquare {
			s.cursor = square
		}
	case tea.MouseReleaseMsg:
		s.dragAfterAll(at)
		if s.held && square != rules.NoSquare && (square != s.selected || s.reselected) {
			s.cursor = square
			s.drop(square)
		}
		s.held, s.secondPress = false, nil
	}
	return square != rules.NoSquare
}
