package importer

import (
	"iter"
	"slices"
	"strings"

	"ficheall/internal/textfile"
	"ficheall/puzzles"
	"ficheall/rules"
)

// entry is a row or game as the file has it, with nothing proved.
type entry struct {
	line   int
	id     string // may be empty, or unfit for a pack
	themes []puzzles.Theme
	rating int
	// title and text are plain text in an unknown language.
	title, text string
	credits     []string

	position rules.Position
	solution []rules.Move
	// keys are first moves that the file calls best.
	keys []rules.Move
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

// readLine reads moves played one after another, in UCI or SAN.
func readLine(start rules.Position, words []string) ([]rules.Move, *Problem) {
	game := rules.NewGame(start)
	for _, word := range words {
		var verdict rules.Verdict
		if m, ok := rules.ParseUCI(word); ok {
			verdict = game.Explain(m)
		} else {
			verdict = game.Read(word, rules.Notation{})
		}
		if !verdict.Legal() || game.Play(verdict.Move) != nil {
			return nil, &Problem{Code: BadMove, Text: word, Position: game.Position(), Verdict: verdict}
		}
	}
	return game.Moves(), nil
}

// skipFirstMove starts the puzzle after the opponent's move.
func (e *entry) skipFirstMove() {
	game := rules.NewGame(e.position)
	_ = game.Play(e.solution[0]) // read as legal
	e.position, e.solution = *game.Position(), e.solution[1:]
}

// solverLine is the solution as far as the solver's last move, with the number
// of the solver's moves if it ends in mate.
func (e *entry) solverLine() (line []rules.Move, mate int) {
	game, moves := rules.NewGame(e.position), 0
	for i, m := range e.solution {
		bySolver := game.Position().At(m.From()).Color() == e.position.Turn()
		if game.Play(m) != nil {
			break
		}
		if bySolver {
			line, moves = e.solution[:i+1], moves+1
		}
		if bySolver && game.Position().IsCheckmate() {
			return line, moves
		}
	}
	return line, 0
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

var markdownMarks = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "<", `\<`, "~", `\~`, "&#", `\&#`)

// asText makes Markdown that shows as the plain text given. Nothing tells what
// language that is in, so it serves for both.
func asText(plain string, most int) puzzles.Text {
	text := markdownMarks.Replace(shorten(plain, most))
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	switch rest := text[digits:]; {
	case digits == 0 && strings.IndexAny(rest, "#>+-") == 0,
		digits > 0 && (strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") ")):
		text = text[:digits] + `\` + rest
	}
	return puzzles.Text{GA: text, EN: text}
}
