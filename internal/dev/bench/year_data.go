package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/internal/school/roster"
	"ficheall/internal/store/sqlite"
	"ficheall/lessons"
	"ficheall/rules"
)

// A year is 5,000 answers from each of 30 pupils, and 50 pieces of set work.
const (
	pupilsInClass  = 30
	attemptsInYear = 1500
	answersInYear  = 5000
	workInYear     = 50
	yearLength     = 255 * 24 * time.Hour
	// One piece of work in matesEvery is five mates, and the rest are lessons.
	matesEvery = 12
)

// schoolYear makes up what a class does. The last of it is done yesterday.
type schoolYear struct {
	store   *sqlite.Store
	library *library.Library
	random  *rand.Rand
	// exercises are the course's steps, with puzzles spread between them.
	exercises []progress.Attempt
	order     progress.Order
}

func newSchoolYear(data string) *schoolYear {
	y := &schoolYear{store: sqlite.Open(data), library: library.New(), random: rand.New(rand.NewPCG(3, 4))}
	y.planExercises()
	return y
}

// makeClasses adds classes to a folder, each with a year's work if that is asked for.
func makeClasses(data string, classes int, withYear bool) (err error) {
	y := newSchoolYear(data)
	defer func() { err = errors.Join(err, y.store.Close()) }()
	for range classes {
		class, pupils, err := addClass(y.store, pupilsInClass)
		if err == nil && withYear {
			err = y.live(class, pupils)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (y *schoolYear) planExercises() {
	var steps []progress.Attempt
	for _, lesson := range y.library.Lessons() {
		for i := range lesson.Steps {
			if lesson.Steps[i].Kind != lessons.Reading {
				steps = append(steps, progress.AttemptAt(lesson, i))
			}
		}
	}
	bank, taken := y.library.Puzzles(library.Filter{}), 0
	for n := range attemptsInYear {
		if taken < len(steps) && taken*attemptsInYear <= n*len(steps) {
			y.exercises = append(y.exercises, steps[taken])
			taken++
			continue
		}
		puzzle := bank[n-taken]
		y.exercises = append(y.exercises, progress.Attempt{
			Occasion: progress.InPractice, Item: puzzle.ID, Step: progress.PuzzleStep(puzzle), Difficulty: puzzle.Difficulty,
		})
	}
}

func (y *schoolYear) live(class roster.ClassID, pupils []roster.Pupil) (err error) {
	if y.order, err = y.store.LatestOrder(); err != nil {
		return err
	}
	began := time.Now().AddDate(0, 0, -1).Add(-yearLength)
	for n, planned := range y.exercises {
		at := began.Add(yearLength / attemptsInYear * time.Duration(n))
		if n%(attemptsInYear/workInYear) == 0 {
			err = y.store.Assign(class, y.work(n/(attemptsInYear/workInYear), at))
		}
		answers := (n+1)*answersInYear/attemptsInYear - n*answersInYear/attemptsInYear
		for i := 0; i < len(pupils) && err == nil; i++ {
			err = y.solve(pupils[i].ID, planned, answers, at)
		}
		if err != nil {
			return fmt.Errorf("making a year's work: %w", err)
		}
	}
	// A class that is in use has had its records read.
	_, err = y.store.Records(class)
	return err
}

func (y *schoolYear) work(number int, at time.Time) assignment.Assignment {
	if number%matesEvery == 0 {
		return assignment.Assignment{Kind: assignment.Mates, Mates: puzzlekind.MateIn(number/matesEvery%3 + 1), Count: 5, Set: at}
	}
	course := y.library.Lessons()
	return assignment.Assignment{Kind: assignment.Lesson, Item: course[number%len(course)].ID, Set: at}
}

// solve saves an attempt in which every answer but the last is a slip or a call for a hint.
func (y *schoolYear) solve(pupil profile.ID, attempt progress.Attempt, answers int, at time.Time) error {
	change, score := progress.Change{Attempt: &attempt}, exercise.Score{Stars: 1 + y.random.IntN(progress.MostStars)}
	for n := range answers {
		y.order++
		in := progress.Input{Input: exercise.Typed("a1b3"), At: at, Order: y.order, Letters: rules.IrishLetters}
		switch {
		case n == answers-1:
			in.Outcome = exercise.Solved
		case y.random.IntN(4) == 0:
			in.Outcome, in.Fault = exercise.Illegal, skill.Fault{Reason: rules.WrongShape, Piece: rules.Rook}
			score.Mistakes++
		default:
			in.Input, in.Outcome = exercise.Input{Action: exercise.Hint}, exercise.Hinted
			score.Hints++
		}
		change.Inputs = append(change.Inputs, in)
	}
	attempt.Note(score, at)
	attempt.Order = y.order
	if attempt.Occasion == progress.InLesson {
		change.Place = &progress.Place{Lesson: attempt.Item, Updated: at, Order: y.order, Ended: at, EndOrder: y.order}
	}
	return y.store.Save(pupil, change)
}
