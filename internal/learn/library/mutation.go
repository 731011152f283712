package library

import "strings"

// mutations pairs what a mutated Irish word may start with and what it then stands for.
var mutations = [][2]string{
	{"bh", "b"}, {"ch", "c"}, {"dh", "d"}, {"fh", "f"}, {"gh", "g"}, {"mh", "m"}, {"ph", "p"}, {"sh", "s"}, {"th", "t"},
	{"mb", "b"}, {"gc", "c"}, {"nd", "d"}, {"bhf", "f"}, {"ng", "g"}, {"bp", "p"}, {"dt", "t"}, {"ts", "s"},
	{"d'fh", "f"}, {"m'fh", "f"}, {"d'", ""}, {"m'", ""}, {"t-", ""}, {"n-", ""}, {"h-", ""},
}

// Unmutated returns what a word in lower case could be without its initial
// mutation: "caiseal" for "gcaiseal". It may return words that do not exist.
func Unmutated(word string) (plain []string) {
	for _, m := range mutations {
		if rest, ok := strings.CutPrefix(word, m[0]); ok {
			plain = append(plain, m[1]+rest)
		}
	}
	// Before a capital vowel there is no hyphen: An tEaspag.
	if letters := []rune(word); len(letters) > 1 && strings.ContainsRune("hnt", letters[0]) && strings.ContainsRune("aeiouáéíóú", letters[1]) {
		plain = append(plain, word[1:])
	}
	return plain
}
