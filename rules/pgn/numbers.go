package pgn

import "ficheall/rules"

const noNumber = -1

// numbering checks the move numbers of a line against its board.
type numbering struct {
	// written is the number before the coming move, if it has one.
	written *token
	// offset is how far the numbers run ahead of the board's, since a FEN often
	// says move 1 whatever the book said. It counts only once it is known.
	offset      int
	offsetKnown bool
	// loose is set once Black's move has been numbered as White's: such numbers tell nothing.
	loose bool
	// doubt is a wrong number, which is a slip of the pen if the next is right. It
	// comes after doubtAt moves.
	doubt   *Error
	doubtAt int
}

// takeNumber also finds the null move of "1. Ne4 – 2. Nf6+" and "1. Ne4 ... 2. Nf6+".
func (l *lineReader) takeNumber(t token) {
	hasGap := l.dashed || l.written != nil && l.written.side == rules.Black
	if hasGap && len(l.Moves) > 0 && t.side == rules.White && l.board.Position().Turn() == rules.Black {
		l.written = nil
		l.move(t, nullMove)
	}
	l.written, l.dashed = &t, false
}

// takeDashes tells a null move from a dash between moves, and from the dashes that
// stand for White's move in "1. -- Nf6".
func (l *lineReader) takeDashes(t token, dashes string) {
	forWhite := l.written != nil && l.written.side == rules.White && !l.written.bare
	switch {
	case forWhite && (l.board.Position().Turn() == rules.Black || dashes == "-" && len(l.Moves) == 0):
		l.written.side, l.written.text = rules.Black, l.written.text+" "+t.text
	case forWhite || dashes != "-":
		l.move(t, nullMove)
	default:
		l.dashed = true
	}
}

// checkNumber returns the fault, if any, in the number of the coming move.
func (l *lineReader) checkNumber(text string, verdict rules.Verdict) *Error {
	written, board := l.written, l.board.Position()
	if written == nil || l.loose || board.IsTeaching() && written.side == rules.White {
		return nil
	}
	fault := func(code Code) *Error {
		return &Error{Line: written.line, Code: code, Text: written.text + " " + text, Position: board}
	}
	asExpected := l.offsetKnown && written.number == board.MoveNumber()+l.offset
	switch {
	case written.side == board.Turn():
	case written.side == rules.Black:
		return fault(WrongSide)
	case asExpected && len(l.Moves) > 0: // "1. e4 1. e5"
	case len(l.Moves) > 0 && !verdict.Legal(),
		!board.InCheck() && l.spelling.read(rules.NewGame(board.Pass()), text).Legal():
		return fault(WrongSide)
	default:
		l.loose = verdict.Legal()
		return nil
	}
	switch {
	case written.number == noNumber:
	case asExpected:
		l.doubt = nil
	// After a move that only sets the scene, the count may start again.
	case !l.offsetKnown, written.number == 1 && len(l.Moves) == 1:
		l.offset, l.offsetKnown = written.number-board.MoveNumber(), true
	case l.doubt != nil:
		return l.doubt
	default:
		l.doubt, l.doubtAt = fault(WrongNumber), len(l.Moves)
	}
	return nil
}

// settleDoubt ends a line at a wrong number that no right one has followed.
func (l *lineReader) settleDoubt() {
	if l.doubt != nil {
		l.Err, l.Moves = l.doubt, l.Moves[:l.doubtAt]
	}
}
