package transfer

import (
	"cmp"
	"context"
	"fmt"
	"maps"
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

func findSteps(attempts []Attempt, lib *library.Library) {
	inLesson := map[*lessons.Lesson][]*Attempt{}
	for i := range attempts {
		a := &attempts[i]
		if !a.isEarly {
			continue
		}
		a.findStep(lib)
		if lesson := lib.Lesson(a.Item); lesson != nil && a.Occasion == progress.InLesson {
			inLesson[lesson] = append(inLesson[lesson], a)
		}
	}
	for lesson, its := range inLesson {
		findInLesson(lesson, its)
	}
}

// findStep leaves a lesson's step lost, since those are found together.
func (a *Attempt) findStep(lib *library.Library) {
	a.Step.Key = fmt.Sprint(lostPrefix, a.Started.UnixMilli())
	switch {
	case a.Occasion == progress.InLesson:
		a.Step.Key = fmt.Sprint(lostPrefix, a.Step.Index)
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

// findInLesson does not trust the numbers, since the lesson may have gained or lost steps.
// An attempt's step is one at which every input turns out as it did.
func findInLesson(lesson *lessons.Lesson, attempts []*Attempt) {
	moved := align(lesson, attempts)
	for _, a := range attempts {
		likely, isAligned := moved[a.Step.Index]
		if !isAligned {
			likely = a.Step.Index
		}
		indexes := nearestFirst(len(lesson.Steps), likely)
		if at := slices.IndexFunc(indexes, func(i int) bool { return a.replaysAt(&lesson.Steps[i]) }); at >= 0 {
			found := progress.AttemptAt(lesson, indexes[at])
			a.Step, a.Wording = found.Step, found.Wording
		}
	}
}

func distance(a, b int) int { return max(a-b, b-a) }

// nearestFirst puts the later of two that are as near first, since lessons mostly grow.
func nearestFirst(count, to int) []int {
	indexes := make([]int, count)
	for i := range indexes {
		indexes[i] = count - 1 - i
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return distance(a, to) - distance(b, to) })
	return indexes
}

// alignment says where some steps have gone, by their old indexes.
type alignment struct {
	moved    map[int]int
	distance int
}

func (a alignment) with(old, now int) alignment {
	moved := map[int]int{old: now}
	maps.Copy(moved, a.moved)
	return alignment{moved, a.distance + distance(old, now)}
}

func better(a, b alignment) alignment {
	if cmp.Or(len(b.moved)-len(a.moved), a.distance-b.distance) > 0 {
		return b
	}
	return a
}

// align finds as many of the old steps as it can in their old order, and moves them as little as it can.
// One attempt is not enough to go by, since the same option is right in many quizzes.
func align(lesson *lessons.Lesson, attempts []*Attempt) map[int]int {
	fullest := map[int]*Attempt{}
	for _, a := range attempts {
		if other := fullest[a.Step.Index]; other == nil || cmp.Or(min(a.Stars, 1)-min(other.Stars, 1), len(a.Given)-len(other.Given)) > 0 {
			fullest[a.Step.Index] = a
		}
	}
	// best[n] uses only the lesson's first n steps.
	best := make([]alignment, len(lesson.Steps)+1)
	for _, old := range slices.Sorted(maps.Keys(fullest)) {
		without := slices.Clone(best)
		for now := range lesson.Steps {
			best[now+1] = better(without[now+1], best[now])
			if distance(old, now) <= furthestMove && fullest[old].replaysAt(&lesson.Steps[now]) {
				best[now+1] = better(without[now].with(old, now), best[now+1])
			}
		}
	}
	return best[len(lesson.Steps)].moved
}

// furthestMove spares a long lesson most of its replays.
const furthestMove = 8

func (a *Attempt) replaysAt(step *lessons.Step) bool {
	if len(a.Given) == 0 || step.Kind == lessons.Reading {
		return false
	}
	notation := rules.Notation{Letters: a.Given[len(a.Given)-1].Letters}
	answers := a.Given
	// A hint may take a search, and tells less than a solution of which step it was.
	if slices.ContainsFunc(answers, func(in progress.Input) bool { return in.Outcome == exercise.Solved }) {
		answers = slices.DeleteFunc(slices.Clone(answers), func(in progress.Input) bool { return in.Outcome == exercise.Hinted })
	}
	return progress.Replay(context.Background(), exercise.New(step, notation), answers)
}

// withKey leaves a place that it cannot name to be taken up by its number.
func withKey(place progress.Place, lib *library.Library) progress.Place {
	if lesson := lib.Lesson(place.Lesson); place.Step.Key == export.NoKey && lesson != nil && place.Step.Index < len(lesson.Steps) {
		place.Step = progress.Steps(lesson)[place.Step.Index]
	}
	return place
}
