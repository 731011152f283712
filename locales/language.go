// Package locales words everything that Ficheall says, in Irish and English.
//
// A message's id is its file's name and then its key: "reason.pinned" is the key
// pinned in ga/reason.toml and en/reason.toml. Its placeholders are filled from
// [Args]. Inflected phrases are messages too, so no code joins or recases words.
package locales

import (
	"strings"

	"golang.org/x/text/language"

	"ficheall/internal/textfile"
	"ficheall/rules"
)

// Language is one of the two languages, by its ISO code.
type Language string

// The languages. Irish is the default.
const (
	Irish   Language = "ga"
	English Language = "en"
)

var languages = []Language{Irish, English}

// Match takes a language as a code, a locale such as "ga_IE.UTF-8", or a name.
func Match(name string) (Language, bool) {
	name = textfile.Fold(name)
	switch name {
	case "gaeilge", "irish":
		return Irish, true
	case "bearla", "english":
		return English, true
	}
	if end := strings.IndexAny(name, ".@"); end >= 0 {
		name = name[:end]
	}
	tag, err := language.Parse(name)
	if err != nil {
		return Irish, false
	}
	// The matcher alone would offer English to a speaker of Welsh.
	base, confidence := tag.Base()
	for _, lang := range languages {
		if confidence == language.Exact && base.String() == string(lang) {
			return lang, true
		}
	}
	return Irish, false
}

// Other returns the other language.
func (l Language) Other() Language {
	if l == English {
		return Irish
	}
	return English
}

// Letters returns the language's own piece letters.
func (l Language) Letters() rules.Letters {
	if l == English {
		return rules.EnglishLetters
	}
	return rules.IrishLetters
}

func (l Language) tag() language.Tag { return language.Make(string(l)) }

// pluralCount is the number whose CLDR category suits n. CLDR leaves 11 to 19
// unmutated in Irish, but An Caighdeán Oifigiúil (9.3.8) treats them like 1 to 9.
func (l Language) pluralCount(n int) int {
	if l == Irish && n > 10 && n < 20 {
		return n - 10
	}
	return n
}
