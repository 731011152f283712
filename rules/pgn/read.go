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
	games   splitter
	speller speller
}

// NewReader returns a reader of r.
func NewReader(r io.Reader) *Reader { return &Reader{games: splitter{scanner: newScanner(r)}} }

// Prefer says which piece letters to take where a file's own do not tell, as when
// its only ones are R and B. Without it they are English.
func (r *Reader) Prefer(letters rules.Letters) { r.speller.asked = &letters }

// Read returns the next game, or [io.EOF] after the last. Text between games is
// passed over.
//
// A faulty game comes with an [*Error] and holds what was read before the fault;
// reading can go on. A game is faulty if it is over 1 MB or nests variations
// over 100 deep. Any other error is that of the input, and is final.
func (r *Reader) Read() (*Game, error) {
	text, input := r.games.next(), r.games.scanner
	if text == nil || r.games.token.kind == endToken && !errors.Is(input.err, io.EOF) {
		return nil, input.err
	}
	g := gameReader{game: &Game{Start: rules.Start(), Line: text.line}, rest: text.body}
	for _, tag := range text.tags {
		g.readTag(tag)
	}
	if text.tooBig {
		g.fail(&Error{Line: text.line, Code: TooBig})
	}
	if g.fault == nil {
		g.readMoves(r.speller.choose(text, &r.games))
	}
	g.game.takeOutcome(text.outcome)
	if g.fault != nil {
		return g.game, g.fault
	}
	return g.game, nil
}

// gameReader makes a game of its text.
type gameReader struct {
	game  *Game
	fault *Error
	rest  []token
}

func (g *gameReader) fail(fault *Error) {
	if g.fault == nil {
		g.fault = fault
	}
}

var standardChess = []string{"", "?", "standard", "chess", "normal", "from position", "fromposition"}

func (g *gameReader) readTag(t token) {
	if t.fault != "" {
		g.fail(t.error(t.fault))
		return
	}
	switch name := strings.ToLower(t.name); {
	case name == "variant" && !slices.Contains(standardChess, strings.ToLower(t.text)):
		g.fail(t.error(OtherVariant))
	case name == "fen" && t.text != "":
		g.setUp(t)
	case name == "result" && result(t.text) != "":
		t.text = result(t.text)
	}
	g.game.Tags = append(g.game.Tags, Tag{t.name, t.text})
}

func (g *gameReader) setUp(fen token) {
	start, err := rules.ParseFEN(fen.text)
	if err != nil {
		g.fail(&Error{Line: fen.line, Code: BadPosition, Text: fen.text, Err: err})
		return
	}
	g.game.Start = start
}

func (g *gameReader) readMoves(letters spelling) {
	l := newLineReader(g.game.Start, letters)
	l.offsetKnown = g.game.Tag("FEN") == ""
	for len(g.rest) > 0 && g.fault == nil && l.Err == nil {
		g.step(l)
	}
	main := l.finish()
	g.fail(main.Err)
	g.game.Comment, g.game.Drawing, g.game.Moves = main.Comment, main.Drawing, main.Moves
}

// step gives a line its next token, or its next variation.
func (g *gameReader) step(l *lineReader) {
	t := g.rest[0]
	g.rest = g.rest[1:]
	switch t.kind {
	case faultToken:
		g.fail(t.error(t.fault))
	case closeToken:
		g.fail(t.error(StrayBracket))
	case openToken:
		g.readVariation(l, t)
	default:
		l.take(t)
	}
}

func (g *gameReader) readVariation(l *lineReader, open token) {
	side := l.branch()
	for len(g.rest) > 0 && g.fault == nil && g.rest[0].kind != closeToken {
		g.step(side)
	}
	if g.fault != nil || len(g.rest) == 0 {
		g.fail(open.error(UnclosedVariation))
		return
	}
	g.rest = g.rest[1:]
	l.add(side.finish())
}

// takeOutcome puts the result that follows the moves among the tags.
func (g *Game) takeOutcome(outcome string) {
	i := slices.IndexFunc(g.Tags, func(t Tag) bool { return strings.EqualFold(t.Name, "Result") })
	switch {
	case outcome == "":
	case i < 0:
		g.Tags = append(g.Tags, Tag{"Result", outcome})
	case outcome == unfinished && g.Tags[i].Value != "", outcome == g.Tags[i].Value:
	case result(g.Tags[i].Value) == "" || g.Tags[i].Value == unfinished:
		g.Tags[i].Value = outcome
	default:
		g.Tags = append(g.Tags, Tag{"Result", outcome})
	}
}
