package check

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"ficheall/internal/textfile"
	"ficheall/internal/tomlfile"
)

// LostFadas is the fault of a file in an encoding that Ficheall does not read. Such a pack still loads.
const LostFadas tomlfile.Code = "lost-fadas"

// garbledWord finds what Windows-1252 makes of a fada that an old Mac or DOS saved.
// Those that become an apostrophe, a dash or a space could be meant, and are left out.
var garbledWord = regexp.MustCompile(`\pL*\p{Ll}(?:[‡Ž]|[‚¡¢£]\p{Ll})\pL*`)

// garbled gives the first such word of each file that is not Unicode.
func garbled(sources []tomlfile.Source) (faults []tomlfile.Fault) {
	for _, source := range sources {
		if utf8.Valid(source.Data) || textfile.UTF16(source.Data) != nil {
			continue
		}
		text := textfile.Decode(source.Data)
		if at := garbledWord.FindStringIndex(text); at != nil {
			line := strings.Count(text[:at[0]], "\n") + 1
			faults = append(faults, tomlfile.Fault{File: source.Name, Line: line, Code: LostFadas, Value: text[at[0]:at[1]]})
		}
	}
	return faults
}
