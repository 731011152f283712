package puzzlekind

import (
	"strconv"
	"strings"

	"ficheall/puzzles"
)

// captureSeries is named for daily level 0.
const captureSeries = "d0"

// BuiltIn lists the kinds that practice and sheets may draw from the bank, in its order.
// Captures are left out, since they are only for the calendar.
func BuiltIn() (kinds []Kind) {
	for moves := 1; moves <= puzzles.MaxMate; moves++ {
		kinds = append(kinds, MateIn(moves))
	}
	return append(kinds, Tactic)
}

// Series is what the ids and the files of a kind's built-in puzzles start with: m2-0015 is the
// fifteenth mate in two. The tactics are all one series, so that an id gives no theme away.
func (k Kind) Series() string {
	switch k {
	case Tactic:
		return "t"
	case Capture:
		return captureSeries
	}
	return "m" + strconv.Itoa(k.moves)
}

var bySeries = func() map[string]Kind {
	kinds := map[string]Kind{captureSeries: Capture}
	for _, kind := range BuiltIn() {
		kinds[kind.Series()] = kind
	}
	return kinds
}()

// OfBuiltInID tells the kind from an id in small letters. It is [Any] for one that is not like the bank's.
func OfBuiltInID(id string) Kind {
	series, number, _ := strings.Cut(id, "-")
	if number == "" {
		return Any
	}
	return bySeries[series]
}

// IsBuiltInTactic reports whether a puzzle is one of the bank's tactics, and not a pack's of the same id.
func IsBuiltInTactic(puzzle *puzzles.Puzzle) bool {
	return OfBuiltInID(puzzle.ID) == Tactic && strings.HasPrefix(puzzle.File, BankFolder+Tactic.Series()+"-")
}

// BankFolder holds the bank's files in the built-in content.
const BankFolder = "puzzles/"
