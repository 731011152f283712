package importer

import (
	"io"
	"regexp"
	"strconv"
	"strings"

	"ficheall/rules"
)

var (
	// The four fields of EPD, or the six of a FEN. They are judged later.
	epdPosition = regexp.MustCompile(`^[^\s;]+(?:\s+[^\s;]+(?:\s+(?:-|[KQkq]+)(?:\s+(?:-|[a-z]\d)(?:\s+\d+(?:\s+\d+)?)?)?)?)?`)
	epdToken    = regexp.MustCompile(`["“][^"”]*["”]?|;|[^\s;]+`)
	moveNumber  = regexp.MustCompile(`^\d+\.*$`)
)

func readEPD(r io.Reader) entries { return lineEntries(newLineReader(r), epdEntry) }

// operations maps each opcode to its operands.
type operations map[string][]string

func readOperations(text string) operations {
	found, opcode := operations{}, ""
	for _, token := range epdToken.FindAllString(text, -1) {
		switch {
		case token == ";":
			opcode = ""
		// The second case mends a forgotten semicolon.
		case opcode == "", len(found[opcode]) > 0 && opcode != "id" && opcode[0] != 'c' && (token == "bm" || token == "dm" || token == "id"):
			opcode = strings.ToLower(token)
			found[opcode] = nil
		default:
			found[opcode] = append(found[opcode], strings.Trim(token, `"“”`))
		}
	}
	return found
}

func (o operations) text(opcode string) string { return strings.Join(o[opcode], " ") }

func (o operations) moves(opcode string) (moves []string) {
	for _, word := range strings.FieldsFunc(o.text(opcode), isListMark) {
		if !moveNumber.MatchString(word) {
			moves = append(moves, word)
		}
	}
	return moves
}

func epdEntry(l line) *entry {
	text := strings.TrimSpace(l.text)
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' { // as a spreadsheet saves a line
		text = strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
	}
	fen := epdPosition.FindString(text)
	if !strings.Contains(fen, "/") {
		return &entry{problem: &Problem{Code: NoPosition, Text: text}}
	}
	ops := readOperations(text[len(fen):])
	e := &entry{id: ops.text("id"), credits: []string{ops.text("id"), ops.text("c0")}}
	e.readBoard = func(e *entry) *Problem {
		if problem := e.setUp(fen); problem != nil {
			return problem
		}
		return e.readAnswers(ops)
	}
	return e
}

func (e *entry) readAnswers(ops operations) (problem *Problem) {
	best := ops.moves("bm")
	claim, claims := ops.text("dm"), len(ops["dm"]) > 0
	if len(best) == 1 && best[0][0] == '#' { // "bm #3" is how some suites give a mate
		claim, claims, best = best[0][1:], true, nil
	}
	if claims {
		var err error
		if e.claimed, err = strconv.Atoi(claim); err != nil || e.claimed < 0 {
			return &Problem{Code: BadMate, Text: claim}
		}
	}
	for _, word := range best {
		key, problem := readLine(e.position, []string{word})
		if problem != nil {
			return problem
		}
		e.keys = append(e.keys, key...)
	}
	e.solution, problem = readLine(e.position, ops.moves("pv"))
	if len(e.solution) == 0 && len(e.keys) > 0 {
		e.solution = []rules.Move{e.keys[0]}
	}
	return problem
}
