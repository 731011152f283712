package progress

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"ficheall/internal/learn/exercise"
	"ficheall/lessons"
)

// Step finds a step again after its lesson has been edited.
type Step struct {
	// Key stands for what the step asks, whatever its words and its place.
	Key string
	// Index counts from 0, and serves when no step has the key any more.
	Index int
}

// named remembers the steps of each lesson, since naming them is slow and a lesson never changes.
var named sync.Map

// Steps identifies each step of a lesson. What it returns must not be changed.
func Steps(lesson *lessons.Lesson) []Step {
	steps, known := named.Load(lesson)
	if !known {
		steps, _ = named.LoadOrStore(lesson, nameSteps(lesson))
	}
	return steps.([]Step)
}

// nameSteps tells apart steps that ask alike, as pages of reading do, by their order among themselves.
func nameSteps(lesson *lessons.Lesson) []Step {
	steps, seen := make([]Step, len(lesson.Steps)), map[string]int{}
	for i := range lesson.Steps {
		asked := exercise.Identity(&lesson.Steps[i])
		seen[asked]++
		sum := sha256.Sum256([]byte(asked))
		steps[i] = Step{Key: fmt.Sprintf("%x-%d", sum[:6], seen[asked]), Index: i}
	}
	return steps
}

func indexOf(steps []Step, key string) int {
	return slices.IndexFunc(steps, func(s Step) bool { return s.Key == key })
}
