package tomlfile

import (
	"regexp"
	"strconv"
	"strings"

	"ficheall/rules"
)

// The limits of a step that states its own answers, and of the arrows on one board.
const (
	MostAnswers = 200
	MostArrows  = 32
)

// Faults of a step's own answers, goals and arrows.
const (
	BadArrow    Code = "bad-arrow"
	BadNotation Code = "bad-notation"
	UnclearMove Code = "unclear-move"
	NoSuchLine  Code = "no-such-line"
	UnclearLine Code = "unclear-line"
	AnswerTwice Code = "answer-twice"
	NoRightMove Code = "no-right-move"
	GoalAlone   Code = "goal-alone"
)

// MoveIn reads a legal move in a game, written as two squares or in notation with English
// letters. It returns NoMove after a fault.
func (t *Table) MoveIn(key string, game *rules.Game) rules.Move {
	before := t.FaultCount()
	written := t.String(key)
	if t.FaultCount() > before {
		return rules.NoMove
	}
	verdict := game.Read(written, rules.Notation{Letters: rules.EnglishLetters})
	switch {
	case verdict.Legal():
		return verdict.Move
	case verdict.Reason == rules.Unreadable:
		t.Report(key, Fault{Code: BadNotation, Value: written})
	case verdict.Reason == rules.Ambiguous || verdict.Reason == rules.PromotionNeeded:
		t.Report(key, Fault{Code: UnclearMove, Value: written})
	default:
		t.Report(key, Fault{Code: IllegalMove, Value: written})
	}
	return rules.NoMove
}

var (
	moveNumbers = regexp.MustCompile(`(^|\s)\d*[.…]+`)
	plainMoves  = strings.NewReplacer("0", "O", "!", "", "?", "")
)

// MoveWords splits a line of moves, and drops its numbers and the marks that a move may be written with or without.
func MoveWords(line string) (words []string) {
	for _, word := range fields(moveNumbers.ReplaceAllString(line, " ")) {
		if bare := plainMoves.Replace(moveMarks.Replace(word)); bare != "" {
			words = append(words, bare)
		}
	}
	return words
}

// SquarePairs reads a list of arrows, each written as two different squares.
func (t *Table) SquarePairs(key string) (pairs [][2]rules.Square) {
	items := t.List(key)
	if len(items) > MostArrows {
		t.Report(key, Fault{Code: OutOfRange, Value: strconv.Itoa(len(items)), Want: "0-" + strconv.Itoa(MostArrows)})
		return nil
	}
	for _, item := range items {
		m, isRead := rules.ParseUCI(moveMarks.Replace(item.Text))
		if !isRead || m.From() == m.To() || m.Promotion() != rules.NoKind {
			t.Report(key, Fault{Code: BadArrow, Line: item.Line, Value: item.Text})
			continue
		}
		pairs = append(pairs, [2]rules.Square{m.From(), m.To()})
	}
	return pairs
}
