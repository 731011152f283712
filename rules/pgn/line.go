package pgn

import (
	"slices"
	"strings"

	"ficheall/rules"
)

// lineReader gathers the moves of the main line or of one variation.
type lineReader struct {
	Variation
	numbering
	spelling spelling
	board    *rules.Game
	before   rules.Position // the last move
	notes    []string       // comments since the last move or variation
	dashed   bool           // a dash has come since the last move
}

func newLineReader(start rules.Position, letters spelling) *lineReader {
	return &lineReader{spelling: letters, board: rules.NewGame(start), before: start}
}

// branch returns a reader for a line that is played instead of the last move.
func (l *lineReader) branch() *lineReader {
	side := newLineReader(l.before, l.spelling)
	side.offset, side.offsetKnown, side.loose = l.offset, l.offsetKnown, l.loose
	return side
}

func (l *lineReader) take(t token) {
	switch {
	case l.Err != nil:
	case t.kind == commentToken:
		l.comment(t.text)
	case t.kind == numberToken:
		l.takeNumber(t)
	case t.kind == wordToken:
		l.word(t)
	}
}

func (l *lineReader) finish() Variation {
	l.fileNotes()
	l.settleDoubt()
	return l.Variation
}

// last is the move that notes belong to, if there is one.
func (l *lineReader) last() *Move {
	if len(l.Moves) == 0 || l.Err != nil {
		return nil
	}
	return &l.Moves[len(l.Moves)-1]
}

func (l *lineReader) add(variation Variation) {
	if len(variation.Moves) == 0 && variation.Err == nil {
		l.take(token{kind: commentToken, text: variation.Comment})
		return
	}
	l.fileNotes()
	if last := l.last(); last != nil {
		last.Variations = append(last.Variations, variation)
	}
}

func (l *lineReader) comment(text string) {
	last, words := l.last(), prose(text)
	if last != nil {
		last.Drawing.read(text)
	} else {
		l.Drawing.read(text)
	}
	if left, ok := readClock(text); ok && last != nil {
		last.Clock = left
	}
	if nag, ok := readEffect(text); ok && last != nil && len(last.NAGs) == 0 {
		last.NAGs = []uint8{nag}
	}
	if nag := slices.Index(marks, strings.Trim(words, "()")) + 1; nag > 0 && last != nil {
		last.NAGs = append(last.NAGs, uint8(nag))
		return
	}
	l.notes = append(l.notes, words)
}

func (l *lineReader) fileNotes() {
	if len(l.notes) == 0 {
		return
	}
	place := &l.Comment
	if last := l.last(); last != nil && len(last.Variations) > 0 {
		place = &last.Variations[len(last.Variations)-1].After
	} else if last != nil {
		place = &last.Comment
	}
	*place = strings.Join(slices.DeleteFunc(l.notes, func(note string) bool { return note == "" }), " ")
	l.notes = nil
}

func (l *lineReader) word(t token) {
	text, nags := splitWord(t.text)
	switch {
	case text == "":
	case strings.Trim(text, "-") == "":
		l.takeDashes(t, text)
	default:
		l.move(t, text)
	}
	if last := l.last(); last != nil {
		last.NAGs = append(last.NAGs, nags...)
	}
}

func (l *lineReader) move(t token, text string) {
	l.fileNotes()
	before, verdict := l.board.Position(), l.read(text)
	l.Err = l.checkNumber(text, verdict)
	if l.Err == nil && !verdict.Legal() {
		l.Err = &Error{Line: t.line, Code: BadMove, Text: text, Position: before, Verdict: verdict}
	}
	if l.Err != nil {
		return
	}
	play(l.board, verdict.Move)
	l.before, l.Moves = *before, append(l.Moves, Move{Move: verdict.Move})
	l.written, l.dashed = nil, false
}

// read takes care over "Nf3 N f6", where N may be a knight or may mark a novelty.
func (l *lineReader) read(text string) rules.Verdict {
	verdict := l.spelling.read(l.board, text)
	rest, spaced := strings.CutPrefix(text, "N ")
	if !spaced || l.written != nil {
		return verdict
	}
	switch plain := l.spelling.read(l.board, rest); {
	case plain.Legal() && verdict.Legal():
		return unreadable
	case plain.Legal():
		return plain
	}
	return verdict
}
