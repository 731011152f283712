package progress

import (
	"cmp"
	"crypto/sha256"
	"fmt"

	"ficheall/puzzles"
)

// The level is on the scale of puzzle difficulty. It rises by less than it
// falls, so that it settles where most puzzles are solved.
const (
	firstLevel, lowestLevel = 600, 400
	levelRise, levelFall    = 25, 60
	// levelReach is how far from the level a puzzle still says something about it.
	levelReach = 200
)

// reviewAfter is how many days pass before a failed puzzle comes back.
const reviewAfter = 3

// PuzzleStep identifies what a puzzle asks, since two packs may use one id.
func PuzzleStep(p *puzzles.Puzzle) Step {
	sum := sha256.Sum256(fmt.Append(nil, withoutCounters(&p.Position), ";", p.Mate, ";", p.Line))
	return Step{Key: fmt.Sprintf("%x", sum[:6])}
}

// failed is true of a puzzle that took a wrong answer or most of the help.
func (a *Attempt) failed() bool { return a.Revealed || a.Mistakes > 0 || a.Stars == 1 }

func (a *Attempt) due(today Day) bool { return a.failed() && today-a.Day >= reviewAfter }

// Level is the difficulty that suits the learner. Only the first go at each
// puzzle counts.
func (r *Record) Level() int {
	level, seen := firstLevel, map[string]bool{}
	for i := range r.Attempts {
		a := &r.Attempts[i]
		if !a.IsPuzzle() || a.Difficulty == 0 || seen[a.Step.Key] {
			continue
		}
		seen[a.Step.Key] = true
		switch above := a.Difficulty - level; {
		case a.Stars == MostStars && above > -levelReach:
			level += levelRise + min(max(above-levelReach, 0), 2*levelReach)/4
		case a.Stars < 2 && a.failed() && above < levelReach:
			level = max(level-levelFall, lowestLevel)
		}
	}
	return level
}

// PuzzlesSolved counts the different puzzles that have been solved.
func (r *Record) PuzzlesSolved() int {
	solved := map[string]bool{}
	for i := range r.Attempts {
		if a := &r.Attempts[i]; a.IsPuzzle() && a.Solved() {
			solved[a.Step.Key] = true
		}
	}
	return len(solved)
}

// PuzzleStars returns the best result at a puzzle, or 0 if it was never solved.
func (r *Record) PuzzleStars(p *puzzles.Puzzle) (stars int) {
	key := PuzzleStep(p).Key
	for i := range r.Attempts {
		if a := &r.Attempts[i]; a.IsPuzzle() && a.Step.Key == key {
			stars = max(stars, a.Stars)
		}
	}
	return stars
}

// DailyDone reports whether a daily puzzle was solved on a day.
func (r *Record) DailyDone(day Day) bool {
	return r.last(func(a *Attempt) bool { return a.Activity == InDaily && a.Solved() && a.Day == day }) != nil
}

// UnfinishedPuzzle returns the attempt to take up again at a puzzle, or nil. A
// puzzle that has come back for review starts afresh.
func (r *Record) UnfinishedPuzzle(p *puzzles.Puzzle, today Day) *Attempt {
	key := PuzzleStep(p).Key
	a := r.last(func(a *Attempt) bool { return a.IsPuzzle() && a.Step.Key == key })
	if a == nil || a.Solved() || a.due(today) {
		return nil
	}
	return a
}

// Why a puzzle is chosen, the best reason first.
const (
	leftUnfinished = iota
	dueForReview
	neverTried
	triedBefore
)

// NextPuzzle chooses from a bank: the puzzle just left unfinished, else a failed
// one whose time has come, else the new one nearest the learner's level, else the
// one seen longest ago. Reviews alternate with new puzzles, so that a bad day does
// not come back all at once. It returns -1 if the bank is empty.
func (r *Record) NextPuzzle(bank []*puzzles.Puzzle, today Day) int {
	latest := map[string]int{}
	newest, justReviewed := -1, false
	for i := range r.Attempts {
		if a := &r.Attempts[i]; a.IsPuzzle() {
			_, again := latest[a.Item]
			latest[a.Item], newest, justReviewed = i, i, again && a.Day == today
		}
	}
	level := r.Level()
	rank := func(p *puzzles.Puzzle) (reason, order int) {
		at, tried := latest[p.ID]
		if !tried || r.Attempts[at].Step.Key != PuzzleStep(p).Key {
			gap := cmp.Or(p.Difficulty, level) - level
			return neverTried, max(gap, -gap)
		}
		switch a := &r.Attempts[at]; {
		case at == newest && !a.Solved() && !a.due(today):
			return leftUnfinished, 0
		case a.due(today) && !justReviewed:
			return dueForReview, at
		}
		return triedBefore, at
	}
	best, bestReason, bestOrder := -1, 0, 0
	for i, p := range bank {
		if reason, order := rank(p); best < 0 || cmp.Or(reason-bestReason, order-bestOrder) < 0 {
			best, bestReason, bestOrder = i, reason, order
		}
	}
	return best
}
