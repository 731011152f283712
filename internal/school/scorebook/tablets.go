package scorebook

import "strings"

// Tablets says which boards are played on tablets, in every round. It has a digit for each
// board from the first, 1 for tablets, and its last digit stands for all the boards after it.
type Tablets string

// The choices that are the same for every board.
const (
	NoTablets  Tablets = ""
	AllTablets Tablets = "1"
)

// FirstTablets puts so many boards on tablets, from board 1.
func FirstTablets(boards int) Tablets { return tidy(strings.Repeat("1", boards) + "0") }

// Has reports whether a board is to be played on tablets.
func (t Tablets) Has(board int) bool { return t != NoTablets && t[min(board, len(t))-1] == '1' }

// With changes one board, and leaves the others as they are.
func (t Tablets) With(board int, onTablets bool) Tablets {
	digits := make([]byte, max(board+1, len(t)))
	for i := range digits {
		digits[i] = digitFor(t.Has(i + 1))
	}
	digits[board-1] = digitFor(onTablets)
	return tidy(string(digits))
}

func digitFor(onTablets bool) byte {
	if onTablets {
		return '1'
	}
	return '0'
}

// tidy gives each choice one spelling.
func tidy(digits string) Tablets {
	last := digits[len(digits)-1:]
	digits = strings.TrimRight(digits, last) + last
	if digits == "0" {
		return NoTablets
	}
	return Tablets(digits)
}
