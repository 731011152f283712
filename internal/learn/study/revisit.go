package study

import (
	"context"

	"ficheall/internal/chess/judge"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/review"
	"ficheall/rules"
)

// puzzlesBetweenMoments keeps a bad game from coming back all at once.
const puzzlesBetweenMoments = 2

// Practice starts the puzzles that pass a filter, or fails with [ErrNoPuzzles]. With no
// filter, positions from the learner's own games come back among them.
func (l *Learner) Practice(filter library.Filter, notation rules.Notation) (Run, error) {
	puzzles, err := l.puzzlePractice(filter, nil, notation)
	if err != nil || filter != (library.Filter{}) {
		return puzzles, err
	}
	r := &revisitingRun{Run: puzzles, puzzles: puzzles, notation: notation, offered: map[string]bool{}}
	r.openDueMoment()
	return r, nil
}

// revisitingRun is practice with a moment before a puzzle now and then.
type revisitingRun struct {
	// Run is what is on screen: either puzzles, or a moment that comes before their next.
	Run
	puzzles  Run
	notation rules.Notation
	// offered holds the items of the moments that this run has brought back.
	offered            map[string]bool
	puzzlesSinceMoment int
}

func (r *revisitingRun) isAtMoment() bool { return r.Run != r.puzzles }

func (r *revisitingRun) openDueMoment() {
	learner := r.Learner()
	for _, moment := range learner.Record().DueMoments(learner.today()) {
		if !r.offered[moment.Item()] && r.openMoment(moment) {
			return
		}
	}
}

// openMoment reports false if the judge no longer faults the move, as a later release's may not.
func (r *revisitingRun) openMoment(moment progress.Moment) bool {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	r.offered[moment.Item()] = true
	ply := review.Ply(moment)
	poor, err := ply.Judge(ctx)
	if err != nil || poor.Verdict == judge.Good {
		return false
	}
	r.Run, r.puzzlesSinceMoment = r.Learner().momentRun([]review.Moment{{Judgement: poor}}, true, r.notation), 0
	return true
}

func (r *revisitingRun) UseLetters(letters rules.Letters) {
	r.notation.Letters = letters
	r.puzzles.UseLetters(letters)
	r.Run.UseLetters(letters)
}

func (r *revisitingRun) HasMore() bool { return r.isAtMoment() || r.puzzles.HasMore() }

func (r *revisitingRun) Next() bool {
	if r.isAtMoment() {
		if !r.Run.Next() {
			r.Run = r.puzzles
		}
		return true
	}
	if !r.puzzles.Next() {
		return false
	}
	r.puzzlesSinceMoment++
	if r.puzzlesSinceMoment >= puzzlesBetweenMoments {
		r.openDueMoment()
	}
	return true
}

func (r *revisitingRun) GoTo(bookmark string) {
	key, isMoment := momentKey(bookmark)
	if !isMoment {
		r.puzzles.GoTo(bookmark)
		if r.puzzles.Bookmark() == bookmark {
			r.Run = r.puzzles
		}
		return
	}
	if onScreen, _ := momentKey(r.Bookmark()); onScreen != key {
		moment, isKnown := r.Learner().Record().MomentWithKey(key)
		if !isKnown || !r.openMoment(moment) {
			return
		}
	}
	r.Run.GoTo(bookmark)
}
