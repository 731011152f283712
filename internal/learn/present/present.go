// Package present turns exercises and their events into words and marked boards.
// Every front end draws what it returns, so they cannot disagree, and changing
// language is a redraw.
package present

import (
	"cmp"
	"regexp"
	"strings"

	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// Presenter speaks one language and writes moves in one set of letters.
type Presenter struct {
	*locales.Catalogue
	Letters rules.Letters
	// BeforeNotation keeps notation from a learner who has not been taught it.
	BeforeNotation bool
	// BeforeSquareNames points to the board in place of a list of squares.
	BeforeSquareNames bool
}

// Notation is how this learner's typed moves are to be read.
func (p Presenter) Notation() rules.Notation {
	return rules.Notation{Letters: p.Letters, Words: p.Vocabulary()}
}

var (
	bracedMoves = regexp.MustCompile(`\{[KQRBNOa-hx0-9=+#!?. -]+\}`)
	toIrish     = strings.NewReplacer("K", "R", "Q", "B", "R", "C", "B", "E", "N", "D")
)

// Authored picks a lesson's words in this language, or else in the other, and
// writes the moves in braces, such as {Nf3}, in this presenter's letters.
func (p Presenter) Authored(text lessons.Text) string {
	words := cmp.Or(text.GA, text.EN)
	if p.Language() == locales.English {
		words = cmp.Or(text.EN, text.GA)
	}
	return bracedMoves.ReplaceAllStringFunc(words, func(braced string) string {
		moves := strings.Trim(braced, "{}")
		if p.Letters == rules.IrishLetters {
			return toIrish.Replace(moves)
		}
		return moves
	})
}

func placed(position *rules.Position, s rules.Square) locales.Placed {
	return locales.Placed{Piece: position.At(s), Square: s}
}

func placedOn(position *rules.Position, squares rules.Bitboard) (pieces []locales.Placed) {
	for s := range squares.All() {
		pieces = append(pieces, placed(position, s))
	}
	return pieces
}

// moveArgs speaks of a move's piece, its target and what it is promoted to.
func moveArgs(position *rules.Position, m rules.Move) locales.Args {
	args := locales.Args{Piece: placed(position, m.From()), Square: m.To()}
	if m.Promotion() != rules.NoKind {
		args.Other.Piece = rules.NewPiece(args.Piece.Piece.Color(), m.Promotion())
	}
	return args
}
