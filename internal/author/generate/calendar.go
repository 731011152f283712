package generate

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"
)

const week = 7

// Arrange orders puzzles for consecutive days, the first of which is the given
// weekday. Mondays get the easiest seventh and Sundays the hardest, and each day
// is unlike the few before it.
func Arrange(chosen []Candidate, first time.Weekday) []Candidate {
	sorted := slices.Clone(chosen)
	slices.SortStableFunc(sorted, func(a, b Candidate) int { return cmp.Compare(a.effort(), b.effort()) })
	sinceMonday := func(day int) int { return (int(first) + week - 1 + day) % week }
	var needs [week]int
	for day := range chosen {
		needs[sinceMonday(day)]++
	}
	var piles [week][]Candidate
	random := rand.New(rand.NewPCG(uint64(len(chosen)), 0))
	for i, need := range needs {
		pile := sorted[:need]
		random.Shuffle(need, func(a, b int) { pile[a], pile[b] = pile[b], pile[a] })
		piles[i], sorted = pile, sorted[need:]
	}
	days := make([]Candidate, 0, len(chosen))
	for day := range chosen {
		pile := piles[sinceMonday(day)]
		// A short look ahead keeps the rare patterns from being spent in the first weeks.
		best := 0
		for i := range min(len(pile), 5) {
			if sameness(&pile[i], days) < sameness(&pile[best], days) {
				best = i
			}
		}
		days = append(days, pile[best])
		piles[sinceMonday(day)] = slices.Delete(pile, best, best+1)
	}
	return days
}

// effort adds to the difficulty for a full board, which tires a child more than it
// does the players whose ratings the difficulty follows.
func (c *Candidate) effort() int { return c.Difficulty + 15*c.Position.Occupied().Count() }

// sameness weighs what a puzzle shares with the last two days, the nearer most.
func sameness(c *Candidate, days []Candidate) (weight int) {
	for back := 1; back <= min(2, len(days)); back++ {
		earlier := &days[len(days)-back]
		if back == 1 && earlier.Position.Turn() == c.Position.Turn() {
			weight += 3
		}
		if earlier.picture() == c.picture() {
			weight += 6
		}
		for _, theme := range c.Themes {
			if earlier.has(theme) {
				weight += 3 - back
			}
		}
	}
	return weight
}
