package pgn

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"ficheall/rules"
)

var (
	moveNumber = regexp.MustCompile(`^(?:\d*[.…]+|\d+$)`)
	// In other languages C, D and E are other pieces than they are in Irish.
	foreignLetter = regexp.MustCompile(`^[CDE](?:[a-h]|[a-h1-8]?x[a-h]|[a-h1-8][a-h])[1-8]|[18]=?[CDEcde][+#!?]*$`)
	command       = regexp.MustCompile(`\[%[^\]]*\]`)
	clock         = regexp.MustCompile(`\[%clk\s+(\d{1,4}):(\d\d?):(\d\d?(?:\.\d{1,3})?)\s*\]`)

	plainDashes = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‑", "-", "½", "1/2")
	results     = []string{"1-0", "0-1", "1/2-1/2", "*"}
	nullMoves   = []string{"--", "Z0", "0000"}
	// marks are in the order of their NAGs, from 1.
	marks = []string{"!", "?", "!!", "??", "!?", "?!"}
)

// result returns the standard form of a word that ends a game, or "".
func result(word string) string {
	word = plainDashes.Replace(word)
	switch {
	case word == "1/2":
		return "1/2-1/2"
	case slices.Contains(results, word):
		return word
	}
	return ""
}

// splitWord takes the number from the front of a word and the NAG from its end.
// The move is empty if the word holds none, as in "12...", "$4" or "+-".
func splitWord(word string) (move string, nag uint8) {
	if n, err := strconv.ParseUint(strings.TrimPrefix(word, "$"), 10, 8); err == nil && word[0] == '$' {
		return "", uint8(n)
	}
	if word != "0000" {
		word = moveNumber.ReplaceAllString(word, "")
	}
	move = strings.TrimRight(word, "!?")
	nag = uint8(slices.Index(marks, word[len(move):]) + 1)
	if slices.Contains(nullMoves, move) {
		return move, nag
	}
	if move == "e.p." || move == "ep" || move == "N" || !strings.ContainsFunc(move, isAlphanumeric) {
		return "", nag
	}
	// An evaluation may be glued on, as in "Qh5+-".
	return strings.TrimRight(move, "-/=±∓⩲⩱∞"), nag
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func readMove(board *rules.Game, text string) rules.Verdict {
	unreadable := rules.Verdict{Reason: rules.Unreadable, From: rules.NoSquare, To: rules.NoSquare, Focus: rules.NoSquare}
	switch {
	case slices.Contains(nullMoves, text) && !board.Position().InCheck():
		return rules.Verdict{}
	case foreignLetter.MatchString(text):
		return unreadable
	}
	return board.Read(text, rules.Notation{})
}

// prose is a comment on one line, without its commands.
func prose(comment string) string {
	return strings.Join(strings.FieldsFunc(command.ReplaceAllString(comment, " "), isSpace), " ")
}

func readClock(comment string) (time.Duration, bool) {
	parts := clock.FindStringSubmatch(comment)
	if parts == nil {
		return 0, false
	}
	left, err := time.ParseDuration(parts[1] + "h" + parts[2] + "m" + parts[3] + "s")
	return left, err == nil
}
