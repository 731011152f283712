package present

import (
	"strings"

	"ficheall/locales"
	"ficheall/rules"
)

// Describe tells a board in words, for a learner who cannot see it. When the
// squares of the stars are the question, it counts out their places instead.
func (p Presenter) Describe(b *Board, hideStarNames bool) (sentences []string) {
	for _, side := range []rules.Color{rules.White, rules.Black} {
		if pieces := p.describeSide(b, side); len(pieces) > 0 {
			sentences = append(sentences, p.Say("board.side", locales.Args{Side: side, List: strings.Join(pieces, "; ")}))
		}
	}
	if len(sentences) == 0 {
		sentences = append(sentences, p.Text("board.empty"))
	}
	for _, kind := range []struct {
		mark Mark
		id   locales.ID
	}{{Star, "board.stars"}, {Marked, "board.marked"}, {Reach, "board.reach"}, {Found, "board.found"}} {
		if squares := b.With(kind.mark); squares != 0 && (kind.mark != Star || !hideStarNames) {
			sentences = append(sentences, p.Say(kind.id, locales.Args{Squares: squares}))
		}
	}
	if hideStarNames {
		for s := range b.With(Star).All() {
			sentences = append(sentences, p.Say("board.star-place", locales.Args{Number: s.File() + 1, Total: s.Rank() + 1}))
		}
	}
	sentences = append(sentences, p.DescribeArrows(b)...)
	if b.With(Checked) != 0 {
		sentences = append(sentences, p.Status(rules.Check, b.View))
	}
	return sentences
}

func (p Presenter) describeSide(b *Board, side rules.Color) (phrases []string) {
	for kind := rules.King; kind >= rules.Pawn; kind-- {
		args := locales.Args{Piece: locales.Placed{Piece: rules.NewPiece(side, kind)}}
		for s, piece := range b.Pieces {
			if piece == args.Piece.Piece {
				args.Squares |= rules.Square(s).Bitboard()
			}
		}
		switch n := args.Squares.Count(); {
		case n == 1:
			phrases = append(phrases, p.Say("board.piece", args))
		case n > 1:
			phrases = append(phrases, p.Say("board.pieces", args))
		}
	}
	return phrases
}
