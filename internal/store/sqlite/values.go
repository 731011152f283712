package sqlite

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

// Values are stored as words, so that renumbering a constant cannot change the past.

var actionNames = []string{
	exercise.Type: "type", exercise.Move: "move", exercise.Pick: "pick", exercise.Choose: "choose",
	exercise.Hint: "hint", exercise.Undo: "undo", exercise.Reset: "reset", exercise.Reveal: "reveal",
	exercise.Resign: "resign", exercise.OfferDraw: "offer-draw",
}

var letterNames = []string{rules.EnglishLetters: "en", rules.IrishLetters: "ga"}

// longestText is in bytes, and far beyond any answer.
const longestText = 500

func encodeInput(in exercise.Input) (action, value string) {
	switch in.Action {
	case exercise.Type:
		value = strings.ToValidUTF8(in.Text[:min(len(in.Text), longestText)], "\uFFFD")
	case exercise.Move:
		value = in.Move.String()
	case exercise.Pick:
		value = in.Square.String()
	case exercise.Choose:
		value = strconv.Itoa(in.Option)
	}
	if int(in.Action) < len(actionNames) {
		action = actionNames[in.Action]
	}
	return action, value
}

// decodeInput is lenient, because what a learner gave need not have made sense:
// a replay notices when an input turns out otherwise than it did.
func decodeInput(action, value string) exercise.Input {
	in := exercise.Input{Action: exercise.Action(max(slices.Index(actionNames, action), 0))}
	switch in.Action {
	case exercise.Type:
		in.Text = value
	case exercise.Move:
		in.Move, _ = rules.ParseUCI(value)
	case exercise.Pick:
		in.Square, _ = rules.ParseSquare(value)
	case exercise.Choose:
		in.Option, _ = strconv.Atoi(value)
	}
	return in
}

func pieceName(kind rules.Kind) string {
	if kind == rules.NoKind {
		return ""
	}
	return kind.String()
}

func pieceNamed(name string) rules.Kind {
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		if kind.String() == name {
			return kind
		}
	}
	return rules.NoKind
}

// millis stores the zero time as 0.
func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

// moment scans what millis stored.
type moment struct{ into *time.Time }

func (m moment) Scan(value any) error {
	ms, ok := value.(int64)
	if !ok {
		return fmt.Errorf("%v is not a time", value)
	}
	if ms != 0 {
		*m.into = time.UnixMilli(ms)
	}
	return nil
}
