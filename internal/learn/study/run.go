// Package study takes a learner through a lesson or a series of puzzles. It is
// what the front ends share above one exercise: the order of steps, the limit on
// a search, the heading of each screen, and saving and resuming.
package study

import (
	"context"
	"slices"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

// patience is the longest that a learner waits for an answer to be judged.
const patience = 5 * time.Second

// notationUnit is the part of the course that teaches notation.
const notationUnit = 7

// Run is a lesson or a series of puzzles under way. It is not safe for concurrent use.
type Run struct {
	learner *Learner
	// record is the learner's as the run began, or as its latest puzzle was chosen.
	record *progress.Record

	lesson *lessons.Lesson
	steps  []progress.Step
	place  progress.Place
	// puzzles is the series so far, and bank what is still to be chosen from.
	puzzles, bank []*puzzles.Puzzle
	// day is the date of a daily puzzle.
	day      time.Time
	notation rules.Notation

	index    int
	exercise *exercise.Exercise
	events   []exercise.Event
	// stars holds the best score of each step or puzzle that has been solved.
	stars map[int]int
	// attempts holds the latest attempt at each that has been opened.
	attempts map[int]*attempt
}

// Learner returns whose run it is.
func (r *Run) Learner() *Learner { return r.learner }

// Resumed reports whether what is on screen was left part-way and taken up again.
func (r *Run) Resumed() bool { return r.events == nil && len(r.attempts[r.index].inputs) > 0 }

// Stars returns the best result at a step or puzzle of this run, or 0.
func (r *Run) Stars(index int) int { return r.stars[index] }

// Lesson returns the lesson being taken, or nil for puzzles.
func (r *Run) Lesson() *lessons.Lesson { return r.lesson }

// Exercise returns the step or puzzle on screen. Inputs go through [Run.Do].
func (r *Run) Exercise() *exercise.Exercise { return r.exercise }

// Events returns what came of the latest input.
func (r *Run) Events() []exercise.Event { return r.events }

// Place returns the index of the step or puzzle on screen, and how many there are.
func (r *Run) Place() (index, total int) {
	if r.lesson != nil {
		return r.index, len(r.lesson.Steps)
	}
	return r.index, len(r.puzzles) + len(r.bank)
}

// GoTo opens a step or puzzle, and reports whether there is one at that index. One
// that was left unsolved is as it was left, and any other starts afresh.
func (r *Run) GoTo(index int) bool {
	if _, total := r.Place(); index < 0 || index >= total {
		return false
	}
	if r.lesson == nil && index >= len(r.puzzles) {
		r.record, index = r.learner.Record(), len(r.puzzles)
		r.choosePuzzle()
	}
	r.open(index)
	if r.lesson != nil {
		r.learner.moveTo(r.placeNow())
	}
	return true
}

// Next goes on, solved or not, and reports whether there was more.
func (r *Run) Next() bool {
	more := r.GoTo(r.index + 1)
	if !more && r.lesson != nil {
		r.learner.moveTo(r.placeAt(len(r.steps)))
	}
	return more
}

// Back goes to the step before, and reports whether there was one.
func (r *Run) Back() bool { return r.GoTo(r.index - 1) }

// Do gives one input to the exercise on screen, and saves it before it returns.
func (r *Run) Do(ctx context.Context, in exercise.Input) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	r.events = r.exercise.Do(ctx, in)
	if r.exercise.IsReading() {
		return
	}
	score := r.exercise.Score()
	if score.Stars > 0 {
		r.stars[r.index] = max(r.stars[r.index], score.Stars)
	}
	// Judged first, so that an answer is never later than the end that it brings.
	judged := progress.Judged(in, r.exercise.Letters(), r.events, r.learner.now())
	var place *progress.Place
	if r.lesson != nil {
		place = new(r.placeNow())
	}
	r.learner.note(r.attempts[r.index], judged, score, place)
}

// Done reports whether every exercise of a lesson, or the puzzle on screen, is solved.
func (r *Run) Done() bool {
	if r.lesson != nil {
		return len(r.stars) == r.lesson.Exercises()
	}
	return r.stars[r.index] > 0
}

// Screen returns what to draw now.
func (r *Run) Screen(p present.Presenter) present.Screen {
	p.BeforeNotation = r.lesson != nil && r.lesson.Unit > 0 && r.lesson.Unit < notationUnit
	screen := p.Screen(r.exercise, r.events)
	if r.lesson != nil {
		screen.Title = p.Say("lesson.heading", locales.Args{Title: p.Authored(r.lesson.Title), Number: r.index + 1, Total: len(r.lesson.Steps)})
		return screen
	}
	p.Letters = r.notation.Letters
	puzzle := r.puzzles[r.index]
	screen.Text, screen.Title = p.PuzzleText(puzzle), p.Authored(puzzle.Title)
	if puzzle.Mate > 0 && r.isNewToMates() {
		screen.Text += "\n\n" + p.Text("puzzle.first")
	}
	switch {
	case !r.day.IsZero():
		screen.Title = p.Say("puzzle.daily", locales.Args{Date: r.day})
	case puzzle.ID == "":
		screen.Title = p.Text("puzzle.unnamed")
	case screen.Title == "":
		screen.Title = p.Say("puzzle.heading", locales.Args{Name: puzzle.ID})
	}
	return screen
}

// isNewToMates is true until a learner has solved a puzzle or finished the lesson on checkmate.
func (r *Run) isNewToMates() bool {
	return r.learner.library != nil && len(r.stars) == 0 && !r.record.Place(progress.MateLesson).Done && r.record.PuzzlesSolved() == 0
}

// Summary tells how a lesson has gone.
func (r *Run) Summary(p present.Presenter) string {
	args := locales.Args{Title: p.Authored(r.lesson.Title), Number: len(r.stars), Total: r.lesson.Exercises()}
	if !r.Done() {
		return p.Say("lesson.unfinished", args)
	}
	args.Number, args.Total = 0, progress.MostStars*args.Total
	for _, stars := range r.stars {
		args.Number += stars
	}
	return p.Say("lesson.finished", args)
}

// Puzzle returns the puzzle on screen, or nil in a lesson.
func (r *Run) Puzzle() *puzzles.Puzzle {
	if r.lesson != nil {
		return nil
	}
	return r.puzzles[r.index]
}

// GoToPuzzle opens the puzzle with an id, and reports whether the run has it to offer.
func (r *Run) GoToPuzzle(id string) bool {
	isIt := func(p *puzzles.Puzzle) bool { return p.ID == id }
	if i := slices.IndexFunc(r.bank, isIt); i >= 0 {
		r.puzzles = append(r.puzzles, r.bank[i])
		r.bank = slices.Delete(r.bank, i, i+1)
	}
	return r.GoTo(slices.IndexFunc(r.puzzles, isIt))
}
