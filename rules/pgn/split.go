package pgn

import (
	"slices"
	"strings"

	"ficheall/rules"
)

// gameText is one game as the file has it, before any move is read.
type gameText struct {
	line int
	tags []token
	body []token
	// outcome is the result written after the moves, or "".
	outcome string
	// tooBig means that tags or body stop short.
	tooBig bool
}

// splitter cuts a file into games. It needs no board, so a bad move cannot hide
// where the next game begins.
type splitter struct {
	scanner *scanner
	token   token // the next one to deal with
	started bool
	// lead is the comments that stand before a game with no tags.
	lead  []token
	begun int64 // the offset at which the game began
}

func (s *splitter) advance() { s.token = s.scanner.next() }

// next returns nil after the last game.
func (s *splitter) next() *gameText {
	if !s.started {
		s.started = true
		s.advance()
	}
	s.seekGame()
	if s.token.kind == endToken {
		return nil
	}
	text := &gameText{line: s.token.line}
	if s.token.kind != tagToken {
		text.body = s.lead
	}
	s.lead, s.begun = nil, s.scanner.offset
	s.takeTags(text)
	s.takeBody(text)
	return text
}

// seekGame moves to a tag, or to the first move of a game that has no tags.
func (s *splitter) seekGame() {
	for ; s.token.kind != endToken && s.token.kind != tagToken; s.advance() {
		switch t := s.token; {
		case t.kind == commentToken && !t.bare:
			s.lead = []token{t}
		case t.kind != wordToken && t.kind != numberToken:
		case s.opensGame(t):
			return
		default:
			s.scanner.restOfLine()
		}
	}
}

func (s *splitter) opensGame(t token) bool {
	if t.kind == numberToken {
		return !t.bare && t.number != noNumber || t.number == 1 && moveFollows.Match(s.scanner.ahead(longestWord))
	}
	if isNullMove(t.text) {
		return false
	}
	return rules.NewGame(rules.Start()).Read(t.text, rules.Notation{}).Reason != rules.Unreadable
}

// keep adds the token in hand to a list, if the game has room for it.
func (s *splitter) keep(text *gameText, list *[]token) {
	text.tooBig = text.tooBig || s.scanner.offset-s.begun > maxGameBytes
	if !text.tooBig {
		*list = append(*list, s.token)
	}
}

func (s *splitter) takeTags(text *gameText) {
	seen := map[string]bool{}
	for ; s.token.kind == tagToken || s.commentAmongTags(); s.advance() {
		t, name := s.token, strings.ToLower(s.token.name)
		if t.kind == commentToken {
			continue
		}
		// The game before this tag had nothing but tags.
		if seen[name] && (t.afterBlank || name == "event" || name == "fen") || len(text.tags) == 1 && text.tags[0].bare {
			return
		}
		s.keep(text, &text.tags)
		if !text.tooBig {
			seen[name] = true
		}
	}
}

// commentAmongTags reports whether a comment has a tag straight after it.
func (s *splitter) commentAmongTags() bool {
	if s.token.kind != commentToken || s.token.afterBlank {
		return false
	}
	ahead := strings.TrimLeft(string(s.scanner.ahead(16)), " \t")
	return strings.HasPrefix(strings.TrimPrefix(strings.TrimPrefix(ahead, "\r"), "\n"), "[")
}

// takeBody stops after the result, or else before the next game's tags or first move.
func (s *splitter) takeBody(text *gameText) {
	var so progress
	for ; s.token.kind != endToken && s.token.kind != tagToken; s.advance() {
		switch t := s.token; {
		case t.kind == resultToken && so.depth == 0:
			text.outcome = t.text
			for s.advance(); s.token.kind == commentToken && s.token.line == t.line; s.advance() {
				s.keep(text, &text.body)
			}
			return
		case so.isOverAt(t):
			s.lead = slices.DeleteFunc(text.cutHeading(), func(t token) bool { return t.bare })
			return
		}
		so.pass(s.token)
		text.tooBig = text.tooBig || so.depth > maxDepth
		s.keep(text, &text.body)
	}
	if last := len(text.body) - 1; so.moves > 0 && last >= 0 && text.body[last].bare {
		text.cutHeading()
	}
}

// cutHeading takes off the comments that a blank line parts from the last move.
func (g *gameText) cutHeading() []token {
	start := len(g.body)
	for i := start - 1; i >= 0 && g.body[i].kind == commentToken; i-- {
		if g.body[i].afterBlank {
			start = i
		}
	}
	heading := slices.Clone(g.body[start:])
	g.body = g.body[:start]
	return heading
}

// progress is how far the text of a game has got.
type progress struct {
	depth int // of open variations
	// moves and number are those of the main line.
	moves    int
	number   token
	previous token
}

func (p *progress) pass(t token) {
	switch {
	case t.kind == openToken:
		p.depth++
	case t.kind == closeToken:
		p.depth = max(p.depth-1, 0)
	case p.depth > 0:
	case t.kind == numberToken:
		p.number = t
	case t.kind == wordToken && (p.previous.kind == numberToken || p.moves < 2 && moveLike.MatchString(t.text)):
		p.moves++
	}
	p.previous = t
}

// isOverAt reports whether a token is move 1 of another game.
func (p *progress) isOverAt(t token) bool {
	if t.kind != numberToken || t.number != 1 || t.side == rules.Black || t.bare && !t.lineStart {
		return false
	}
	switch {
	case p.previous.fault == UnclosedComment:
		return true
	case p.depth > 0:
		return t.lineStart && p.previous.kind != openToken && p.previous.kind != commentToken
	case p.number.kind == numberToken && p.number.number == 0:
		return false
	case p.moves == 1:
		// "1. e4 1. e5" and "1... Kg8 1. Ra8#" are each one game.
		return t.afterBlank || t.lineStart && p.number.side == rules.White
	}
	return p.moves > 1
}
