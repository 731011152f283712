package classlist

import (
	"regexp"
	"slices"
	"strings"

	"ficheall/internal/textfile"
)

// role is what a heading says that its column holds.
type role int

const (
	other role = iota
	// private is a column about parents, health and the like, which is never read for names.
	private
	birthDate
	pupilID
	className
	// pupil is a heading such as "Pupil", which may be over names or numbers.
	pupil
	fullName
	firstName
	surname
)

// rank is how much a column of names is to be preferred.
type rank int

const (
	secondBest rank = iota - 1
	ordinary
	headedInIrish
	saidToBeIrish
)

// heading is what the cell at the top of a column says.
type heading struct {
	text string
	role role
	rank rank
	// both is true if it names the first name and the surname, and surnameFirst if in the other order.
	both, surnameFirst bool
	// ofPupil is true of "Child's name", and not of "Name".
	ofPupil bool
}

func (h heading) isOfNames() bool { return h.role >= pupil }

func (h heading) isOfTeachers() bool {
	return slices.Contains([]string{"teacher", "classteacher", "teachername", "muinteoir", "muinteoirranga"}, strings.Join(headingWords(h.text), ""))
}

var camelHump = regexp.MustCompile(`(\p{Ll}{2})(\p{Lu})`)

func headingWords(text string) []string { return words(camelHump.ReplaceAllString(text, "$1 $2")) }

// headingOf also takes a heading in both languages, as in "Ainm / Name" or "Sloinne (Surname)".
func headingOf(text string) heading {
	if text == "" || len(text) > longestHeading {
		return heading{text: text}
	}
	h := headingOfPart(text)
	if h.role == other {
		for half := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("/()-", r) }) {
			one := headingOfPart(half)
			if one.role == other {
				h.role = other
				break
			}
			h.role = max(h.role, one.role)
		}
	}
	if h.role == other && privateWords.hasAny(headingWords(text)) {
		h.role = private
	}
	h.text = text
	return h
}

func headingOfPart(text string) (h heading) {
	var rest []string
	all := headingWords(text)
	for _, word := range all {
		if !pupilWords.has(word) && !fillerWords.has(word) && !inIrishWords.has(word) && !secondBestWords.has(word) {
			rest = append(rest, word)
		}
	}
	switch {
	case inIrishWords.hasAny(all):
		h.rank = saidToBeIrish
	case secondBestWords.hasAny(all):
		h.rank = secondBest
	case irishNameWords.hasAny(all) || irishPupilWords.hasAny(all):
		h.rank = headedInIrish
	}
	h.role, h.ofPupil = roleOfWords(rest), pupilWords.hasAny(all)
	if len(rest) == 0 && h.ofPupil {
		h.role = pupil
	}
	for i := 1; i < len(rest) && h.role == other; i++ {
		a, b := roleOfWords(rest[:i]), roleOfWords(rest[i:])
		// "Sloinne Surname" is one thing said twice, and "Ainm Sloinne" two things.
		if min(a, b) >= fullName && (a == surname) != (b == surname) {
			h.role, h.both, h.surnameFirst = fullName, true, a == surname
		}
	}
	return h
}

var roleWords = map[role]wordSet{
	fullName: fullWords, firstName: firstWords, surname: lastWords, className: classWords, pupilID: idWords, birthDate: bornWords,
}

func roleOfWords(parts []string) role {
	joined := strings.TrimPrefix(strings.TrimPrefix(strings.Join(parts, ""), "pupil"), "student") // as in studentname
	for r, set := range roleWords {
		if set.has(joined) {
			return r
		}
	}
	return other
}

// headings are those of a table's columns, in order.
type headings []heading

func headingsOf(r record) headings {
	all := make(headings, len(r.cells))
	for i, cell := range r.cells {
		all[i] = headingOf(cell)
	}
	return all
}

// mayBeHeadings spares the work of reading every cell of a long list as a heading.
func mayBeHeadings(r record) bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool {
		return len(cell) <= longestHeading && slices.ContainsFunc(words(cell), func(word string) bool {
			return headingStarts.has(word) || strings.HasSuffix(word, "name")
		})
	})
}

var headingStarts = setOf("", pupilWords, fullWords, firstWords, lastWords, parentWords)

const longestHeading = 80

// strength is how much a line is like the headings over names.
func (all headings) strength() (strength int) {
	for _, h := range all {
		switch {
		case h.role == pupil:
			strength++
		case h.isOfNames():
			strength += 2
		}
	}
	return strength
}

// with lists the columns that have one of some roles.
func (all headings) with(roles ...role) (columns []int) {
	for i, h := range all {
		if slices.Contains(roles, h.role) {
			columns = append(columns, i)
		}
	}
	return columns
}

// sayAdult is true of a record that has "Teacher" or the like under "Role".
func (all headings) sayAdult(r record) bool {
	for i, h := range all {
		if slices.Contains([]string{"role", "rol", "type", "position"}, textfile.IDKey(h.text)) && (adultWords.hasAny(words(r.cell(i))) || r.cell(i) == "SNA") {
			return true
		}
	}
	return false
}

func (all headings) areOfAdults() bool {
	return slices.ContainsFunc(all, func(h heading) bool { return parentWords.hasAny(headingWords(h.text)) })
}

// furthestHeadings is how many lines may be above the headings.
const furthestHeadings = 15

// findHeadings returns the index of the record near the top that is most like
// headings, or -1. A title may be "Pupils" too, so the first is not always it.
func findHeadings(records []record) (at, strength int) {
	at = -1
	for i, r := range records[:min(len(records), furthestHeadings)] {
		score := headingsOf(r).strength()
		if score == 1 && statesRole(r, records) {
			continue
		}
		if score > strength || score > 0 && score == strength && r.width() > records[at].width() {
			at, strength = i, score
		}
		if strength > 1 && i > at && couldBeName(records[i].filled()[0]) && r.width() == records[at].width() {
			break // the pupils have begun, so later headings are of another block
		}
	}
	return at, strength
}

// statesRole is true of "Aoife Byrne, Pupil", if "Pupil" is also beside another name.
func statesRole(r record, records []record) bool {
	at := headingsOf(r).with(pupil)[0]
	return at > 0 && slices.ContainsFunc(records, func(another record) bool {
		return another.cell(at) == r.cell(at) && !slices.Equal(another.filled(), r.filled())
	})
}

// findOtherHeadings finds a line such as "Who, Parent, Phone", which has no known heading for names.
func findOtherHeadings(records []record) int {
	isHeading := func(cell string) bool {
		parts := headingWords(cell)
		return len(parts) > 0 && count(parts, func(word string) bool { return privateWords.has(word) || listWords.has(word) }) == len(parts) &&
			slices.ContainsFunc(parts, func(word string) bool {
				return privateWords.has(word) && (!noteWords.has(word) || adultWords.has(word) || bornWords.has(word))
			})
	}
	at := slices.IndexFunc(records, func(r record) bool { return len(r.filled()) > 1 })
	if at < 0 || !slices.ContainsFunc(records[at].cells, isHeading) || slices.ContainsFunc(records[at].filled(), isData) || !most(records[at:], func(r record) bool { return r.width() > 1 }) {
		return -1
	}
	return at
}
