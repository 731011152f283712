package progress

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/puzzles"
)

// ratings are a learner's at mates and at tactics. They are kept apart, since a child who
// has solved a hundred mates is still a beginner at forks.
type ratings struct{ mates, tactics int }

func (r *Record) ratings(content Content) ratings {
	type question struct{ content Content }
	return remembered(r, question{content}, func() ratings {
		isTactic := func(a *Attempt) bool { return content.KindOfPuzzle(a.Item) == puzzlekind.Tactic }
		isMate := func(a *Attempt) bool { return !isTactic(a) }
		return ratings{mates: totalsOf(r.Attempts, isMate).rating, tactics: totalsOf(r.Attempts, isTactic).rating}
	})
}

func (r ratings) at(p *puzzles.Puzzle) int {
	if puzzlekind.Of(p).IsMate() {
		return r.mates
	}
	return r.tactics
}

func (r ratings) distanceTo(p *puzzles.Puzzle) int {
	above := cmp.Or(p.Difficulty, r.at(p)) - r.at(p)
	return max(above, -above)
}

// newPuzzles points into a bank at those that were never tried and are nearest the ratings.
type newPuzzles struct {
	bank    []*puzzles.Puzzle
	ratings ratings
	// mate and tactic are -1 if there is none.
	mate, tactic int
	// byTheme has a tactic for each main theme.
	byTheme map[puzzles.Theme]int
}

func (h *puzzleHistory) newPuzzles(bank []*puzzles.Puzzle, suit ratings) *newPuzzles {
	n := &newPuzzles{bank: bank, ratings: suit, mate: -1, tactic: -1, byTheme: map[puzzles.Theme]int{}}
	for i, p := range bank {
		switch {
		case h.latest[i] >= 0:
		case puzzlekind.Of(p).IsMate():
			n.mate = n.nearer(n.mate, i)
		default:
			n.addTactic(i)
		}
	}
	return n
}

func (n *newPuzzles) addTactic(index int) {
	var theme puzzles.Theme
	if themes := n.bank[index].Themes; len(themes) > 0 {
		theme = themes[0]
	}
	soFar, isKnown := n.byTheme[theme]
	if !isKnown {
		soFar = -1
	}
	n.byTheme[theme] = n.nearer(soFar, index)
	n.tactic = n.nearer(n.tactic, index)
}

func (n *newPuzzles) nearer(soFar, other int) int {
	if soFar < 0 || n.ratings.distanceTo(n.bank[other]) < n.ratings.distanceTo(n.bank[soFar]) {
		return other
	}
	return soFar
}

// isTooHard allows for a bank, such as that of long mates, in which even the nearest
// new puzzle is far above the rating.
func (n *newPuzzles) isTooHard(p *puzzles.Puzzle, reach int) bool {
	nearest := n.tactic
	if puzzlekind.Of(p).IsMate() {
		nearest = n.mate
	}
	return nearest >= 0 && p.Difficulty > max(n.ratings.at(p), n.bank[nearest].Difficulty)+reach
}

// themeReach is how far above the rating a theme's easiest puzzle may be. It is wide, so
// that a theme comes up soon after its lesson.
const themeReach = 2 * ratingReach

// choose never gives two mates running where there are tactics. The theme is drawn by lot,
// since a child who could tell what comes next would not have to look for it.
func (n *newPuzzles) choose(afterMate bool, lot *rand.Rand) int {
	if n.tactic < 0 || n.mate >= 0 && !afterMate && lot.IntN(2) == 0 {
		return n.mate
	}
	inReach := slices.DeleteFunc(slices.Sorted(maps.Values(n.byTheme)), func(i int) bool { return n.isTooHard(n.bank[i], themeReach) })
	return inReach[lot.IntN(len(inReach))]
}
