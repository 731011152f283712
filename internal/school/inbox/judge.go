package inbox

import (
	"context"
	"slices"

	"ficheall/internal/deadline"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/internal/learn/transfer"
	"ficheall/locales"
	"ficheall/rules"
)

// judged is an attempt that has been played again here.
type judged struct {
	transfer.Attempt
	// work has indexes into the hand-in's.
	work []int
}

// judgement is what a hand-in's inputs earn.
type judgement struct {
	attempts []judged
	// changed counts the exercises that are otherwise here, or absent, and unjudged the attempts that there was no time for.
	changed, unjudged int
}

// exerciseName tells one exercise of a hand-in from another.
type exerciseName struct{ item, key string }

// judge spends no time on what the pupil's record has already, so a hand-in that ran out of time gets further when it is taken again.
func (in *Inbox) judge(ctx context.Context, h *homework.HandIn, record *progress.Record) (j judgement) {
	// Both languages' words are understood, whichever the catalogue is.
	notation := rules.Notation{Words: in.library.Catalogue(locales.Irish).Vocabulary()}
	changed := map[exerciseName]bool{}
	for i := range h.Attempts {
		handed := &h.Attempts[i]
		if deadline.Err(ctx) != nil {
			j.unjudged++
			continue
		}
		fresh, e := open(in.library, handed, notation)
		if e == nil {
			changed[exerciseName{handed.Item, handed.Key}] = true
			continue
		}
		a, isDecided := in.recall(record, fresh, handed)
		if !isDecided {
			a, isDecided = replay(ctx, fresh, e, handed)
		}
		if !isDecided {
			j.unjudged++
			continue
		}
		// A day that has not come would be in no record of a month, and in no streak.
		a.Day = min(handed.Day, progress.DayOf(in.now()))
		j.attempts = append(j.attempts, judged{a, handed.For})
	}
	j.changed = len(changed)
	return j
}

// open starts the exercise of an attempt, or returns nil if nothing here asks the very same.
func open(lib *library.Library, handed *homework.Attempt, notation rules.Notation) (progress.Attempt, *exercise.Exercise) {
	switch handed.Occasion {
	case progress.InLesson:
		return openStep(lib, handed, notation)
	case progress.InDaily, progress.InPractice:
		return openPuzzle(lib, handed, notation)
	case progress.InDrill:
		return openDrill(lib, handed, notation)
	}
	return progress.Attempt{}, nil
}

func openStep(lib *library.Library, handed *homework.Attempt, notation rules.Notation) (progress.Attempt, *exercise.Exercise) {
	lesson := lib.Lesson(handed.Item)
	if lesson == nil {
		return progress.Attempt{}, nil
	}
	index := indexOfKey(progress.Steps(lesson), handed.Key)
	if index < 0 {
		return progress.Attempt{}, nil
	}
	e := exercise.New(&lesson.Steps[index], notation)
	if e.IsReading() {
		return progress.Attempt{}, nil // it would be solved by any input
	}
	return progress.AttemptAt(lesson, index), e
}

func indexOfKey(steps []progress.Step, key string) int {
	return slices.IndexFunc(steps, func(step progress.Step) bool { return step.Key == key })
}

func openPuzzle(lib *library.Library, handed *homework.Attempt, notation rules.Notation) (progress.Attempt, *exercise.Exercise) {
	puzzle := lib.Puzzle(handed.Item)
	if puzzle == nil || progress.PuzzleStep(puzzle).Key != handed.Key {
		return progress.Attempt{}, nil
	}
	return progress.AttemptAtPuzzle(puzzle, handed.Occasion), exercise.ForPuzzle(puzzle, notation)
}

// openDrill keys even a position of the five minutes by its seed, since the school's five minutes of that day are other positions.
func openDrill(lib *library.Library, handed *homework.Attempt, notation rules.Notation) (progress.Attempt, *exercise.Exercise) {
	s, hasDrill := skill.DrilledIn(lib.Lesson(handed.Item))
	if !hasDrill {
		return progress.Attempt{}, nil
	}
	step := s.Drill.Step(handed.Seed, handed.Index, lib)
	if homework.PositionKey(step) != handed.Key {
		return progress.Attempt{}, nil
	}
	at := progress.DrillStep(s.ID(), handed.Seed, handed.Index)
	return progress.Attempt{Occasion: progress.InDrill, Item: s.ID(), Step: at}, exercise.New(step, notation)
}

// recall finds an attempt that is stored with the very inputs that were handed in.
func (in *Inbox) recall(record *progress.Record, fresh progress.Attempt, handed *homework.Attempt) (transfer.Attempt, bool) {
	fresh.Started = handed.Unjudged(handed.Inputs[0]).At
	at := slices.IndexFunc(record.Attempts, func(a progress.Attempt) bool { return a.Inputs == len(handed.Inputs) && a.BeganAs(&fresh) })
	if at < 0 {
		return transfer.Attempt{}, false
	}
	kept := record.Attempts[at]
	kept.Order = 0 // nothing else in a hand-in has one
	inputs, err := in.store.Inputs(kept.ID)
	isSame := func(stored progress.Input, given homework.Input) bool {
		return stored.IsSameAs(new(handed.Unjudged(given)))
	}
	return transfer.Attempt{Attempt: kept, Given: inputs}, err == nil && slices.EqualFunc(inputs, handed.Inputs, isSame)
}

// replay reports false if some input could not be judged in time, since those after it would then be misjudged.
func replay(ctx context.Context, fresh progress.Attempt, e *exercise.Exercise, handed *homework.Attempt) (transfer.Attempt, bool) {
	a := transfer.Attempt{Attempt: fresh}
	for _, input := range handed.Inputs {
		given := handed.Unjudged(input)
		if input.IsUndecided {
			given.Outcome, given.Code = exercise.Noted, exercise.Undecided
		} else {
			e.UseLetters(given.Letters)
			events := e.Do(ctx, given.Input)
			given = progress.Judged(given.Input, e.Letters(), events, given.At)
			if given.Code == exercise.Undecided || deadline.Err(ctx) != nil {
				return a, false
			}
		}
		a.Given = append(a.Given, given)
		a.Note(e.Score(), given.At)
	}
	return a, true
}
