package classlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// parted is a cell, with the name taken apart from whatever was written beside it.
type parted struct {
	name, note string
	// unsure is true if it is not plain where the name ends.
	unsure bool
}

var (
	// noteMark is punctuation that no name has within it.
	noteMark = regexp.MustCompile(`[(\[{:;*/|=+!#†~_—]| [-–]|[-–] |\p{So}`)
	// anotherName starts a note that may be a second pupil.
	anotherName = regexp.MustCompile(`^(?:[/;|+]|\d+[.)]?) ?\p{Lu}\pL* \p{Lu}`)
	dayOrYear   = regexp.MustCompile(`^\d+(?:st|nd|rd|th|ú)?,?$`)
	bracketed   = regexp.MustCompile(`^([^ ]*) ?[(\[]([^)\]]*)[)\]] (.+)$`)
)

// part finds the name in a cell. Whatever might be a note is dropped.
func part(cell string) parted {
	if isCode(cell) || isGarbled(cell) && !strings.ContainsAny(cell, "([") && !noteWords.hasAny(words(cell)) {
		return parted{name: cell}
	}
	if found := bracketed.FindStringSubmatch(cell); found != nil && isWords(found[1]) { // Seán (Jack) Ó Sé
		p := part(strings.TrimSpace(found[1] + " " + found[3]))
		p.note = strings.TrimSpace(found[2] + " " + p.note)
		return p
	}
	p := parted{name: cell}
	p.cutAtMark()
	p.cutAtComma()
	p.cutAtWord()
	p.unsure = p.unsure || cell != "" && !strings.ContainsFunc(p.name, unicode.IsLetter)
	p.unsure = p.unsure || anotherName.MatchString(p.note) && !noteWords.hasAny(words(p.note)) && classAt(p.note) < 0 && couldBeName(p.note[1:])
	return p
}

func (p *parted) cut(at int) {
	p.name, p.note = strings.TrimRight(p.name[:at], " ,-–"), strings.TrimSpace(p.name[at:]+" "+p.note)
}

func (p *parted) cutAtMark() {
	at := noteMark.FindStringIndex(p.name)
	if at == nil || at[0] == 0 {
		return
	}
	mark, after := p.name[at[0]:at[1]], strings.TrimSpace(p.name[at[1]:])
	if mark == "/" && hasDigit(p.name[at[0]-1:at[0]]) {
		return // it is a date, which is cut whole
	}
	p.cut(at[0])
	// "Anne - Marie Byrne" is one name, and "Eolas: Tom" is none.
	p.unsure = mainWords(p.name) < 2 && !strings.ContainsAny(mark, "([{") && after != "" && (!isNote(after) || mark == ":")
}

// cutAtComma leaves the comma of "Byrne, Aoife".
func (p *parted) cutAtComma() {
	before, after, found := strings.Cut(p.name, ",")
	second := strings.Index(after, ",")
	switch {
	case !found:
	case startsNote(strings.TrimSpace(after)), isSmall(strings.TrimSpace(after)) && !isSmall(before) && !startsSurname(strings.TrimSpace(after)):
		p.cut(len(before))
	case second >= 0:
		p.unsure = p.unsure || !isNote(after[second+1:])
		p.cut(len(before) + 1 + second)
	}
}

// cutAtWord finds a note that has only a space before it.
func (p *parted) cutAtWord() {
	const longestInitials = 4
	parts, at := strings.Split(p.name, " "), 0
	for i, word := range parts {
		before := p.name[:at]
		hasName := mainWords(before) >= 2
		switch stem, tail, _ := strings.Cut(word, "-"); {
		case stem != "" && hasNoteWord(tail) && !noteWords.hasAny(words(stem)):
			p.cut(at + len(stem))
			return
		case i == 0:
		case startsNote(strings.Join(parts[i:], " ")):
			mayBeSurname := !hasName && !isCapitals(word) && !isSmall(word) && i == len(parts)-1
			p.unsure = p.unsure || (mainWords(before) > 2 || mayBeSurname) && !hasDigit(word)
			p.cut(at)
			return
		case hasName && isAlsoName(word) && (looksLikeSurname(parts[i-1]) || !looksLikeSurname(word)):
			p.unsure = true
			p.cut(at)
			return
		case hasName && isNumber(word): // an age, unless it tells namesakes apart
			p.cut(at)
			return
		case isParticle(word), suffixes.hasAny(words(word)), !hasName && irishParticles.hasAny(words(parts[i-1])):
		case !hasName:
			p.unsure = p.unsure || isPlainWord(word) && !isSmall(parts[0]) && !looksLikeSurname(word)
		case mainWords(p.name[at:]) > 1 && looksLikeSurname(strings.Join(parts[1:i], " ")): // a whole name has ended
			p.unsure = true
			p.cut(at)
			return
		case isPlainWord(word) && !isSmall(parts[0]),
			isCapitals(word) && len(word) <= longestInitials && !slices.ContainsFunc(parts[:i], isCapitals):
			p.unsure = true
			p.cut(at)
			return
		}
		at += len(word) + 1
	}
}

// isPlainWord is true of a word in small letters, which hÓgáin and d'Arcy are not.
func isPlainWord(word string) bool {
	return isSmall(word) && word == strings.ToLower(word) && !strings.ContainsAny(word, "'’-")
}

// startsNote is true of a text whose first word is medical or private, or begins a date or a long number.
// The number of "Seán 2" is none.
func startsNote(text string) bool {
	first, rest, _ := strings.Cut(text, " ")
	folded := words(first)
	switch {
	case len(folded) == 0, isAlsoName(first):
		return false
	case isNumber(first) && rest == "":
		return len(first) > 4 || isYear(first)
	case monthWords.has(folded[0]) && hasDigit(rest): // but May is a surname in "Tom May 3/4/16"
		next, _, _ := strings.Cut(rest, " ")
		return dayOrYear.MatchString(next)
	}
	return hasDigit(first) || strings.Contains(first, "@") || noteWords.has(folded[0]) || noteWords.has(strings.Join(folded, "")) || classAt(text) == 0
}

// isAlsoName is true of Foster and Sen, and not of foster and SEN.
func isAlsoName(word string) bool {
	return alsoNames.hasAny(words(word)) && !isSmall(word) && !isCapitals(word)
}

func hasNoteWord(text string) bool {
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool { return noteWords.hasAny(words(word)) && !isAlsoName(word) })
}

func isNote(text string) bool {
	text = strings.TrimSpace(text)
	return hasDigit(text) || noteWords.hasAny(words(text)) || startsNote(text)
}

func isYear(word string) bool {
	return len(word) == 4 && isNumber(word) && strings.HasPrefix(word, "20")
}

var namesakeMark = regexp.MustCompile(`^\((\pL|\d|Óg|Mór|Beag|Bheag|Jr\.?)\)$|^\d{1,4}$`)
