package importer

import (
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ficheall/rules"
	"ficheall/rules/pgn"
)

var (
	epdToken = regexp.MustCompile(`["“][^"”]*["”]?|;|[^\s;]+`)
	epdWord  = regexp.MustCompile(`[^\s;]+|;`)
	listMark = regexp.MustCompile(`^(?:(?:\pL+ )?\d+[.):]|[-*•])\s+`)
	// These are loose, so that a damaged field is taken and its fault can be named.
	// Each may carry the quotes that close a FEN.
	fenFields = []*regexp.Regexp{
		regexp.MustCompile(`^\S+$`),
		regexp.MustCompile(`^(?:[\p{Pd}−KQkqA-Ha-h]+|[KQkq]\w{0,3})\W*$`),
		regexp.MustCompile(`^(?:[\p{Pd}−]+|[a-hA-H][1-9])\W*$`),
		regexp.MustCompile(`^(?:\d+|[\p{Pd}−])[^\w.…]*$`),
		regexp.MustCompile(`^\d+[^\w.…]*$`),
	}
	// A link has no spaces between its fields.
	joinedFields = regexp.MustCompile(`(?:_|\+|%20)[wb]`)
	// Moves may follow a FEN with no opcode before them. The opcodes c0 to c9 are not pawn moves.
	startsWithMove = regexp.MustCompile(`^(?:\d+ ?[.)…](?:\D|$)|\.\.|…|[A-Z♔-♟][a-h]?[1-8]?x?[a-h][1-8]|[a-h](?:[1-8]-?|x)[a-h][1-8]|[abd-h][1-8]\b|O-O)`)
	moveLabel      = regexp.MustCompile(`^\pL+: *`)
	moveOpcodes    = []string{"am", "bm", "pv"}
	lineOpcodes    = []string{"am", "bm", "dm", "id", "pv"}
)

// bareMoves stands for the opcode of moves that have none.
const bareMoves = " "

// lostBy is the evaluation, in centipawns, at which a best move is only the best defence.
const lostBy = -300

type epdReader struct {
	lines *lineReader
	moves moveReader
}

func readEPD(r io.Reader, moves moveReader) entries {
	reader := &epdReader{newLineReader(r), moves}
	return lineEntries(reader.lines, reader.read)
}

// operations maps each opcode to its operands.
type operations map[string][]string

func readOperations(text string) operations {
	found, opcode := operations{}, ""
	for _, token := range epdToken.FindAllString(text, -1) {
		switch {
		case token == ";":
			opcode = ""
		case opcode == "" && moveLabel.FindString(token) == token:
		case opcode == "" && startsWithMove.MatchString(token):
			opcode, found[bareMoves] = bareMoves, append(found[bareMoves], token)
		// The second case mends a forgotten semicolon.
		case opcode == "", len(found[opcode]) > 0 && opcode != "id" && opcode[0] != 'c' && slices.Contains(lineOpcodes, token):
			opcode = strings.ToLower(token)
			if !slices.Contains(moveOpcodes, opcode) {
				found[opcode] = nil
			}
		default:
			found[opcode] = append(found[opcode], strings.Trim(token, `"“”`))
		}
	}
	return found
}

func (o operations) text(opcode string) string { return strings.Join(o[opcode], " ") }

func (o operations) words(opcode string) []string {
	return strings.FieldsFunc(o.text(opcode), isListMark)
}

// splitPosition parts a FEN, as it was pasted, from what follows it.
func splitPosition(text string) (fen, rest string) {
	words := epdWord.FindAllStringIndex(text, -1)
	word := func(i int) string { return text[words[i][0]:words[i][1]] }
	last := slices.IndexFunc(words, func(at []int) bool {
		return strings.Contains(text[at[0]:at[1]], "/") || boardAnywhere.MatchString(text[at[0]:at[1]])
	})
	if last < 0 {
		return "", text
	}
	fields := fenFields
	if joinedFields.MatchString(word(last)) {
		fields = nil
	}
	for _, field := range fields {
		next := last + 1
		if next == len(words) || word(next) == ";" || slices.Contains(lineOpcodes, word(next)) {
			break
		}
		if field.MatchString(word(next)) {
			last = next
		}
	}
	return text[:words[last][1]], text[words[last][1]:]
}

func (r *epdReader) read(l line) *entry {
	text := strings.TrimSuffix(strings.TrimSpace(l.text), ".")
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' { // as a spreadsheet saves a line
		text = strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
	}
	fen, rest := splitPosition(listMark.ReplaceAllString(text, ""))
	if first, _, _ := strings.Cut(fen, " "); !strings.Contains(first, "/") && !boardAnywhere.MatchString(fen) {
		return &entry{problem: &Problem{Code: NoPosition, Text: text}}
	}
	ops := readOperations(rest)
	e := &entry{id: ops.text("id"), credits: []string{ops.text("id"), ops.text("c0")}}
	under := r.movesUnder()
	ops[bareMoves], e.laterRows = append(ops[bareMoves], under...), len(under)
	e.readBoard = func(e *entry) *Problem {
		if problem := e.setUp(fen); problem != nil {
			return problem
		}
		return r.readAnswers(e, ops)
	}
	return e
}

// movesUnder takes the lines of moves that come next, with at most one blank line before each.
func (r *epdReader) movesUnder() (lines []string) {
	for len(lines) < maxLineMoves {
		blanks := 0
		if next, _ := r.lines.peek(0); next.text == "" {
			blanks = 1
		}
		next, _ := r.lines.peek(blanks)
		moves := moveLabel.ReplaceAllString(next.text, "")
		if next.cut || !startsWithMove.MatchString(moves) || mayHoldFEN(moves) {
			break
		}
		lines = append(lines, moves)
		r.lines.skip(blanks + 1)
	}
	return lines
}

func mayHoldFEN(text string) bool {
	return strings.Contains(strings.ReplaceAll(text, "1/2", ""), "/") || boardAnywhere.MatchString(text)
}

func (r *epdReader) readAnswers(e *entry, ops operations) (problem *Problem) {
	best := ops.words("bm")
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
	keys, problem := r.moves.choices(&e.position, best)
	if problem != nil {
		return problem
	}
	avoided, problem := r.moves.choices(&e.position, ops.words("am"))
	if problem != nil {
		return problem
	}
	e.takeChoices(keys, avoided)
	e.moves, problem = r.moves.line(&e.position, ops.words("pv"))
	if problem != nil {
		return problem
	}
	if bare := ops.words(bareMoves); len(bare) > 0 {
		e.moves, e.doubt = r.moves.line(&e.position, append(ops.words("pv"), bare...))
	}
	if len(e.moves) == 0 && len(keys) > 0 {
		e.moves = keys[:1]
		if len(e.keys) > 0 {
			e.moves = []pgn.Move{{Move: e.keys[0]}}
		}
	}
	e.witnesses = ops.witnesses(e.position.Turn())
	return nil
}

func (o operations) witnesses(toMove rules.Color) (found []witness) {
	if best := o.text("bm"); best != "" {
		found = append(found, witness{side: toMove, text: "bm " + best, namesWinner: true})
	}
	if score, err := strconv.Atoi(o.text("ce")); err == nil && score <= lostBy {
		found = append(found, witness{side: toMove.Other(), text: "ce " + o.text("ce"), namesWinner: true})
	}
	return found
}

// takeChoices counts a best move that is marked "?" as one to avoid.
func (e *entry) takeChoices(best, avoided []pgn.Move) {
	for _, m := range avoided {
		e.avoided = append(e.avoided, m.Move)
	}
	for _, m := range best {
		if (&ply{Move: m}).isMistake() {
			e.avoided = append(e.avoided, m.Move)
		} else {
			e.keys = append(e.keys, m.Move)
		}
	}
}
