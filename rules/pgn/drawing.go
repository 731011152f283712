package pgn

import (
	"regexp"
	"strings"

	"ficheall/rules"
)

// Drawing is what a comment draws on the board with [%cal] and [%csl], without the colours.
// [Write] leaves it out.
type Drawing struct {
	// Arrows go from their first square to their second.
	Arrows [][2]rules.Square
	Marks  rules.Bitboard
}

var (
	drawingCommand = regexp.MustCompile(`(?i)\[%c(?:al|sl)\s([^\]]*)\]`)
	drawnShape     = regexp.MustCompile(`\b[a-z]?([a-h][1-8])([a-h][1-8])?\b`)
)

func (d *Drawing) read(comment string) {
	if !strings.Contains(comment, "[%") {
		return
	}
	for _, shapes := range drawingCommand.FindAllStringSubmatch(comment, -1) {
		for _, shape := range drawnShape.FindAllStringSubmatch(strings.ToLower(shapes[1]), -1) {
			from, _ := rules.ParseSquare(shape[1])
			to, hasEnd := rules.ParseSquare(shape[2])
			if hasEnd && to != from {
				d.Arrows = append(d.Arrows, [2]rules.Square{from, to})
			} else {
				d.Marks |= from.Bitboard()
			}
		}
	}
}
