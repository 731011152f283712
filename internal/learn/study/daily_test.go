package study

import (
	"slices"
	"strings"
	"testing"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/rules"
)

func (c *computer) offeredDaily() Offer {
	offers := c.start().Home().Offers
	return offers[slices.IndexFunc(offers, func(o Offer) bool { return o.To == ToDaily })]
}

func TestHomeOffersTheDailyLevelThatFits(t *testing.T) {
	c := newComputer(t)
	equal(t, c.offeredDaily().Daily.Level, 0)
	c.solve(c.play(must(c.start().Start(c.offeredDaily(), english)), "solution"))
	home := c.start().Home()
	equal(t, []bool{c.offeredDaily().Done, home.DailyDone}, []bool{true, true})
	equal(t, []int{c.offeredDaily().Daily.Level, home.Rating}, []int{0, 600})
	equal(t, c.start().Record().HasSolvedMate(c.library), false)

	var levels []int
	practice := must(c.start().Practice(library.Filter{Kind: puzzlekind.MateIn(1)}, english))
	for range 35 {
		c.solve(practice)
		practice.Next()
		levels = append(levels, c.offeredDaily().Daily.Level)
	}
	equal(t, slices.Compact(levels), []int{1, 2, 3})
}

func TestLevelZeroTakesTheCaptureAndExplainsEveryOtherMove(t *testing.T) {
	c := newComputer(t)
	for day := range 35 {
		puzzle := must(library.Daily(library.CaptureLevel, c.time.AddDate(0, 0, day)))
		for _, m := range puzzle.Position.Moves() {
			e := exercise.ForPuzzle(puzzle, english)
			events := e.Do(t.Context(), exercise.Moved(m))
			isCapture := puzzle.Position.Captured(m) != rules.NoSquare
			if e.State().Solved != isCapture || !isCapture && events[0].Code != exercise.NothingTaken {
				t.Fatalf("%s, %s: %+v", puzzle.ID, m, events)
			}
		}
	}
	for _, puzzle := range c.library.Puzzles(library.Filter{Theme: "hangingPiece"}) {
		equal(t, strings.HasPrefix(puzzle.ID, "t-"), true)
	}
}
