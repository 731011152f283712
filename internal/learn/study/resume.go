package study

import (
	"context"
	"slices"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
)

// open puts a step or puzzle on screen, as it was left if it was left unsolved.
func (r *Run) open(index int) {
	r.index, r.events = index, nil
	fresh, unfinished := r.describe()
	a, seen := r.attempts[index]
	if !seen {
		a = r.learner.reopen(unfinished)
	}
	r.exercise = r.newExercise()
	if a != nil && !a.Solved() && r.replay(a) {
		a.Activity = fresh.Activity
	} else {
		r.exercise, a = r.newExercise(), &attempt{Attempt: fresh}
	}
	r.attempts[index] = a
}

// describe returns a new attempt at what is on screen, and any unfinished one in the record.
func (r *Run) describe() (fresh progress.Attempt, unfinished *progress.Attempt) {
	if r.lesson != nil {
		fresh = progress.Attempt{Activity: progress.InLesson, Item: r.lesson.ID, Step: r.steps[r.index]}
		return fresh, r.record.UnfinishedStep(fresh.Item, fresh.Step)
	}
	puzzle, today := r.puzzles[r.index], r.learner.today()
	fresh = progress.Attempt{Activity: progress.InPractice, Item: puzzle.ID, Step: progress.PuzzleStep(puzzle), Difficulty: puzzle.Difficulty}
	if !r.day.IsZero() && progress.DayOf(r.day) == today {
		fresh.Activity = progress.InDaily
	}
	return fresh, r.record.UnfinishedPuzzle(puzzle, today)
}

func (r *Run) newExercise() *exercise.Exercise {
	if r.lesson != nil {
		return exercise.New(&r.lesson.Steps[r.index], r.notation)
	}
	return exercise.ForPuzzle(r.puzzles[r.index], r.notation)
}

// replay reports whether the attempt can go on. A lost game cannot.
func (r *Run) replay(a *attempt) bool {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return progress.Replay(ctx, r.exercise, a.inputs) && r.exercise.State().Expects != exercise.Nothing
}

// choosePuzzle moves the most suitable puzzle of the bank to the end of the series.
func (r *Run) choosePuzzle() {
	i := r.record.NextPuzzle(r.bank, r.learner.today())
	r.puzzles = append(r.puzzles, r.bank[i])
	r.bank = slices.Delete(r.bank, i, i+1)
}

// placeNow is where the lesson would be taken up: after an exercise that is
// solved, and at the end once the last page is on screen.
func (r *Run) placeNow() progress.Place {
	index := r.index
	if r.exercise.State().Solved && (!r.exercise.IsReading() || index == len(r.steps)-1) {
		index++
	}
	return r.placeAt(index)
}

func (r *Run) placeAt(index int) progress.Place {
	if r.Done() && !r.place.Done && !r.place.Ended.IsZero() {
		// They came back for what they had skipped, and have seen the rest.
		index = len(r.steps)
	}
	r.place.Updated, r.place.Step = r.learner.now(), progress.Step{}
	if index < len(r.steps) {
		r.place.Step = r.steps[index]
	} else {
		r.place.Ended = r.place.Updated
	}
	r.place.Done = r.place.Done || r.Done() && (len(r.stars) > 0 || index >= len(r.steps))
	return r.place
}

// Slipped reports whether the run holds an illegal move or a wrong answer, and so
// may have changed the advice.
func (r *Run) Slipped() bool {
	for _, a := range r.attempts {
		if slices.ContainsFunc(a.inputs, func(in progress.Input) bool { return in.IsSlip() }) {
			return true
		}
	}
	return false
}
