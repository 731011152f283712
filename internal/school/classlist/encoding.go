package classlist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"ficheall/internal/textfile"
)

// codePage is a way in which a file that is not Unicode may have been saved.
// The zero value is the way of [textfile.Decode].
type codePage struct {
	name    string
	letters *charmap.Charmap
}

// codePages start with that of Windows in Ireland.
var codePages = []codePage{
	{"windows-1252", charmap.Windows1252}, {"mac", charmap.Macintosh}, {"dos", charmap.CodePage850}, {"windows-1250", charmap.Windows1250},
	{"windows-1257", charmap.Windows1257}, {"windows-1251", charmap.Windows1251}, {"windows-1254", charmap.Windows1254},
}

func (p codePage) isUsual() bool { return p.letters == nil || p.letters == charmap.Windows1252 }

func (p codePage) decode(data []byte) string {
	if !p.isUsual() {
		data, _ = p.letters.NewDecoder().Bytes(data) // a byte with no letter becomes U+FFFD
	}
	return textfile.Decode(data)
}

// misread gives a text as it would be if its file were taken for Windows-1252.
func (p codePage) misread(text string) string {
	if p.isUsual() {
		return text
	}
	data, _ := p.letters.NewEncoder().Bytes([]byte(text)) // the text came from this page
	return textfile.OneLine(textfile.Decode(data))
}

// trial is how the words of a file look in one code page.
type trial struct {
	codePage
	words []string
	// flaws counts the characters that no name has in such a place, and rarity the unusual letters.
	flaws, rarity int
}

// chooseEncoding takes the usual page if its reading is sound and none is likelier,
// and another only if it alone is sound.
func (r *reader) chooseEncoding(data []byte) (codePage, error) {
	if utf8.Valid(data) || textfile.UTF16(data) != nil {
		return codePage{}, nil
	}
	trials := tryCodePages(data)
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Or(a.flaws-b.flaws, a.rarity-b.rarity) })
	best := trials[0]
	var doubt *Error
	if !best.isUsual() && (best.flaws > 0 || len(trials) > 1 && trials[1].flaws == 0) {
		doubt = &Error{Problem: OtherEncoding}
	}
	var options []Option
	var pages []codePage
	for _, t := range trials {
		isRival := t.flaws == best.flaws && (doubt != nil || t.rarity == best.rarity)
		if t.name == best.name || isRival || t.name == textfile.Fold(r.choices.Answers[Encoding]) {
			options, pages = append(options, Option{Value: t.name, Sample: sampleOf(t.words)}), append(pages, t.codePage)
		}
	}
	chosen, err := r.ask(Encoding, options, 0, doubt)
	return pages[chosen], err
}

// tryCodePages leaves out a page that reads the file just as an earlier one does.
func tryCodePages(data []byte) (trials []trial) {
	saved := unusualWords(data)
	for _, page := range codePages {
		t := trial{codePage: page}
		for _, word := range saved {
			text, _ := page.letters.NewDecoder().String(word) // a byte with no letter becomes U+FFFD
			if page.isUsual() && utf8.ValidString(word) {
				text = word // the file was pasted together from two
			}
			t.add([]rune(text))
		}
		if !slices.ContainsFunc(trials, func(other trial) bool { return slices.Equal(other.words, t.words) }) {
			trials = append(trials, t)
		}
	}
	return trials
}

// unusualWords are the words of a file that are not ASCII, undecoded.
func unusualWords(data []byte) (found []string) {
	start, unusual := 0, false
	for i := 0; i <= len(data) && len(found) < mostRows; i++ {
		if i < len(data) && (data[i] >= utf8.RuneSelf || unicode.IsLetter(rune(data[i]))) {
			unusual = unusual || data[i] >= utf8.RuneSelf
			continue
		}
		if unusual {
			found = append(found, string(data[start:min(i, start+longestCell)]))
		}
		start, unusual = i+1, false
	}
	return found
}

const (
	irishLetters = "áéíóúÁÉÍÓÚ"
	// commonLetters are those of the other languages that are most heard in Irish schools.
	commonLetters = "ëïçñãõüöäèôšžłńęąćśżźčřėūăşţığ"
)

func (t *trial) add(word []rune) {
	t.words = append(t.words, textfile.OneLine(string(word)))
	plain, latin := count(word, func(r rune) bool { return r < utf8.RuneSelf }), count(word, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
	if plain == 0 && latin > 2 || latin > 0 && slices.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }) {
		t.flaws++
	}
	for i, r := range word {
		switch {
		case r < utf8.RuneSelf:
		case isMisplaced(word, i):
			t.flaws++
		case strings.ContainsRune(irishLetters+"’‘“”–—…•€\u00a0", r):
		case strings.ContainsRune(commonLetters, unicode.ToLower(r)):
			t.rarity++
		default:
			t.rarity += 2
		}
	}
}

// isMisplaced is true of a character that a word would not have in its place.
func isMisplaced(word []rune, i int) bool {
	before, after := string(word[:i]), string(word[i+1:])
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	switch r := word[i]; {
	case unicode.IsUpper(r):
		isPrefix := slices.Contains([]string{"h", "t", "n", "Mc", "Mac"}, before)
		return unicode.IsLower(last) && !isPrefix || unicode.IsUpper(last) && unicode.IsLower(next)
	case unicode.IsLetter(r):
		return unicode.IsLower(r) && unicode.IsUpper(next)
	case r == '’' || r == '´': // as in O’Neill, child’s and pupils’
		return (i != 1 || after == "") && after != "s" && after != "t" && (last != 's' || after != "") && !strings.HasPrefix(before, "‘")
	case r == '\u00a0':
		return unicode.IsLower(next) && !isParticle(strings.Split(after, "\u00a0")[0])
	case r == '–' || r == '—':
		return unicode.IsLower(next)
	case r == '‘' || r == '“' || r == '•':
		return unicode.IsLetter(last) && i > 1
	case r == '”' || r == '…':
		return unicode.IsLetter(next)
	}
	return len(word) > 1
}

var garbling = regexp.MustCompile(`â€|\?\?|[ÃÄÅ][^\pL\x00-\x7f’]|(?:^| )\p{Lu}\p{Ll}{0,2}—\p{Ll}`)

// isGarbled finds the marks left in a name by a program that had the wrong encoding, or
// that put a question mark for each letter that it lacked.
func isGarbled(name string) bool {
	if strings.ContainsAny(name, "\ufffd‡√") || garbling.MatchString(name) {
		return true
	}
	if saved, err := charmap.Windows1252.NewEncoder().String(name); err == nil && saved != name && utf8.ValidString(saved) && strings.ContainsAny(name, "ÃÄÅÈÐÑ") {
		return true
	}
	for word := range strings.FieldsSeq(name) {
		letters := []rune(word)
		for i, r := range letters {
			isSign := r == '?' || r > unicode.MaxASCII && r <= unicode.MaxLatin1 && !unicode.IsLetter(r) && !strings.ContainsRune("´·«»", r)
			if isSign && (i+1 < len(letters) && unicode.IsLetter(letters[i+1]) || i > 0 && unicode.IsLetter(letters[i-1])) || word == "?" && name != word {
				return true
			}
		}
	}
	return false
}
