package textfile

import (
	"strings"
	"unicode"
)

// SameID reports whether two ids, of lessons or of puzzles, name the same thing.
// Case and fadas do not count.
func SameID(a, b string) bool {
	// Most pairs differ early, in letters that need no folding.
	for i := 0; i < min(len(a), len(b)) && isSmall(a[i]) && isSmall(b[i]); i++ {
		if a[i] != b[i] {
			return false
		}
	}
	return a == b || IDKey(a) == IDKey(b)
}

func isSmall(c byte) bool { return 'a' <= c && c <= 'z' || '0' <= c && c <= '9' || c == '-' }

// IDKey is the same for two ids just when [SameID] is true of them.
func IDKey(id string) string {
	if isPlain(id) {
		return strings.ToLower(id) // Fold is too slow for a year's record
	}
	return Fold(id)
}

// isPlain reports whether Fold would change nothing in a text but its case.
func isPlain(text string) bool {
	for i := range len(text) {
		if text[i] <= ' ' || text[i] > unicode.MaxASCII {
			return false
		}
	}
	return true
}
