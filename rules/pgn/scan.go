package pgn

import (
	"bufio"
	"bytes"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"ficheall/rules"
)

// Limits that bound the memory of a reader.
const (
	maxGameBytes = 1 << 20
	maxDepth     = 100
	maxTagBytes  = 4 << 10
	lookAhead    = 64 << 10
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	tagToken
	commentToken
	wordToken
	numberToken
	resultToken
	openToken
	closeToken
	faultToken
)

type token struct {
	line int
	text string
	// name is a tag's name, with text as its value.
	name string
	// fault is set for a faultToken, and for a tagToken that is malformed.
	fault Code
	// number and side are those of a numberToken.
	number int
	side   rules.Color
	kind   tokenKind
	// bare is set for a number with no dot, a comment with no braces, or a FEN with no tag.
	bare                  bool
	lineStart, afterBlank bool
}

func (t token) error(code Code) *Error { return &Error{Line: t.line, Code: code, Text: t.text} }

const (
	endOfInput  rune = -1
	diagramMark      = "[#]"
)

type scanner struct {
	in        *bufio.Reader
	line      int
	lineStart bool // nothing but space has come on this line
	offset    int64
	err       error
}

func newScanner(r io.Reader) *scanner {
	s := &scanner{line: 1, lineStart: true}
	s.in = bufio.NewReaderSize(&stickyReader{source: r, err: &s.err}, lookAhead)
	return s
}

// stickyReader keeps the first error, which bufio would hand to a Peek and forget.
type stickyReader struct {
	source io.Reader
	err    *error
}

func (r *stickyReader) Read(p []byte) (n int, err error) {
	if *r.err == nil {
		n, *r.err = r.source.Read(p)
	}
	return n, *r.err
}

// decode reads UTF-8, and any other byte as Latin-1. Each line ending is '\n'.
func decode(data []byte) (r rune, size int) {
	r, size = utf8.DecodeRune(data)
	switch {
	case size == 0:
		return endOfInput, 0
	case r == utf8.RuneError && size == 1:
		return rune(data[0]), 1
	case bytes.HasPrefix(data, []byte("\r\n")):
		return '\n', 2
	case r == '\r':
		return '\n', 1
	}
	return r, size
}

func (s *scanner) ahead(n int) []byte {
	data, _ := s.in.Peek(n) // s.err has the error
	return data
}

func (s *scanner) peek() rune {
	r, _ := decode(s.ahead(utf8.UTFMax))
	return r
}

func (s *scanner) take() rune {
	r, size := decode(s.ahead(utf8.UTFMax))
	_, _ = s.in.Discard(size) // just peeked
	s.offset += int64(size)
	if r == '\n' {
		s.line++
	}
	s.lineStart = r == '\n' || s.lineStart && isSpace(r)
	return r
}

// until takes text as far as a stop, and keeps as much as a game may hold.
func (s *scanner) until(stop func(rune) bool) string {
	var text strings.Builder
	for r := s.peek(); r != endOfInput && !stop(r); r = s.peek() {
		s.take()
		if text.Len() <= maxGameBytes {
			text.WriteRune(r)
		}
	}
	return text.String()
}

// takeBytes takes text that has been looked at already.
func (s *scanner) takeBytes(n int) string {
	var text strings.Builder
	for end := s.offset + int64(n); s.offset < end; {
		text.WriteRune(s.take())
	}
	return text.String()
}

func (s *scanner) restOfLine() string { return s.until(func(r rune) bool { return r == '\n' }) }

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == 0x1a }

func endsWord(r rune) bool { return isSpace(r) || strings.ContainsRune("{}()[];*$,", r) }

func (s *scanner) skipSpace() {
	for glued := !s.lineStart; ; glued = false {
		switch r := s.peek(); {
		case isSpace(r), r == ',', r == ';' && glued && s.partsMoves():
			s.take()
		case r == '%' && s.lineStart:
			s.restOfLine()
		case r == '[' && bytes.HasPrefix(s.ahead(len(diagramMark)), []byte(diagramMark)):
			s.takeBytes(len(diagramMark))
		default:
			return
		}
	}
}

func (s *scanner) next() token {
	previous := s.line
	s.skipSpace()
	t := token{line: s.line, lineStart: s.lineStart, afterBlank: s.line > previous+1}
	first := s.peek()
	if s.lineStart && !strings.ContainsRune("[{;", first) {
		if whole, ok := s.wholeLine(t); ok {
			return whole
		}
	}
	switch first {
	case endOfInput:
		t.kind = endToken
		return t
	case '[':
		return s.tag(t)
	case '{':
		return s.comment(t)
	case ';':
		t.kind, t.text = commentToken, s.restOfLine()[1:]
		return t
	case '(':
		if aside, ok := s.aside(t); ok {
			return aside
		}
		t.kind = openToken
	case ')':
		t.kind = closeToken
	case '}', ']':
		t.kind, t.fault = faultToken, StrayBracket
	case '*':
		t.kind = resultToken
	default:
		return s.word(t)
	}
	t.text = string(s.take())
	return t
}

var (
	// A value may hold quotes that nobody escaped, so it ends at a quote before "]".
	tagPair   = regexp.MustCompile(`^\[[ \t]*([\w+#=:-]+)[ \t]*["“”]((?:\\[^\r\n]|[^\r\n])*?)["“”][ \t]*\]`)
	tagStart  = regexp.MustCompile(`^\[[ \t]*([A-Za-z]\w*)`)
	unescaped = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

// lineAhead returns the start of what is left of the line, without taking it.
func (s *scanner) lineAhead() []byte {
	data := s.ahead(maxTagBytes)
	data, _, _ = bytes.Cut(data, []byte("\n"))
	data, _, _ = bytes.Cut(data, []byte("\r"))
	return data
}

func (s *scanner) tag(t token) token {
	line := s.lineAhead()
	if match := tagPair.FindSubmatch(line); match != nil {
		t.kind, t.name = tagToken, string(match[1])
		t.text = strings.TrimSpace(unescaped.Replace(toUTF8(match[2])))
		s.takeBytes(len(match[0]))
		return t
	}
	if match := tagStart.FindSubmatch(line); match != nil && s.lineStart {
		t.kind, t.name = tagToken, string(match[1])
		t.text = s.restOfLine()
		// A FEN needs no quotes to show where it ends.
		if _, err := rules.ParseFEN(t.text); err != nil || !strings.EqualFold(t.name, "FEN") {
			t.fault = BadTag
		}
		return t
	}
	t.kind, t.fault, t.text = faultToken, StrayBracket, string(s.take())
	return t
}

func toUTF8(data []byte) string {
	var text strings.Builder
	for len(data) > 0 {
		r, size := decode(data)
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}

// comment reads up to the closing brace. A comment that was left open stops at
// the next game, rather than swallow it.
func (s *scanner) comment(t token) token {
	t.text = string(s.take())
	closes := false
	text := s.until(func(r rune) bool {
		if (r == '[' || r == '1') && !closes && s.lineStart && (tagPair.Match(s.lineAhead()) || firstMove.Match(s.lineAhead())) {
			rest := s.ahead(lookAhead)
			brace := bytes.IndexAny(rest, "{}")
			closes = brace >= 0 && rest[brace] == '}'
			return !closes
		}
		return r == '}'
	})
	closed := s.peek() == '}'
	if closed {
		s.take()
	}
	// In "{a fork Kf7 2. Nxd7 {wins}" the brace closes a later comment.
	if before, _, reopened := strings.Cut(text, "{"); !closed || reopened && moveLike.MatchString(before) {
		t.kind, t.fault = faultToken, UnclosedComment
		return t
	}
	t.kind, t.text = commentToken, text
	return t
}
