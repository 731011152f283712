package pgn

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

const (
	unfinished = "*"
	drawn      = "1/2-1/2"
	nullMove   = "--"
	nullInUCI  = "0000"
)

var (
	// A command's quoted text may hold brackets, as ChessBase's training questions do.
	command = regexp.MustCompile(`\[%(?:"[^"]*"|[^\]])*\]`)
	diagram = regexp.MustCompile(`(?i)(?:\bdiagram\s*)?\[#\]|\bdiagram #|^\s*(?:#|diagram|\(D\))\s*$`)
	clock   = regexp.MustCompile(`\[%clk\s+(\d{1,4}):(\d\d?):(\d\d?(?:\.\d{1,3})?)\s*\]`)

	plainSigns  = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‑", "-", "‼", "!!", "⁇", "??", "⁉", "!?", "⁈", "?!")
	plainScores = strings.NewReplacer(
		" ", "", ":", "-", "O", "0", "½", "1/2", "0.5", "1/2", "0,5", "1/2", ".5", "1/2", ",5", "1/2", "=-=", drawn, "=:=", drawn,
	)
	nullMoves = []string{nullMove, "z0", nullInUCI, "@@@@", "<>", "null", "pass", "any", "~"}
	// glosses say what the board shows anyway. N marks a novelty.
	glosses = []string{
		"e.p", "ep", "n", "ch", "check", "mate", "checkmate", "stalemate", "resigns", "draw",
		"sáinn", "marbhsháinn", "leamhsháinn",
	}
	// marks are in the order of their NAGs, from 1.
	marks       = []string{"!", "?", "!!", "??", "!?", "?!"}
	evaluations = []struct {
		sign string
		nag  uint8
	}{ // A sign comes before any that it ends with.
		{"+--", 20}, {"--+", 21}, {"+/-", 16}, {"-/+", 17}, {"+/=", 14}, {"=/+", 15}, {"+-", 18}, {"-+", 19}, {"+=", 14}, {"=+", 15},
		{"±", 16}, {"∓", 17}, {"⩲", 14}, {"⩱", 15}, {"∞", 13}, {"=", 10},
	}
)

// result returns the standard form of a word that ends a game, or "".
func result(word string) string {
	if strings.ContainsFunc(word, unicode.IsLower) {
		return ""
	}
	word = strings.TrimRight(plainScores.Replace(plainSigns.Replace(word)), ".!")
	switch word {
	case "1/2":
		return drawn
	case "1-0", "0-1", drawn, unfinished:
		return word
	}
	return ""
}

func isNullMove(text string) bool { return isAmong(nullMoves, text) }

func isAmong(words []string, text string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return len(word) == len(text) && strings.EqualFold(word, text) })
}

// splitWord takes the marks and the evaluation off a word, as NAGs. The move is
// empty if the word holds none, as in "$4" or "+-".
func splitWord(word string) (move string, nags []uint8) {
	if digits, isNAG := strings.CutPrefix(word, "$"); isNAG {
		if n, err := strconv.ParseUint(strings.TrimRight(digits, "."), 10, 8); err == nil && n > 0 {
			return "", []uint8{uint8(n)}
		}
		return "", nil
	}
	move = strings.TrimRight(plainSigns.Replace(word), ".")
	if at := strings.IndexAny(move, "!?"); at >= 0 {
		rest := strings.TrimLeft(move[at:], "!?")
		mark := move[at:min(at+2, len(move)-len(rest))]
		move, nags = move[:at]+rest, append(nags, uint8(slices.Index(marks, mark)+1))
	}
	for _, evaluation := range evaluations {
		if rest, found := strings.CutSuffix(move, evaluation.sign); found {
			move, nags = rest, append(nags, evaluation.nag)
			break
		}
	}
	if isNullMove(move) || strings.Trim(move, "-") == "" {
		return move, nags
	}
	if isAmong(glosses, move) || !strings.ContainsFunc(move, isAlphanumeric) {
		return "", nags
	}
	return strings.TrimRight(move, "-/="), nags
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// prose is a comment on one line, without its commands and its marks for a diagram.
func prose(comment string) string {
	if strings.Contains(comment, "[%") {
		comment = command.ReplaceAllString(comment, " ")
	}
	return strings.Join(strings.FieldsFunc(diagram.ReplaceAllString(comment, " "), isSpace), " ")
}

func readClock(comment string) (time.Duration, bool) {
	parts := clock.FindStringSubmatch(comment)
	if parts == nil {
		return 0, false
	}
	left, err := time.ParseDuration(parts[1] + "h" + parts[2] + "m" + parts[3] + "s")
	return left, err == nil
}

// Chess.com may mark a mistake only with a command that draws a sign on the board.
var (
	effect     = regexp.MustCompile(`\[%c_effect[^\]]*;type;(\w+)`)
	effectNAGs = map[string]uint8{"Mistake": 2, "Blunder": 4, "Inaccuracy": 6, "Miss": 9, "MissedWin": 9}
)

func readEffect(comment string) (nag uint8, ok bool) {
	if parts := effect.FindStringSubmatch(comment); parts != nil {
		nag, ok = effectNAGs[parts[1]]
	}
	return nag, ok
}
