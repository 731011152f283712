package pgn

import (
	"errors"
	"io"
	"slices"
	"strings"

	"ficheall/rules"
)

// Reader reads games one by one from UTF-8 or Latin-1 text.
type Reader struct {
	scanner *scanner
	token   token // the next one to deal with
	started bool

	game  *Game
	fault *Error
	begun int64 // the offset at which the game began
	depth int   // of open variations
}

// NewReader returns a reader of r.
func NewReader(r io.Reader) *Reader { return &Reader{scanner: newScanner(r)} }

// Read returns the next game, or [io.EOF] after the last. Text between games is
// passed over.
//
// A faulty game comes with an [*Error] and holds what was read before the fault;
// reading can go on. A game is faulty if it is over 1 MB or nests variations
// over 100 deep. Any other error is that of the input, and is final.
func (r *Reader) Read() (*Game, error) {
	if !r.started {
		r.started = true
		r.advance()
	}
	r.seekGame()
	if r.token.kind == endToken {
		return nil, r.scanner.err
	}
	r.readTags()
	if r.fault == nil {
		main := r.readLine(r.game.Start)
		r.game.Comment, r.game.Moves = joined(r.game.Comment, main.Comment), main.Moves
	}
	r.finish()
	switch {
	case r.token.kind == endToken && !errors.Is(r.scanner.err, io.EOF):
		return nil, r.scanner.err
	case r.fault != nil:
		return r.game, r.fault
	}
	return r.game, nil
}

func (r *Reader) advance() { r.token = r.scanner.next() }

func (r *Reader) fail(fault *Error) {
	if r.fault == nil {
		r.fault = fault
	}
}

func (r *Reader) checkSize() {
	if r.scanner.offset-r.begun > maxGameBytes || r.depth > maxDepth {
		r.fail(&Error{Line: r.game.Line, Code: TooBig})
	}
}

// seekGame moves to a tag, or to the first move of a game that has no tags.
func (r *Reader) seekGame() {
	comment := ""
	for ; r.token.kind != endToken && r.token.kind != tagToken; r.advance() {
		if r.token.kind == commentToken {
			comment = prose(r.token.text)
		}
		if r.token.kind != wordToken || result(r.token.text) != "" {
			continue
		}
		if opensGame(r.token.text) {
			break
		}
		r.scanner.restOfLine()
	}
	r.game, r.fault, r.depth = &Game{Start: rules.Start(), Line: r.token.line}, nil, 0
	r.begun = r.scanner.offset
	if r.token.kind == wordToken {
		r.game.Comment = comment
	}
}

func opensGame(word string) bool {
	if number := moveNumber.FindString(word); strings.ContainsAny(number, ".…") {
		return '0' <= number[0] && number[0] <= '9'
	}
	return readMove(rules.NewGame(rules.Start()), word).Reason != rules.Unreadable
}

var standardChess = []string{"", "?", "standard", "chess", "normal", "from position", "fromposition"}

func (r *Reader) readTags() {
	seen := map[string]bool{}
	for ; r.token.kind == tagToken || r.commentAmongTags(); r.advance() {
		t, name := r.token, strings.ToLower(r.token.name)
		if t.kind == commentToken {
			continue
		}
		// The game before this tag had nothing but tags.
		if seen[name] && (t.afterBlank || name == "event" || name == "fen") {
			return
		}
		r.checkSize()
		if r.scanner.offset-r.begun > maxGameBytes {
			continue
		}
		seen[name] = true
		if t.fault != "" {
			r.fail(t.error(t.fault))
			continue
		}
		r.game.Tags = append(r.game.Tags, Tag{t.name, t.text})
		switch {
		case name == "variant" && !slices.Contains(standardChess, strings.ToLower(t.text)):
			r.fail(t.error(OtherVariant))
		case name == "fen" && t.text != "":
			r.setUp(t)
		}
	}
}

// commentAmongTags reports whether a comment has a tag straight after it.
func (r *Reader) commentAmongTags() bool {
	if r.token.kind != commentToken || r.token.afterBlank {
		return false
	}
	ahead := strings.TrimLeft(string(r.scanner.ahead(16)), " \t")
	return strings.HasPrefix(strings.TrimPrefix(strings.TrimPrefix(ahead, "\r"), "\n"), "[")
}

func (r *Reader) setUp(fen token) {
	start, err := rules.ParseFEN(fen.text)
	if err != nil {
		r.fail(&Error{Line: fen.line, Code: BadPosition, Text: fen.text, Err: err})
		return
	}
	r.game.Start = start
}

// lineReader gathers the moves of the main line or of one variation.
type lineReader struct {
	Variation
	board  *rules.Game
	before rules.Position // the last move
	notes  []string       // comments since the last move
}

// readLine reads moves up to the bracket or result that ends them.
func (r *Reader) readLine(start rules.Position) Variation {
	l := lineReader{board: rules.NewGame(start), before: start}
	r.checkSize()
	for ; r.fault == nil && !r.endsLine(); r.checkSize() {
		switch t := r.token; t.kind {
		case faultToken:
			r.fail(t.error(t.fault))
		case closeToken:
			r.fail(t.error(StrayBracket))
		case openToken:
			r.readVariation(&l)
			continue
		case commentToken:
			l.comment(t.text)
		default:
			l.word(t)
			if l.Err != nil && r.depth == 0 {
				r.fail(l.Err)
			}
		}
		r.advance()
	}
	l.fileNotes()
	return l.Variation
}

func (r *Reader) endsLine() bool {
	switch r.token.kind {
	case endToken, tagToken:
		return true
	case closeToken:
		return r.depth > 0
	case wordToken:
		return r.depth == 0 && result(r.token.text) != ""
	}
	return false
}

func (r *Reader) readVariation(l *lineReader) {
	open := r.token
	r.depth++
	r.advance()
	variation := r.readLine(l.before)
	if r.fault != nil || r.token.kind != closeToken {
		r.fail(open.error(UnclosedVariation))
		return
	}
	r.depth--
	r.advance()
	if last := l.last(); last != nil && (len(variation.Moves) > 0 || variation.Err != nil) {
		last.Variations = append(last.Variations, variation)
	}
}

// last is the move that notes belong to, if there is one.
func (l *lineReader) last() *Move {
	if len(l.Moves) == 0 || l.Err != nil {
		return nil
	}
	return &l.Moves[len(l.Moves)-1]
}

func (l *lineReader) comment(text string) {
	if l.Err != nil {
		return
	}
	if left, ok := readClock(text); ok && l.last() != nil {
		l.last().Clock = left
	}
	l.notes = append(l.notes, prose(text))
}

func (l *lineReader) fileNotes() {
	if len(l.notes) == 0 {
		return
	}
	if last := l.last(); last != nil {
		last.Comment = joined(l.notes...)
	} else {
		l.Comment = joined(l.notes...)
	}
	l.notes = nil
}

func joined(comments ...string) string {
	return strings.Join(slices.DeleteFunc(comments, func(c string) bool { return c == "" }), " ")
}

func (l *lineReader) word(t token) {
	if l.Err != nil || result(t.text) != "" {
		return
	}
	text, nag := splitWord(t.text)
	if text != "" {
		l.fileNotes()
		before, verdict := l.board.Position(), readMove(l.board, text)
		if !verdict.Legal() {
			l.Err = &Error{Line: t.line, Code: BadMove, Text: text, Position: before, Verdict: verdict}
			return
		}
		play(l.board, verdict.Move)
		l.before, l.Moves = *before, append(l.Moves, Move{Move: verdict.Move})
	}
	if last := l.last(); last != nil && nag != 0 {
		last.NAGs = append(last.NAGs, nag)
	}
}

// finish passes over what is left of a faulty game, and takes the result.
func (r *Reader) finish() {
	for ; r.token.kind != endToken && r.token.kind != tagToken; r.advance() {
		switch {
		case r.token.kind == openToken:
			r.depth++
		case r.token.kind == closeToken:
			r.depth = max(r.depth-1, 0)
		case r.endsLine():
			if r.game.Tag("Result") == "" {
				outcome := result(r.token.text)
				r.game.Tags = slices.DeleteFunc(r.game.Tags, func(t Tag) bool { return strings.EqualFold(t.Name, "Result") })
				r.game.Tags = append(r.game.Tags, Tag{"Result", outcome})
			}
			r.advance()
			return
		}
	}
}
