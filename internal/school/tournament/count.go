package tournament

import (
	"regexp"
	"strconv"
	"strings"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/game"
	"ficheall/internal/school/scorebook"
	"ficheall/locales"
	"ficheall/rules"
)

// MostPiecePoints is the worth of a side whose pawns have all become queens.
const MostPiecePoints = 103

var countTerm = regexp.MustCompile(`\d+|[^\d\s+]`)

// ReadCount adds up one side's pieces as they are typed. A letter is a piece, and a number is so many
// points or pawns, so "17" and, in English letters, "QR3" are the same.
func ReadCount(typed string, letters rules.Letters) (points int, err error) {
	worth := map[string]int{}
	var known []string
	for kind := rules.Queen; kind > rules.Pawn; kind-- {
		worth[letters.Of(kind)] = engine.Value(kind)
		known = append(known, letters.Of(kind))
	}
	unclear := refusal("tournament.error.count", locales.Args{Value: excerpt(typed), List: strings.Join(known, " "), Want: known[0] + known[1] + "3"})
	terms := countTerm.FindAllString(strings.ToUpper(typed), -1)
	if len(terms) == 0 {
		return 0, unclear
	}
	for i, term := range terms {
		number, err := strconv.ParseUint(term, 10, 16)
		// A number comes last, since "2R" might be meant as two rooks.
		if worth[term] == 0 && (err != nil || i < len(terms)-1) {
			return 0, unclear
		}
		points += worth[term] + int(number)
	}
	return points, nil
}

// PiecesLeft is how many of each kind one side has at the bell.
type PiecesLeft map[rules.Kind]int

// Points is what they are worth, for [Director.Count].
func (left PiecesLeft) Points() (points int) {
	for kind, number := range left {
		points += engine.Value(kind) * number
	}
	return points
}

// Count settles a game that is unfinished at the bell, from the points' worth of each side's pieces.
func (d Director) Count(id scorebook.ID, ref BoardRef, white, black int) (Change, error) {
	return d.changeBoard(id, ref, func(board *scorebook.Board) error {
		if min(white, black) < 0 || max(white, black) > MostPiecePoints {
			return refusal("tournament.error.count-range", locales.Args{Total: MostPiecePoints})
		}
		// Two bare kings need no count, so this is a form that was not filled in.
		if white == 0 && black == 0 {
			return refusal("tournament.error.count-empty", locales.Args{})
		}
		board.Entered = scorebook.ResultOf(game.ByCount(white, black))
		board.Count = scorebook.Count{IsMade: true, Points: [2]int{white, black}}
		return nil
	})
}
