package transfer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/export"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/rules"
)

// This file finds the steps of an early export, which has their numbers but not their keys.

// lostPrefix begins the key of a step that could not be found. It is stored, so it never changes.
const lostPrefix = "lost/"

func isLost(step progress.Step) bool { return strings.HasPrefix(step.Key, lostPrefix) }

func (a *Attempt) findStep(lib *library.Library) {
	a.Step.Key = fmt.Sprint(lostPrefix, a.Started.UnixMilli())
	switch {
	case a.Occasion == progress.InLesson:
		a.findInLesson(lib.Lesson(a.Item))
	case a.IsPuzzle():
		a.findPuzzle(lib)
	case a.Occasion == progress.InReview:
		if moment, isSound := progress.MomentOf(a.Item); isSound {
			a.Step = moment.Step()
		}
	case a.Occasion == progress.InGame && a.Item == "":
		a.Step.Key = "" // an illegal move has no step
	}
}

func (a *Attempt) findPuzzle(lib *library.Library) {
	if puzzle := lib.Puzzle(a.Item); puzzle != nil {
		a.Step, a.Difficulty = progress.PuzzleStep(puzzle), progress.RatedDifficulty(puzzle)
	}
}

// findInLesson does not trust the number, since the lesson may have gained steps. The step is
// the nearest at which every input turns out as it did.
func (a *Attempt) findInLesson(lesson *lessons.Lesson) {
	a.Step.Key = fmt.Sprint(lostPrefix, a.Step.Index)
	if lesson == nil {
		return
	}
	indexes := make([]int, len(lesson.Steps))
	for i := range indexes {
		indexes[i] = i
	}
	// A step moves down more often than up, so of two that are as near the later is tried first.
	slices.Reverse(indexes)
	distance := func(index int) int { return max(index-a.Step.Index, a.Step.Index-index) }
	slices.SortStableFunc(indexes, func(i, j int) int { return distance(i) - distance(j) })
	if at := slices.IndexFunc(indexes, func(i int) bool { return a.replaysAt(&lesson.Steps[i]) }); at >= 0 {
		found := progress.AttemptAt(lesson, indexes[at])
		a.Step, a.Wording = found.Step, found.Wording
	}
}

func (a *Attempt) replaysAt(step *lessons.Step) bool {
	if len(a.Given) == 0 || step.Kind == lessons.Reading {
		return false
	}
	notation := rules.Notation{Letters: a.Given[len(a.Given)-1].Letters}
	return progress.Replay(context.Background(), exercise.New(step, notation), a.Given)
}

// withKey leaves a place that it cannot name to be taken up by its number.
func withKey(place progress.Place, lib *library.Library) progress.Place {
	if lesson := lib.Lesson(place.Lesson); place.Step.Key == export.NoKey && lesson != nil && place.Step.Index < len(lesson.Steps) {
		place.Step = progress.Steps(lesson)[place.Step.Index]
	}
	return place
}
