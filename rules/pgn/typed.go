package pgn

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"ficheall/rules"
)

// This file scans what people type and the standard does not allow.

const (
	// longestWord is more than any move, number or result takes, with its spaces.
	longestWord = 32

	score        = `(?:1/2|½|0?[.,]5|[01O=])`
	anyResult    = score + ` ?[-:–—−‑] ?` + score
	anyMove      = `(?:[A-Z♔-♟]? ?[a-h]?[1-8]?[x×:-]?[a-h][1-8]|[O0]-[O0])`
	numberedMove = `\d+ ?[.)…][ .…]*` + anyMove
)

var (
	spacedWord  = regexp.MustCompile(`^(?:[O0] ?[-–] ?[O0](?: ?[-–] ?[O0])?|` + anyResult + `)`)
	number      = regexp.MustCompile(`^(\d{0,9})((?: ?(?:\.|…))+|\)|:|)`)
	lonePiece   = regexp.MustCompile(`^[KQRBNCDE♔-♟]$`)
	afterPiece  = regexp.MustCompile(`^ (?:x ?)?[a-h][1-8]`)
	promotes    = regexp.MustCompile(`^[a-h]?\d?[x×:-]?[a-h][18][=/]?$`)
	promotion   = regexp.MustCompile(`^( ?=? ?(?:\([A-Za-z♔-♟]\)|[A-Z♔-♟]))(?:[^\w-]|$)`)
	moveFollows = regexp.MustCompile(`^\s*` + anyMove)
	onlyMoves   = regexp.MustCompile(`^[ ;]*` + numberedMove + `(?:[ ;,.+#!?*=QRBN]|\d+ ?\.|` + anyMove + `|` + anyResult + `)*$`)
	firstMove   = regexp.MustCompile(`^1 ?[.)] *` + anyMove)
	bracketed   = regexp.MustCompile(`^\([^(){}\[\]]*\)`)
	moveLike    = regexp.MustCompile(`[a-hA-H][1-8]|\b[O0o]-?[O0o]\b|\b[a-hKQRBNP]x[a-hKQRBNP]\b|\d\. *\S|--|Z0`)
	ruledLine   = regexp.MustCompile("^(?:[-=_~#*]{4,}|---|===|```\\w*)\\s*$")
	proseStart  = regexp.MustCompile(`^(?:#+ *\pL|(?:\pL{3,}|\p{Lu}\p{Ll}|\p{Lu}['’]\pL+)(?:[ \t:,.!'’]|$))`)
	// Other words after a move may be a move in words, so they are not passed over.
	closingWords = regexp.MustCompile(`^(?i:and|agus|wins|winning|with|etc|(?:white|black) (?:wins|resigns|is))\b`)
	proseEnd     = regexp.MustCompile(`\{|: *` + numberedMove + `|\b(?:1 ?[-:–] ?0|0 ?[-:–] ?1|1/2|0[.,]5)\b|½|\*`)
	headsAGame   = regexp.MustCompile(`^[^\r\n{}]*[\r\n]\s*1 ?[.)…]`)
	boardOfFEN   = regexp.MustCompile(`(?:[1-8pnbrqkPNBRQK]+(?:/|%2[fF])){7}`)
	afterFEN     = regexp.MustCompile(`\{| ` + numberedMove)
	numberInList = regexp.MustCompile(`^\d+[.)] +`)
)

// wholeLine takes a line that is not moves: a FEN with no tag round it, a rule
// between games, or words with no braces round them.
func (s *scanner) wholeLine(t token) (token, bool) {
	line := s.lineAhead()
	t.bare = true
	if fen := bareFEN(line); fen != nil {
		t.kind, t.name, t.text = tagToken, "FEN", numberInList.ReplaceAllString(strings.TrimSpace(s.takeBytes(len(fen))), "")
		return t, true
	}
	if ruledLine.Match(line) {
		s.restOfLine()
		t.kind = commentToken
		return t, true
	}
	if words := s.bareProse(line); words != nil {
		t.kind, t.text = commentToken, s.takeBytes(len(words))
		return t, true
	}
	return t, false
}

func bareFEN(line []byte) []byte {
	if !bytes.ContainsAny(line, "/%") {
		return nil
	}
	board, end := boardOfFEN.FindIndex(line), afterFEN.FindIndex(line)
	switch {
	case board == nil, end != nil && end[0] < board[0], bytes.ContainsAny(line[:board[0]], ";["):
		return nil
	case end != nil:
		return line[:end[0]]
	}
	return line
}

// bareProse returns the start of a line as far as it can hold no move.
func (s *scanner) bareProse(line []byte) []byte {
	if !proseStart.Match(line) || isNullMove(strings.Trim(string(bytes.Fields(line)[0]), ".,")) {
		return nil
	}
	end := proseEnd.FindIndex(line)
	switch {
	case end != nil && line[end[0]] == ':': // a label, such as "Solution:"
		line = line[:end[0]+1]
	case headsAGame.Match(s.ahead(maxTagBytes)):
		return line
	case end != nil:
		line = line[:end[0]]
	}
	if moveLike.Match(line) || bytes.ContainsAny(line, "[]}") || bytes.Count(line, []byte("(")) != bytes.Count(line, []byte(")")) {
		return nil
	}
	return line
}

// aside takes brackets that hold a remark or a result, and so are no variation.
func (s *scanner) aside(t token) (token, bool) {
	found := bracketed.Find(s.lineAhead())
	if found == nil {
		return t, false
	}
	if outcome := result(string(found[1 : len(found)-1])); outcome != "" {
		s.takeBytes(len(found))
		t.kind, t.text = resultToken, outcome
		return t, true
	}
	if moveLike.Match(found) {
		return t, false
	}
	t.kind, t.text = commentToken, strings.TrimPrefix(s.takeBytes(len(found)), "()")
	return t, true
}

// partsMoves reports whether a semicolon is punctuation, as in "1. e4 e5; 2. Nf3",
// and not the start of a comment.
func (s *scanner) partsMoves() bool { return onlyMoves.Match(s.lineAhead()) }

// word takes a move number, a result, a move with its marks, or the words that close a line.
func (s *scanner) word(t token) token {
	first := s.peek()
	if strings.ContainsRune("aewWbB", first) && closingWords.Match(s.ahead(longestWord)) {
		if words := s.bareProse(s.lineAhead()); words != nil {
			t.kind, t.bare, t.text = commentToken, true, s.takeBytes(len(words))
			return t
		}
	}
	if strings.ContainsRune("01O½.=", first) {
		t.text = s.takeBytes(s.spacedLength())
	}
	if t.text == "" && strings.ContainsRune("0123456789.…", first) {
		if numbered, ok := s.number(t); ok {
			return numbered
		}
	}
	if t.text == "" {
		t.text = string(s.take())
	}
	t.text += s.restOfWord()
	if outcome := result(t.text); outcome != "" {
		t.kind, t.text = resultToken, outcome
		return t
	}
	t.kind, t.text = wordToken, t.text+s.restOfMove(t.text)
	return t
}

// spacedLength measures "O - O" or "1 : 0".
func (s *scanner) spacedLength() int {
	ahead := s.ahead(longestWord)
	length := len(spacedWord.Find(ahead))
	if length > 0 && length < len(ahead) && unicode.IsDigit(rune(ahead[length])) {
		return 0
	}
	return length
}

// restOfWord stops where something is glued on after a sign, as in "Ra8#1-0".
func (s *scanner) restOfWord() string {
	afterSign := false
	return s.until(func(r rune) bool {
		ends := endsWord(r) || afterSign && (unicode.IsDigit(r) || r == '½')
		afterSign = strings.ContainsRune("+#!?", r)
		return ends
	})
}

// restOfMove takes what a space or a bracket has parted from a move, as in "N f3" and "a8(Q)".
func (s *scanner) restOfMove(move string) string {
	length := 0
	switch {
	case len(move) <= len("♘") && lonePiece.MatchString(move):
		length = len(afterPiece.Find(s.ahead(longestWord)))
	case strings.ContainsAny(move, "18") && promotes.MatchString(move):
		if found := promotion.FindSubmatch(s.lineAhead()); found != nil {
			length = len(found[1])
		}
	}
	if length == 0 {
		return ""
	}
	return s.takeBytes(length) + s.restOfWord()
}

// number takes "12", "12.", "12)", "12...", "12. ..." or "...".
func (s *scanner) number(t token) (token, bool) {
	ahead := s.ahead(longestWord)
	found := number.FindSubmatch(ahead)
	digits, stops := string(found[1]), string(found[2])
	next, _ := decode(ahead[len(found[0]):])
	if len(found[0]) == 0 || digits == nullInUCI || stops == "" && next != endOfInput && !endsWord(next) {
		return t, false
	}
	t.kind, t.number, t.text = numberToken, noNumber, s.takeBytes(len(found[0]))
	if digits != "" {
		t.number, _ = strconv.Atoi(digits) // nine digits at most
	}
	t.bare = !strings.ContainsAny(stops, ".…")
	if strings.Count(stops, ".") > 1 || strings.Contains(stops, "…") {
		t.side = rules.Black
	} else if digits == "" {
		t.kind = wordToken // a full stop
	}
	return t, true
}
