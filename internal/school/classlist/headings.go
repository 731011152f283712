package classlist

import (
	"slices"
	"strings"
	"unicode"

	"ficheall/internal/textfile"
)

// role is what a heading says that its column holds.
type role int

const (
	other role = iota
	// pupil is a heading such as "Pupil", which may be over names or numbers.
	pupil
	fullName
	firstName
	surname
)

// Words are folded, and have a space on each side.
const (
	pupilWords  = " pupil pupils student students child children childs learner learners dalta daltai ndaltai paiste paisti phaiste bpaisti leanbh linbh leanai scolaire scolairi "
	fillerWords = " s of the in an na as legal official irish english gaeilge ngaeilge bearla mbearla "
	fullWords   = " name names fullname ainm hainm ainmneacha ainmiomlan lanainm ainmagussloinne ainmsloinne nameandsurname namesurname surnamefirstname lastnamefirstname sloinneainm "
	firstWords  = " first firstname firstnames fname forename forenames givenname givennames christianname ceadainm cheadainm ainmbaiste reamhainm tusainm "
	lastWords   = " last lastname lname surname surnames familyname secondname sloinne sloinnte "
)

func among(word, set string) bool { return word != "" && strings.Contains(set, " "+word+" ") }

func words(text string) []string {
	return strings.FieldsFunc(textfile.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// roleOf also takes a heading in both languages, as in "Ainm / Name" or "Sloinne (Surname)".
func roleOf(heading string) role {
	const longest = 80
	if len(heading) > longest {
		return other
	}
	if whole := roleOfPart(heading); whole != other {
		return whole
	}
	best := other
	for part := range strings.FieldsFuncSeq(heading, func(r rune) bool { return strings.ContainsRune("/()-", r) }) {
		r := roleOfPart(part)
		if r == other {
			return other
		}
		best = max(best, r)
	}
	return best
}

func roleOfPart(heading string) role {
	rest, ofPupil := "", false
	for _, word := range words(heading) {
		if among(word, pupilWords) {
			ofPupil = true
		} else if !among(word, fillerWords) {
			rest += word
		}
	}
	rest = strings.TrimPrefix(strings.TrimPrefix(rest, "pupil"), "student") // as in StudentName
	switch {
	case among(rest, fullWords):
		return fullName
	case among(rest, firstWords):
		return firstName
	case among(rest, lastWords):
		return surname
	case rest == "" && ofPupil:
		return pupil
	}
	return other
}

// findHeadings returns the index of the row near the top that is most like
// headings, or -1. A title may be "Pupils" too, so the first is not always it.
func findHeadings(rows []row) (at, strength int) {
	const furthest = 15
	at = -1
	for i, r := range rows[:min(len(rows), furthest)] {
		score := 0
		for _, cell := range r.cells {
			score += min(int(roleOf(cell)), int(fullName))
		}
		if score > strength || score > 0 && score == strength && r.width() > rows[at].width() {
			at, strength = i, score
		}
	}
	return at, strength
}

// layout says where the names are. A column that is not there is -1.
type layout struct {
	first, surname int
	// from is the index of the first row that may hold a pupil.
	from     int
	headings []string
}

func (l layout) isHeadings(r row) bool {
	return l.headings != nil && slices.EqualFunc(r.filled(), l.headings, strings.EqualFold)
}

func (l layout) name(r row) string {
	first, last := tidy(r.cell(l.first)), tidy(r.cell(l.surname))
	switch {
	case first == "" || last == "":
		return turnRound(first + last)
	case strings.HasSuffix(turnRound(first), " "+last):
		return turnRound(first) // the column held the whole name after all
	}
	return first + " " + last
}

func (t *table) layoutUnder(at int) (layout, error) {
	headings := t.rows[at]
	columns := map[role][]int{}
	for i, cell := range headings.cells {
		columns[roleOf(cell)] = append(columns[roleOf(cell)], i)
	}
	chosen := []role{fullName, surname}
	switch has := func(r role) bool { return len(columns[r]) > 0 }; {
	case has(firstName) && (has(surname) || !has(fullName)):
		chosen[0] = firstName
	case has(fullName):
	case has(pupil):
		chosen[0] = pupil
	default:
		return layout{}, &Error{Problem: OnlySurnames, Line: headings.line}
	}
	found := []int{-1, -1}
	for i, r := range chosen {
		if same := columns[r]; len(same) > 1 {
			return layout{}, &Error{TwoColumns, headings.line, headings.cells[same[0]] + ", " + headings.cells[same[1]]}
		} else if len(same) == 1 {
			found[i] = same[0]
		}
	}
	for _, r := range t.rows[at:] {
		// The comma may be within the name, and so have cut it in two.
		if t.separator == ',' && r.width() > len(headings.cells) {
			return layout{}, &Error{Problem: ExtraComma, Line: r.line}
		}
	}
	return layout{found[0], found[1], at + 1, headings.filled()}, nil
}
