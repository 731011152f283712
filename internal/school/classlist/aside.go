package classlist

import (
	"regexp"
	"slices"
	"strings"

	"ficheall/internal/textfile"
)

const (
	ordinals    = `(?:[1-6](?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth)`
	irishNumber = `(?:\d\w?|a +(?:haon|d[oó]|tr[ií]|ceathair|c[uú]ig|s[eé]))`
)

var (
	classPattern = regexp.MustCompile(`(?i)(?:^|[^\pL\d])(` +
		ordinals + `(?: ?(?:/|&|and|-) ?` + ordinals + `)? +(?:class|year)|(?:junior|senior|jun|sen|jnr|snr)\.? +infants|` +
		`na[ií]on[aá]in +\pL+|(?:rang|class) ?` + irishNumber + `(?: ?(?:/|&|agus) ?\d)?)(?:$|[^\pL\d])`)
	shortClass = regexp.MustCompile(`(?i)^(?:` + ordinals + `|r\d|ji|si)$`)
)

// classAt is where the name of a class starts in a text, or -1.
func classAt(text string) int {
	if at := classPattern.FindStringSubmatchIndex(text); at != nil {
		return at[2]
	}
	return -1
}

// classIn is the name of a class in a text, or "".
func classIn(text string) string {
	if found := classPattern.FindStringSubmatch(text); found != nil {
		return found[1]
	}
	if bare := strings.Trim(text, " -–()[],"); shortClass.MatchString(bare) {
		return bare
	}
	return ""
}

// asideOf says why a text is no pupil, and whether that is sure. It gives "" for what may be one.
func asideOf(text string) (reason Reason, sure bool) {
	p := part(tidy(text))
	all, own := words(text), words(p.name)
	switch {
	case len(all) == 0:
		if strings.Trim(text, "-–—=_*#:.~ ") == "" {
			return Title, true
		}
		return "", true
	case strings.HasPrefix(text, "# "), strings.HasPrefix(text, "## "), strings.HasPrefix(text, "//"):
		return labelReason(text), true
	case isNumber(text) && len(text) < 3: // of a page
		return Total, true
	case len(own) == 0, isPlaceholder(text), isCode(text), isDate(text) && !isSchoolYear(text):
		return "", true
	case classAt(tidy(text)) == 0 || classAt(text) == 0 || shortClass.MatchString(text):
		return ClassName, true
	case totalWords.has(own[0]), slices.Contains(own, "total"):
		return Total, true
	case isAdult(own, words(p.note)):
		return Adult, true
	case namesRelation(p.note):
		return Adult, false
	case count(own, isListWord) == len(own) && (hasDigit(text) && listWords.hasAny(own) || slices.ContainsFunc(own, isStrongWord)):
		if isCounted := !groupWords.has(own[0]) || strings.Contains(text, ":"); hasDigit(text) && isCounted && !slices.ContainsFunc(all, isYear) {
			return Total, true
		}
		return labelReason(text), true
	case strings.HasSuffix(text, ":"), headsNotes(text), titleWords.hasAny(own), own[0] == "class", len(own) > 2 && slices.Contains(own, "class"):
		return labelReason(text), true
	case groupWords.has(own[0]), isSchoolYear(p.note), len(own) == 1 && strings.HasPrefix(p.note, ":") && (privateWords.has(own[0]) || own[0] == "signed"):
		return Title, true
	case len(own) > 1 && (groupWords.hasAny(own) || slices.Contains([]string{"class", "list", "chess"}, own[len(own)-1])),
		own[0] == "st", own[0] == "naomh" && !looksLikeSurname(strings.Join(own[1:], " ")), own[0] == "chess":
		return Title, false
	}
	return "", true
}

func isListWord(word string) bool { return listWords.has(word) || isNumber(word) || len(word) == 1 }

func isStrongWord(word string) bool { return listWords.has(word) && !weakWords.has(word) }

// isPlaceholder is true of "Dalta 7", which some teachers use in place of a name.
func isPlaceholder(text string) bool {
	parts := words(text)
	return len(parts) == 2 && slices.Contains([]string{"pupil", "student", "child", "learner", "dalta", "paiste"}, parts[0]) && !strings.Contains(text, ":") &&
		(isNumber(parts[1]) || len(parts[1]) == 1)
}

func labelReason(text string) Reason {
	if classAt(text) >= 0 {
		return ClassName
	}
	return Title
}

func isAdult(name, note []string) bool {
	switch {
	case adultWords.has(name[0]), name[0] == "sna", name[0] == "snas", staffWords.has(name[len(name)-1]):
		return true
	case len(name) > 1 && (honorifics.has(name[0]) || name[0] == "bean" && irishParticles.has(name[1]) || name[1] == "tuasal"):
		return true
	}
	// "Ann Kelly (class teacher)" is one, and "Tom Daly (teacher: Ms Kelly)" is not.
	return staffWords.hasAny(note) && count(note, isListWord) == len(note)
}

// namesRelation is true of "(mother)" and "- Mam", and not of "(mother: Mary)".
func namesRelation(note string) bool {
	first, _, _ := strings.Cut(note, ")")
	return isOneOf(first, relationWords)
}

func isOneOf(text string, set wordSet) bool {
	parts := words(text)
	return len(parts) == 1 && set.has(parts[0])
}

// isTeacher is true of "Ms Kelly" and "Múinteoir: Síle".
func isTeacher(text string) bool {
	parts := words(text)
	return len(parts) > 1 && isAdult(parts, nil) && !parentWords.hasAny(parts) && !slices.Contains(parts, "sna") && parts[0] != "cuntoir"
}

func isRoom(text string) bool {
	parts := words(text)
	return len(parts) == 2 && (parts[0] == "room" || parts[0] == "seomra")
}

var schoolYear = regexp.MustCompile(`^\W*20\d\d ?[-/–] ?(20)?\d\d\W*$|^20[2-9]\d$`)

func isSchoolYear(note string) bool { return schoolYear.MatchString(note) }

// headsAdults is true of a line such as "Parents", under which nobody is a pupil.
func headsAdults(text string) bool {
	parts := words(text)
	isPlural := func(word string) bool {
		return adultWords.has(word) && (strings.HasSuffix(word, "s") || strings.HasSuffix(word, "oiri") || strings.HasSuffix(word, "aithe") || word == "staff")
	}
	return slices.ContainsFunc(parts, isPlural) && count(parts, isListWord) == len(parts) && !hasDigit(text)
}

// headsParents is true of "Tuismitheoirí Rang 4".
func headsParents(text, class string) bool {
	rest := strings.Replace(text, class, "", 1)
	return headsAdults(rest) && parentWords.hasAny(words(rest)) && !pupilWords.hasAny(words(rest))
}

// headsNotes is true of a line such as "Allergies", under which a pupil may be named again.
func headsNotes(text string) bool {
	parts := words(text)
	return len(parts) > 0 && count(parts, noteHeads.has) == len(parts)
}

// labelledClass is the class that a line such as "Class: Maple" names, or "".
func labelledClass(text string) string {
	if label, value, found := strings.Cut(text, ":"); found && classWords.has(textfile.Fold(label)) {
		return strings.TrimSpace(value)
	}
	return ""
}

// isSentence is true of words that are seldom one child's name.
func isSentence(name string) bool {
	const mostWords = 4
	return mainWords(name) > mostWords || joinsWords(name)
}

func joinsWords(name string) bool {
	return slices.ContainsFunc(strings.Fields(name), func(word string) bool {
		return word == "&" || sentenceWords.has(word) || word == "And" || word == "AND"
	})
}

// couldBeName is for telling a column of names from the others.
func couldBeName(cell string) bool {
	p := part(tidy(cell))
	reason, _ := asideOf(cell)
	return len([]rune(p.name)) > 1 && reason == "" && !isData(p.name) && !isDate(cell) && !hasNoteWord(p.name)
}
