package classlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ficheall/internal/learn/profile"
	"ficheall/internal/textfile"
)

var tightBullet = regexp.MustCompile(`^[-*]\p{Lu}\p{Ll}`)

// tidy drops a list's number or bullet, and the apostrophe that keeps a
// spreadsheet from taking a name for a formula.
func tidy(cell string) string {
	for _, bullet := range []string{"•", "·", "◦", "▪", "●", "○", "☐", "□", "\uf0b7", "- ", "– ", "* ", "> "} {
		cell = strings.TrimSpace(strings.TrimPrefix(cell, bullet))
	}
	if tightBullet.MatchString(cell) {
		return cell[1:]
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

func isNumbered(cell string) bool { return withoutNumber(cell+" x") != cell+" x" }

// isBlank is also true of what people and programs put in a cell that has no value.
func isBlank(cell string) bool {
	return strings.Trim(cell, "-–—_.") == "" || slices.Contains([]string{"n/a", "null", "n/b"}, strings.ToLower(cell)) || cell == "NA"
}

// turnRound makes "Ó Sé, Seán" into "Seán Ó Sé".
func turnRound(name string) string {
	last, first, found := strings.Cut(name, ",")
	last, first = strings.TrimSpace(last), strings.TrimSpace(first)
	switch {
	case !found || !isWords(last) || !isWords(first) || suffixes.has(strings.Join(words(first), " ")):
		return name
	case startsSurname(first) && !startsSurname(last):
		first, last = last, first
	}
	return strings.TrimSpace(first + " " + last)
}

// surnameToEnd makes "Ó Sé Seán" into "Seán Ó Sé".
func surnameToEnd(name string) string {
	parts := strings.Fields(name)
	end := 1
	for end < len(parts)-1 && isParticle(parts[end-1]) {
		end++
	}
	end = min(end, len(parts))
	return strings.Join(slices.Concat(parts[end:], parts[:end]), " ")
}

func isWords(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M) && !strings.ContainsRune(" '’‘`´-.", r)
	})
}

func isParticle(word string) bool { return particles.has(strings.Trim(textfile.IDKey(word), ".'")) }

// mainWords counts the words of a name other than Ó, Ní, de and the like.
func mainWords(name string) int {
	return count(strings.Fields(name), func(word string) bool { return !isParticle(word) })
}

// startsSurname is true of a text that begins as only a surname does. Van, with a capital, is also a first name.
func startsSurname(text string) bool {
	parts := words(text)
	if len(parts) > 1 && (irishParticles.has(parts[0]) || particles.has(parts[0]) && isSmall(text) && text != strings.ToLower(text)) {
		return true
	}
	return strings.HasPrefix(text, "Mc")
}

// looksLikeSurname is weaker than startsSurname.
func looksLikeSurname(text string) bool {
	return startsSurname(text) || commonSurnames.has(textfile.IDKey(text))
}

func isSmall(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLower(first)
}

func isCapitals(word string) bool {
	return utf8.RuneCountInString(word) > 1 && word == strings.ToUpper(word) && word != strings.ToLower(word)
}

var datePattern = regexp.MustCompile(`\d[-/.]\d|\d[-/.]\pL{3}|\pL{3}[-/.]\d`)

// isData is true of a number, a date, a PPS or phone number, or an email address,
// none of which may be stored as part of a name.
func isData(text string) bool {
	const mostDigits = 4
	if at := strings.Index(text, "@"); at > 0 && strings.Contains(text[at:], ".") {
		return true
	}
	if !hasDigit(text) {
		return strings.Trim(text, " .,/-:%") == ""
	}
	return count([]rune(text), unicode.IsDigit) > mostDigits || datePattern.MatchString(text) || isDate(text) && !isCode(text)
}

// isDate is true of nothing but numbers and months.
func isDate(text string) bool {
	parts := words(text)
	return hasDigit(text) && count(parts, func(word string) bool { return hasDigit(word) || monthWords.has(word) }) == len(parts)
}

var codePattern = regexp.MustCompile(`^[-+=@]|<[^<@]*>|^[^(]*\);`)

// isCode is true of a formula or of markup. Its punctuation starts no note, and it is kept as text.
func isCode(text string) bool { return codePattern.MatchString(text) && !noteWords.hasAny(words(text)) }

// checkName returns what forbids a name to be stored, or nil.
func checkName(name string, line int) *Error {
	e := &Error{Line: line, Value: name}
	switch _, err := profile.CleanName(name); {
	case isGarbled(name):
		e.Problem = Garbled
	case utf8.RuneCountInString(name) > profile.LongestName:
		e.Problem = LongName
	case err != nil || isData(name) || strings.HasPrefix(name, "#") && name == strings.ToUpper(name): // as #REF! does
		e.Problem = NotAName
	default:
		return nil
	}
	return e
}
