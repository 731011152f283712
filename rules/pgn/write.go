package pgn

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"ficheall/rules"
)

const lineWidth = 79

// roster is the seven tags that every game has, with their values when unknown.
var roster = []Tag{
	{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}, {"Result", "*"},
}

var (
	tagName = regexp.MustCompile(`^[\w+#=:-]+$`)
	escaped = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	// PGN has no way to put a brace inside a comment.
	unbraced = strings.NewReplacer("{", "(", "}", ")")
)

// Write writes a game in export format, as UTF-8, and a blank line after it. It
// fills in the seven standard tags, takes the FEN tag from Start, and takes the
// result from the board after checkmate or stalemate. If a move is illegal or a
// tag's name is impossible, it writes nothing and returns an [*Error].
func Write(w io.Writer, g *Game) error {
	var out writer
	outcome := g.outcome()
	for _, tag := range exportTags(g, outcome) {
		if !tagName.MatchString(tag.Name) {
			return &Error{Code: BadTag, Text: tag.Name}
		}
		fmt.Fprintf(&out.text, "[%s \"%s\"]\n", tag.Name, escaped.Replace(oneLine(tag.Value)))
	}
	out.text.WriteByte('\n')
	if err := out.line(g.Start, g.Comment, g.Moves); err != nil {
		return err
	}
	out.word(outcome)
	_, err := io.WriteString(w, out.text.String()+"\n\n")
	return err
}

func (g *Game) outcome() string {
	positions := g.Positions()
	switch end := positions[len(positions)-1]; {
	case end.IsCheckmate() && end.Turn() == rules.Black:
		return "1-0"
	case end.IsCheckmate():
		return "0-1"
	case end.IsStalemate():
		return drawn
	}
	return cmp.Or(result(g.Tag("Result")), unfinished)
}

func exportTags(g *Game, outcome string) []Tag {
	tags := slices.Clone(roster)
	for i, tag := range tags {
		tags[i].Value = cmp.Or(g.Tag(tag.Name), tag.Value)
	}
	tags[len(tags)-1].Value = outcome
	if usual := rules.Start(); g.Start.FEN() != usual.FEN() {
		tags = append(tags, Tag{"SetUp", "1"}, Tag{"FEN", g.Start.FEN()})
	}
	written := map[string]bool{"setup": true, "fen": true}
	for _, tag := range roster {
		written[strings.ToLower(tag.Name)] = true
	}
	for _, tag := range g.Tags {
		if name := strings.ToLower(tag.Name); !written[name] {
			written[name], tags = true, append(tags, tag)
		}
	}
	return tags
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return isSpace(r) || unicode.IsControl(r) }), " ")
}

type writer struct {
	text   strings.Builder
	column int
}

func (w *writer) word(word string) {
	switch {
	case w.column == 0:
	// Other readers take a line that starts with % or [ for something else.
	case w.column+1+len(word) > lineWidth && word[0] != '%' && word[0] != '[':
		w.text.WriteByte('\n')
		w.column = 0
	default:
		w.text.WriteByte(' ')
		w.column++
	}
	w.text.WriteString(word)
	w.column += len(word)
}

// comment reports whether there was anything to write.
func (w *writer) comment(text string, clock time.Duration) bool {
	words := strings.Fields(oneLine(unbraced.Replace(text)))
	if clock > 0 {
		seconds := strconv.FormatFloat((clock % time.Minute).Truncate(time.Millisecond).Seconds(), 'f', -1, 64)
		if clock%time.Minute < 10*time.Second {
			seconds = "0" + seconds
		}
		words = slices.Insert(words, 0, fmt.Sprintf("[%%clk %d:%02d:%s]", clock/time.Hour, clock%time.Hour/time.Minute, seconds))
	}
	if len(words) == 0 {
		return false
	}
	words[0] = "{" + words[0]
	words[len(words)-1] += "}"
	for _, word := range words {
		w.word(word)
	}
	return true
}

func (w *writer) line(start rules.Position, comment string, moves []Move) error {
	w.comment(comment, 0)
	board, needsNumber := rules.NewGame(start), true
	for i := range moves {
		m, before := &moves[i], board.Position()
		if !play(board, m.Move) {
			return &Error{Code: BadMove, Text: m.Move.String(), Position: before, Verdict: board.Explain(m.Move)}
		}
		w.word(moveText(before, m.Move, needsNumber))
		for _, nag := range m.NAGs {
			w.word("$" + strconv.Itoa(int(nag)))
		}
		needsNumber = w.comment(m.Comment, m.Clock)
		for _, variation := range m.Variations {
			if len(variation.Moves) == 0 {
				continue
			}
			w.word("(")
			if err := w.line(*before, variation.Comment, variation.Moves); err != nil {
				return err
			}
			w.word(")")
			w.comment(variation.After, 0)
			needsNumber = true
		}
	}
	return nil
}

func moveText(before *rules.Position, m rules.Move, needsNumber bool) string {
	text := nullMove
	if m != rules.NoMove {
		// Explain turns the king's move onto its rook into the usual form of castling.
		text = before.SAN(rules.NewGame(*before).Explain(m).Move, rules.EnglishLetters)
	}
	number := strconv.Itoa(before.MoveNumber())
	switch {
	case before.Turn() == rules.White:
		return number + ". " + text
	case needsNumber:
		return number + "... " + text
	}
	return text
}
