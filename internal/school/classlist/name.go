package classlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ficheall/internal/learn/profile"
	"ficheall/internal/textfile"
)

const (
	titleWords   = " rang ranga class classlist liosta list scoil gaelscoil bunscoil school muinteoir teacher rolla roll naionain infants "
	totalWords   = " total totals iomlan count printed exported generated "
	groupWords   = " boys girls buachailli cailini "
	surnameWords = " o ni ui ua mac nic mhic mag nig de van von "
	digits       = "0123456789"
)

// tidy drops a list's number or bullet, and the apostrophe that keeps a
// spreadsheet from taking a name for a formula.
func tidy(cell string) string {
	for _, bullet := range []string{"•", "·", "◦", "▪", "\uf0b7", "- ", "– ", "* "} {
		cell = strings.TrimSpace(strings.TrimPrefix(cell, bullet))
	}
	if len(cell) > 1 && cell[0] == '\'' && strings.ContainsRune("=+-@", rune(cell[1])) {
		return cell[1:]
	}
	return withoutNumber(cell)
}

func withoutNumber(cell string) string {
	inner := strings.TrimPrefix(cell, "(")
	after := strings.TrimLeft(inner, digits)
	name := strings.TrimLeft(after, ".):-– ")
	first, _ := utf8.DecodeRuneInString(name)
	if length := len(inner) - len(after); length < 1 || length > 4 || name == after || unicode.IsDigit(first) {
		return cell
	}
	return name
}

// turnRound makes "Ó Sé, Seán" into "Seán Ó Sé".
func turnRound(name string) string {
	last, first, found := strings.Cut(name, ",")
	last, first = strings.TrimSpace(last), strings.TrimSpace(first)
	switch {
	case !found || !isWords(last) || !isWords(first) || among(strings.Join(words(first), " "), " jr jnr sr snr og ii iii "):
		return name
	case startsSurname(first) && !startsSurname(last):
		first, last = last, first
	}
	return strings.TrimSpace(first + " " + last)
}

func isWords(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M) && !strings.ContainsRune(" '’‘-.", r)
	})
}

func startsSurname(cell string) bool {
	parts := words(cell)
	return len(parts) > 1 && among(parts[0], surnameWords) || strings.HasPrefix(cell, "Mc")
}

func isTitle(cell string) bool {
	return strings.HasSuffix(cell, ":") || slices.ContainsFunc(words(cell), func(word string) bool {
		isYear := len(word) == 4 && strings.HasPrefix(word, "20") && strings.Trim(word, digits) == ""
		return among(word, titleWords) || isYear && !isData(cell)
	})
}

// isAside is true of a comment, a total, a rule across the page, or a label for the lines below.
func isAside(r row, name string) bool {
	first := r.filled()[0]
	parts := words(first)
	switch {
	case len(parts) == 0:
		return strings.Trim(name, "-=_*#:. ") == ""
	case strings.HasPrefix(first, "# "), among(parts[0], totalWords):
		return true
	}
	return len(r.filled()) == 1 && (strings.HasSuffix(first, ":") || among(parts[0], " rang class ") || len(parts) == 1 && among(parts[0], groupWords))
}

// isData is true of a number, a date, a PPS or phone number, or an email address,
// none of which may be stored as part of a name.
func isData(cell string) bool {
	const mostDigits = 4
	count := 0
	for _, r := range cell {
		if unicode.IsDigit(r) {
			count++
		}
	}
	at := strings.Index(cell, "@")
	return count > mostDigits || strings.Trim(cell, digits+" .,/-:%") == "" || at > 0 && strings.Contains(cell[at:], ".")
}

// isGarbled finds the marks left by a file that was once opened in the wrong encoding.
func isGarbled(name string) bool {
	signs := []string{"\ufffd", "‡", "√", "Ã¡", "Ã©", "Ã³", "Ãº", "Ã“", "Ã‰", "Ãš", "â€"}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(name, sign) })
}

func checkName(name string) Problem {
	switch _, err := profile.CleanName(name); {
	case isGarbled(name):
		return Garbled
	case utf8.RuneCountInString(name) > profile.LongestName:
		return LongName
	case err != nil || isData(name) || textfile.Fold(name) == "" || slices.Contains([]string{"#N/A", "#REF!", "#NAME?", "#VALUE!"}, name):
		return NotAName
	}
	return ""
}
