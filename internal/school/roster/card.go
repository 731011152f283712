package roster

import (
	"crypto/rand"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"ficheall/internal/textfile"
)

// Code is what a pupil types from their card, such as KM47PX39. It has no vowels
// and never three letters together, so it spells nothing.
type Code string

// codeLength leaves out the space in the middle.
const codeLength = 8

// Neither set has a character that looks like another in either.
const codeLetters, codeDigits = "CDFHJKMNPRTVWX", "23456789"

// String returns the code as it is printed: "KM47 PX39".
func (c Code) String() string {
	if len(c) != codeLength {
		return textfile.OneLine(string(c))
	}
	return textfile.OneLine(string(c[:codeLength/2] + " " + c[codeLength/2:]))
}

// IsWellFormed reports whether some card could have the code: two letters and two digits, twice.
func (c Code) IsWellFormed() bool {
	sets := [...]string{codeLetters, codeLetters, codeDigits, codeDigits}
	for i, r := range c {
		if !strings.ContainsRune(sets[i%len(sets)], r) {
			return false
		}
	}
	return len(c) == codeLength
}

// ReadCode takes a code in any case and with any spaces or dashes, and reads a
// letter that no code has as the digit that it looks like.
func ReadCode(typed string) Code {
	return Code(strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		if i := strings.IndexRune("ZSGB", r); i >= 0 {
			return rune("2568"[i])
		}
		return r
	}, strings.ToUpper(textfile.Fold(typed))))
}

// NewCode returns a code at random, which the caller must check is not in use.
func NewCode() (code Code) {
	for len(code) < codeLength {
		pair := pick(codeLetters) + pick(codeLetters)
		if pair[0] != pair[1] && !slices.Contains([]string{"FC", "FK", "VD", "WC"}, pair) {
			code += Code(pair + pick(codeDigits) + pick(codeDigits))
		}
	}
	return code
}

func pick(from string) string {
	n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(from)))) // this reader never fails
	return string(from[n.Int64()])
}

// Login is a secret that stands for a card once its code has been typed.
type Login string
