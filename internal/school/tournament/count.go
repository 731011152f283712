package tournament

import (
	"regexp"
	"strconv"
	"strings"

	"ficheall/internal/chess/engine"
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
