package study

import (
	"slices"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/puzzles"
	"ficheall/rules"
)

// Lesson takes up a lesson where the learner left it, part-way through a step if
// need be. One that was finished starts from the top.
func (l *Learner) Lesson(lesson *lessons.Lesson, notation rules.Notation) *Run {
	r := l.run(notation)
	standing := r.record.Standing(lesson)
	r.lesson, r.steps, r.place = lesson, progress.Steps(lesson), r.record.Place(lesson.ID)
	earned := standing.StepStars
	r.place.Done = standing.Done
	if standing.Done {
		// A second go is scored by itself.
		earned = r.record.Since(r.place.Ended).Standing(lesson).StepStars
	}
	for i, stars := range earned {
		if stars > 0 {
			r.stars[i] = stars
		}
	}
	r.open(standing.Resume)
	return r
}

// Restart starts a lesson afresh at its first step. Stars already earned are kept in the record.
func (l *Learner) Restart(lesson *lessons.Lesson, notation rules.Notation) *Run {
	r := l.Lesson(lesson, notation)
	r.record, r.stars, r.attempts = &progress.Record{}, map[int]int{}, map[int]*attempt{}
	r.open(0)
	return r
}

// Puzzles starts a series, which must not be empty, to be taken in order.
func (l *Learner) Puzzles(series []*puzzles.Puzzle, notation rules.Notation) *Run {
	r := l.run(notation)
	r.puzzles = series
	r.open(0)
	return r
}

// Practice starts the puzzles that pass a filter, or returns nil if none does. A
// pack's come in their order, from the first that is unsolved. Otherwise each is
// chosen from the bank to suit the learner, as the one before it is left.
func (l *Learner) Practice(filter library.Filter, notation rules.Notation) *Run {
	r := l.run(notation)
	r.puzzles = l.library.PackPuzzles(filter)
	if len(r.puzzles) > 0 {
		r.open(max(slices.IndexFunc(r.puzzles, func(p *puzzles.Puzzle) bool { return r.record.PuzzleStars(p) == 0 }), 0))
		return r
	}
	r.bank = l.library.Puzzles(filter)
	if len(r.bank) == 0 {
		return nil
	}
	r.choosePuzzle()
	r.open(0)
	return r
}

// Daily starts the puzzle of a day, at a level from 1 to [library.DailyLevels].
func (l *Learner) Daily(level int, day time.Time, notation rules.Notation) (*Run, error) {
	puzzle, err := library.Daily(level, day)
	if err != nil {
		return nil, err
	}
	r := l.run(notation)
	r.puzzles, r.day = []*puzzles.Puzzle{puzzle}, day
	r.open(0)
	return r, nil
}

func (l *Learner) run(notation rules.Notation) *Run {
	return &Run{learner: l, record: l.Record(), notation: notation, stars: map[int]int{}, attempts: map[int]*attempt{}}
}

func (l *Learner) today() progress.Day { return progress.DayOf(l.now()) }

// Lesson starts a lesson at its first step for nobody in particular, as on a
// whiteboard. Nothing is saved.
func Lesson(lesson *lessons.Lesson, notation rules.Notation) *Run {
	return nobody().Lesson(lesson, notation)
}

// Puzzles starts a series, which must not be empty. Nothing is saved.
func Puzzles(series []*puzzles.Puzzle, notation rules.Notation) *Run {
	return nobody().Puzzles(series, notation)
}

// Daily starts a puzzle as that of a day. Nothing is saved.
func Daily(puzzle *puzzles.Puzzle, day time.Time, notation rules.Notation) *Run {
	r := Puzzles([]*puzzles.Puzzle{puzzle}, notation)
	r.day = day
	return r
}

func nobody() *Learner { return &Learner{now: time.Now} }
