package study

import (
	"context"
	"strconv"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/rules"
)

// notationLesson teaches notation.
const notationLesson = "nodaireacht"

// LessonRun is a go at one lesson.
type LessonRun struct {
	series
	lesson *lessons.Lesson
	steps  []progress.Step
	place  progress.Place
	// earlier is the record as the run began, from which unfinished exercises are taken up.
	earlier *progress.Record
	// finished keeps the ending of a go that is done, since the learner may begin another.
	finished *Ending
}

// Lesson returns the lesson that is being taken.
func (r *LessonRun) Lesson() *lessons.Lesson { return r.lesson }

func (r *LessonRun) open(index int) {
	r.series.open(index, item{
		fresh:      progress.AttemptAt(r.lesson, index),
		unfinished: r.earlier.UnfinishedStep(r.lesson, index, r.place.Began),
		start: func(notation rules.Notation) *exercise.Exercise {
			return exercise.New(&r.lesson.Steps[index], notation)
		},
	})
}

// begin opens a step that the learner has not come to from the one beside it. That is not yet work, so it leaves the place alone.
func (r *LessonRun) begin(index int) {
	r.open(index)
	r.learner.opened(&r.item.fresh)
}

func (r *LessonRun) moveTo(index int) {
	if index >= 0 && index < len(r.steps) {
		r.open(index)
		r.learner.moveTo(*r.placeNow(r.learner.nextOrder()))
	}
}

// Commands is part of [Activity].
func (r *LessonRun) Commands() []present.Command { return r.commands(true) }

// Do is part of [Activity].
func (r *LessonRun) Do(ctx context.Context, in exercise.Input) {
	r.finished = nil
	r.do(ctx, in, r.placeNow)
}

// HasMore is part of [Run].
func (r *LessonRun) HasMore() bool { return r.index+1 < len(r.steps) }

// Next is part of [Run]. Going on from the last step reaches the lesson's end.
func (r *LessonRun) Next() bool {
	if !r.HasMore() {
		r.learner.moveTo(*r.placeAt(len(r.steps), r.learner.nextOrder()))
		return false
	}
	r.moveTo(r.index + 1)
	return true
}

// Back is part of [Run].
func (r *LessonRun) Back() { r.moveTo(r.index - 1) }

// Bookmark is part of [Run].
func (r *LessonRun) Bookmark() string { return stepBookmark(r.index) }

func stepBookmark(index int) string { return strconv.Itoa(index + 1) }

// GoTo is part of [Run]. It leaves the place alone, since an old page may only have been reloaded.
func (r *LessonRun) GoTo(bookmark string) {
	number, err := strconv.Atoi(bookmark)
	if err == nil && number >= 1 && number <= len(r.steps) && number-1 != r.index {
		r.begin(number - 1)
	}
}

// Placed is when the learner's place in the lesson was last set.
func (r *LessonRun) Placed() progress.Order { return r.place.Order }

// GoToPlace opens the step at which the learner left this go, and reports false if they reached its end.
func (r *LessonRun) GoToPlace() bool {
	if r.place.Step.Key == "" && r.place.HasEnded() {
		return false
	}
	r.GoTo(stepBookmark(r.learner.Record().StandingSince(r.lesson, r.place.Began).Resume))
	return true
}

// Trail is part of [Run].
func (r *LessonRun) Trail() []Stop {
	trail := make([]Stop, len(r.steps))
	for i := range trail {
		trail[i] = Stop{Current: i == r.index, Solved: r.stars[i] > 0, Read: i < r.index && r.lesson.Steps[i].Kind == lessons.Reading}
	}
	return trail
}

// Ending returns how the go stands now, and what to do next.
func (r *LessonRun) Ending() Ending {
	if r.finished != nil {
		return *r.finished
	}
	ending := r.learner.ending(r.lesson, r.place.Began)
	if ending.Done {
		r.finished = &ending
	}
	return ending
}

// Done is part of [Run].
func (r *LessonRun) Done() bool { return r.Ending().Done }

// Advice is part of [Run].
func (r *LessonRun) Advice() *lessons.Lesson { return r.Ending().Advice }

// Screen is part of [Activity].
func (r *LessonRun) Screen(p present.Presenter) present.Screen {
	p.BeforeNotation = r.learner.library.ComesBefore(r.lesson, notationLesson)
	screen := r.screen(p, func(p present.Presenter) string { return p.Authored(r.State().Text) })
	screen.Title = p.Say("lesson.heading", locales.Args{Title: p.Authored(r.lesson.Title), Number: r.index + 1, Total: len(r.steps)})
	return screen
}

// placeNow is where the lesson would be taken up: after an exercise that is
// solved, and at the end once the last page is on screen.
func (r *LessonRun) placeNow(order progress.Order) *progress.Place {
	index := r.index
	if state := r.State(); state.Solved && (!state.Reading || !r.HasMore()) {
		index++
	}
	return r.placeAt(index, order)
}

func (r *LessonRun) placeAt(index int, order progress.Order) *progress.Place {
	allSolved := len(r.stars) == r.lesson.Exercises()
	if allSolved && r.place.HasEnded() && (!r.place.Done || r.place.Asked) {
		// They came back for what they had skipped, and have seen the rest.
		index = len(r.steps)
	}
	r.place.Updated, r.place.Order, r.place.Step = r.learner.now(), order, progress.Step{}
	if index < len(r.steps) {
		r.place.Step = r.steps[index]
	} else {
		r.place.Ended, r.place.EndOrder = r.place.Updated, order
	}
	r.place.Done = r.place.Done || allSolved && (len(r.stars) > 0 || index >= len(r.steps))
	return new(r.place)
}
