package packshelf

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// longestName is in characters. At four bytes each, it still fits every file system.
const longestName = 60

var (
	fileEnding = regexp.MustCompile(`(?i)\.(zip|toml)$`)
	// device is a name that Windows takes for a device, whatever ending follows it.
	device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)
)

// NameOf makes a pack's name of its folder's or file's, with only letters, digits and
// hyphens, so that it is safe on every system. It is "" if no letter or digit is there.
func NameOf(file string) string {
	file = norm.NFC.String(fileEnding.ReplaceAllString(file, ""))
	words := strings.FieldsFunc(file, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	letters := []rune(strings.Join(words, "-"))
	name := strings.TrimSuffix(string(letters[:min(len(letters), longestName)]), "-")
	if device.MatchString(name) {
		return name + "-1"
	}
	return name
}
