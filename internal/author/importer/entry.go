package importer

import (
	"iter"
	"slices"
	"strings"

	"ficheall/internal/textfile"
	"ficheall/puzzles"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

// entry is a row or game as the file has it, with nothing proved.
type entry struct {
	line int
	// number is N in the id NAME-N.
	number int
	// laterRows counts the lines after the first that hold its moves.
	laterRows int
	id        string // may be empty, or unfit for a pack
	themes    []puzzles.Theme
	rating    int
	// title and text are plain text in an unknown language.
	title, text string
	credits     []string

	// position and moves are as the file gives them, whichever side is to solve.
	position rules.Position
	moves    []pgn.Move
	// keys are first moves that the file calls best, and avoided those that it warns against.
	keys, avoided []rules.Move
	witnesses     []witness
	// opponentFirst means that the format begins a line with the opponent's move.
	opponentFirst bool
	// doubt is a fault in words that may not be meant as the solution.
	doubt *Problem
	drawn bool
	// claimed is the length of mate that the file's tags give, or 0.
	claimed int
	// tagged means that the file says of every mate that it is one.
	tagged bool

	// readBoard, if set, fills in the position and moves. It is put off so that a
	// row which the filter rejects costs little.
	readBoard func(*entry) *Problem
	problem   *Problem
}

// entries yields each row or game. An error is that of the input, and comes last.
type entries = iter.Seq2[*entry, error]

func (e *entry) setUp(fen string) *Problem {
	var err error
	if e.position, err = rules.ParseFEN(fen); err != nil {
		return &Problem{Code: BadPosition, Text: fen, Err: err}
	}
	return nil
}

// source joins the credits that say something, once each.
func (e *entry) source(file string) string {
	var credits []string
	for _, credit := range append(e.credits, file) {
		credit = shorten(credit, 200)
		if strings.Trim(credit, "?.-– ") != "" && !slices.Contains(credits, credit) {
			credits = append(credits, credit)
		}
	}
	return strings.Join(credits, "; ")
}

func shorten(text string, most int) string {
	text = textfile.OneLine(text)
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "..."
	}
	return text
}

// A pack's Markdown has no HTML or struck text, so < and ~ need no escape.
var markdownMarks = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "&#", `\&#`)

// asText makes Markdown that shows as the plain text given. Nothing tells what
// language that is in, so it serves for both.
func asText(plain string, most int) puzzles.Text {
	text := markdownMarks.Replace(shorten(plain, most))
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	switch rest := text[digits:]; {
	case digits == 0 && strings.IndexAny(rest, "#>+-") == 0, strings.HasPrefix(text, "~~~"),
		digits > 0 && (strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") ")):
		text = text[:digits] + `\` + rest
	}
	return puzzles.Text{GA: text, EN: text}
}
