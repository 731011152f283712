package progress

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/textfile"
	"ficheall/puzzles"
)

// The rating is on the scale of puzzle difficulty. It rises by less than it
// falls, so that it settles where most puzzles are solved.
const (
	firstRating, lowestRating = 600, 400
	ratingRise, ratingFall    = 25, 60
	// ratingReach is how far from the rating a puzzle still says something about it.
	ratingReach = 200
)

// reviewAfter is how many days pass before a missed puzzle comes back.
const reviewAfter = 3

// PuzzleStep identifies what a puzzle asks, since two packs may use one id.
func PuzzleStep(p *puzzles.Puzzle) Step {
	sum := sha256.Sum256(fmt.Append(nil, exercise.BoardIdentity(&p.Position), ";", p.Mate, ";", p.Line))
	return Step{Key: fmt.Sprintf("%x", sum[:6])}
}

// AttemptAtPuzzle returns a new attempt at a puzzle.
func AttemptAtPuzzle(p *puzzles.Puzzle, occasion Occasion) Attempt {
	return Attempt{Occasion: occasion, Item: p.ID, Step: PuzzleStep(p), Difficulty: RatedDifficulty(p)}
}

// RatedDifficulty is what an attempt keeps of a puzzle's difficulty. A capture is far
// below the lowest rating, and so says nothing about it.
func RatedDifficulty(p *puzzles.Puzzle) int {
	if puzzlekind.Of(p) == puzzlekind.Capture {
		return 0
	}
	return p.Difficulty
}

// missed is true of a puzzle that was failed, or took even one wrong answer.
func (a *Attempt) missed() bool { return a.Failed() || a.Mistakes > 0 }

// due is also true of a puzzle that a wrong clock dated in the future.
func (a *Attempt) due(today Day) bool {
	waited := today - a.Day
	return a.missed() && (waited >= reviewAfter || waited < 0)
}

// Rating is the difficulty that suits the learner, over puzzles of every kind.
func (r *Record) Rating() int { return r.puzzleTotals().rating }

// PuzzlesSolved counts the different puzzles that have been solved.
func (r *Record) PuzzlesSolved() int { return r.puzzleTotals().solved }

type puzzleTotals struct{ solved, rating int }

func (r *Record) puzzleTotals() puzzleTotals {
	type question struct{}
	return remembered(r, question{}, func() puzzleTotals {
		return totalsOf(r.Attempts, func(*Attempt) bool { return true })
	})
}

// totalsOf rates only the first attempt at each puzzle.
func totalsOf(attempts []Attempt, counts func(*Attempt) bool) puzzleTotals {
	type history struct{ rated, solved bool }
	seen := make(map[string]history, len(attempts))
	solved, rating := 0, firstRating
	for i := range attempts {
		a := &attempts[i]
		if !a.IsPuzzle() || !counts(a) {
			continue
		}
		was := seen[a.Step.Key]
		if a.Solved() && !was.solved {
			solved++
		}
		if a.Difficulty != 0 && !was.rated {
			rating = a.ratingAfter(rating)
		}
		seen[a.Step.Key] = history{was.rated || a.Difficulty != 0, was.solved || a.Solved()}
	}
	return puzzleTotals{solved, rating}
}

func (a *Attempt) ratingAfter(rating int) int {
	switch above := a.Difficulty - rating; {
	case a.Stars == MostStars && above > -ratingReach:
		return rating + ratingRise + min(max(above-ratingReach, 0), 2*ratingReach)/4
	case a.Stars < 2 && a.missed() && above < ratingReach:
		return max(rating-ratingFall, lowestRating)
	}
	return rating
}

// SolvedOfKind lists the attempts that solved a kind of puzzle, in the order in which they began.
func (r *Record) SolvedOfKind(content Content, kind puzzlekind.Kind) []*Attempt {
	type question struct{ content Content }
	return remembered(r, question{content}, func() map[puzzlekind.Kind][]*Attempt {
		byKind := map[puzzlekind.Kind][]*Attempt{}
		for _, a := range r.index().solvedPuzzles {
			its := content.KindOfPuzzle(a.Item)
			byKind[its] = append(byKind[its], a)
		}
		return byKind
	})[kind]
}

// HasSolvedMate takes a puzzle of no known kind for a mate, as a position that was typed in is.
func (r *Record) HasSolvedMate(content Content) bool {
	others := len(r.SolvedOfKind(content, puzzlekind.Tactic)) + len(r.SolvedOfKind(content, puzzlekind.Capture))
	return len(r.index().solvedPuzzles) > others
}

// Solutions lists the attempts that solved a puzzle, in the order in which they began.
func (r *Record) Solutions(p *puzzles.Puzzle) []*Attempt {
	return remembered(r, p, func() (found []*Attempt) {
		key := PuzzleStep(p).Key
		for _, a := range r.index().solvedPuzzles {
			if a.Step.Key == key {
				found = append(found, a)
			}
		}
		return found
	})
}

// PuzzleStars returns the best result at a puzzle, or 0 if it was never solved.
func (r *Record) PuzzleStars(p *puzzles.Puzzle) (stars int) {
	for _, a := range r.Solutions(p) {
		stars = max(stars, a.Stars)
	}
	return stars
}

// DailyDone reports whether a daily puzzle was solved on a day.
func (r *Record) DailyDone(day Day) bool { return r.DailyDoneIn(day, day+1) }

// DailyDoneIn reports whether a daily puzzle was solved from one day up to, but not on, another.
func (r *Record) DailyDoneIn(first, end Day) bool {
	return slices.ContainsFunc(r.index().solvedPuzzles, func(a *Attempt) bool {
		return a.Occasion == InDaily && first <= a.Day && a.Day < end
	})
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

// NextPuzzle chooses from a bank: the puzzle just left unfinished, else a missed one
// whose time has come, else a new one near the learner's rating, else the one
// seen longest ago. A puzzle that was met elsewhere and is far too hard does not come
// back. Reviews alternate with new puzzles, so that a bad day does not come back all
// at once. It returns -1 if the bank is empty.
func (r *Record) NextPuzzle(content Content, bank []*puzzles.Puzzle, today Day) int {
	h := r.puzzleHistory(bank, today)
	untried := h.newPuzzles(bank, r.ratings(content))
	afterMate := h.newest >= 0 && content.KindOfPuzzle(r.Attempts[h.newest].Item).IsMate()
	// The same record and bank give the same choice, so reloading a page changes nothing.
	lot := rand.New(rand.NewPCG(uint64(len(r.Attempts)), uint64(len(bank))))
	best, bestReason, bestAt := untried.choose(afterMate, lot), neverTried, 0
	for i, p := range bank {
		at := h.latest[i]
		if at < 0 || untried.isTooHard(p, ratingReach) {
			continue
		}
		if reason := h.reasonFor(at); best < 0 || cmp.Or(reason-bestReason, at-bestAt) < 0 {
			best, bestReason, bestAt = i, reason, at
		}
	}
	return best
}

// puzzleHistory is what choosing a puzzle needs of a record. It points at attempts by index.
type puzzleHistory struct {
	attempts []Attempt
	today    Day
	// latest has the last attempt at each puzzle of the bank, or -1 if it was never tried.
	latest       []int
	newest       int
	justReviewed bool
}

func (r *Record) puzzleHistory(bank []*puzzles.Puzzle, today Day) *puzzleHistory {
	h := &puzzleHistory{attempts: r.Attempts, today: today, latest: make([]int, len(bank)), newest: -1}
	byID := map[string]int{}
	for i := range r.Attempts {
		if a := &r.Attempts[i]; a.IsPuzzle() {
			id := textfile.IDKey(a.Item)
			earlier, again := byID[id]
			if !again || a.Order >= r.Attempts[earlier].Order {
				byID[id] = i
			}
			if h.newest < 0 || a.Order >= r.Attempts[h.newest].Order {
				h.newest, h.justReviewed = i, again && a.Day == today
			}
		}
	}
	for i, p := range bank {
		at, tried := byID[textfile.IDKey(p.ID)]
		if !tried || r.Attempts[at].Step.Key != PuzzleStep(p).Key {
			at = -1
		}
		h.latest[i] = at
	}
	return h
}

func (h *puzzleHistory) reasonFor(at int) int {
	switch a := &h.attempts[at]; {
	case at == h.newest && a.Occasion == InPractice && !a.Solved() && !a.due(h.today):
		return leftUnfinished
	case a.due(h.today) && !h.justReviewed:
		return dueForReview
	}
	return triedBefore
}
