package progress

import (
	"slices"
	"strconv"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/rules"
)

// InputWords is the part of an input that the program holds as numbers. It is stored
// and exported as words, so that renumbering a constant cannot change the past.
type InputWords struct {
	Action string
	// Value is the text, the move in UCI, the square or the option.
	Value          string
	Letters, Piece string
}

var actionNames = []string{
	exercise.Type: "type", exercise.Move: "move", exercise.Pick: "pick", exercise.Choose: "choose",
	exercise.Hint: "hint", exercise.Undo: "undo", exercise.Reset: "reset", exercise.Reveal: "reveal",
	exercise.Resign: "resign", exercise.OfferDraw: "offer-draw",
}

var letterNames = []string{rules.EnglishLetters: "en", rules.IrishLetters: "ga"}

// longestText is in bytes, and far beyond any answer.
const longestText = 500

// Words spells an input out.
func (in *Input) Words() InputWords {
	words := InputWords{Letters: letterNames[in.Letters]}
	if int(in.Action) < len(actionNames) {
		words.Action = actionNames[in.Action]
	}
	if in.Piece != rules.NoKind {
		words.Piece = in.Piece.String()
	}
	switch in.Action {
	case exercise.Type:
		words.Value = strings.ToValidUTF8(in.Text[:min(len(in.Text), longestText)], "\uFFFD")
	case exercise.Move:
		words.Value = in.Move.String()
	case exercise.Pick:
		words.Value = in.Square.String()
	case exercise.Choose:
		words.Value = strconv.Itoa(in.Option)
	}
	return words
}

// SetWords is the opposite of Words. It is lenient, because what a learner gave need
// not have made sense: a replay notices when an input turns out otherwise than it did.
func (in *Input) SetWords(words InputWords) {
	in.Input = exercise.Input{Action: exercise.Action(max(slices.Index(actionNames, words.Action), 0))}
	in.Letters = rules.Letters(max(slices.Index(letterNames, words.Letters), 0))
	in.Piece = PieceNamed(words.Piece)
	switch in.Action {
	case exercise.Type:
		in.Text = words.Value
	case exercise.Move:
		in.Move, _ = rules.ParseUCI(words.Value)
	case exercise.Pick:
		in.Square, _ = rules.ParseSquare(words.Value)
	case exercise.Choose:
		in.Option, _ = strconv.Atoi(words.Value)
	}
}

// PieceNamed reads the Piece of InputWords.
func PieceNamed(name string) rules.Kind {
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		if kind.String() == name {
			return kind
		}
	}
	return rules.NoKind
}
