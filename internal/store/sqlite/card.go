package sqlite

import (
	"crypto/rand"
	"database/sql"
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

// readCode takes a code in any case and with any spaces or dashes, and reads a
// letter that no code has as the digit that it looks like.
func readCode(typed string) Code {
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

func newCode() (code Code) {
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

func newCard(tx *sql.Tx) (Code, Login, error) {
	for {
		code, taken := newCode(), false
		if err := tx.QueryRow("SELECT count(*) FROM pupil WHERE code = ?", code).Scan(&taken); err != nil || !taken {
			return code, Login(rand.Text()), err
		}
	}
}

// ReplaceCard gives a pupil a new code. The old one stops working, and so does
// every login that was made with it.
func (s *Store) ReplaceCard(id LearnerID) (pupil Pupil, err error) {
	err = s.write(func(tx *sql.Tx) (err error) {
		if pupil, err = selectPupil(tx, "id", id); err != nil {
			return err
		}
		if pupil.Code, pupil.Login, err = newCard(tx); err == nil {
			_, err = tx.Exec("UPDATE pupil SET code = ?, login = ? WHERE learner_id = ?", pupil.Code, pupil.Login, id)
		}
		return err
	})
	return pupil, err
}
