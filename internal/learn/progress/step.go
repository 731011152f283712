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
	// Index counts from 0, and says where to carry on when no step has the key any more.
	Index int
}

// names identify the steps of one lesson.
type names struct {
	steps []Step
	// quizzes are nil, and wordings "", for the other steps.
	quizzes  []*quiz
	wordings []Wording
}

// named remembers the names in each lesson, since finding them is slow and a lesson never changes.
var named sync.Map

func namesOf(lesson *lessons.Lesson) *names {
	found, known := named.Load(lesson)
	if !known {
		found, _ = named.LoadOrStore(lesson, nameSteps(lesson))
	}
	return found.(*names)
}

// Steps identifies each step of a lesson. What it returns must not be changed.
func Steps(lesson *lessons.Lesson) []Step { return namesOf(lesson).steps }

// AttemptAt returns a new attempt at a step.
func AttemptAt(lesson *lessons.Lesson, index int) Attempt {
	n := namesOf(lesson)
	return Attempt{Occasion: InLesson, Item: lesson.ID, Step: n.steps[index], Wording: n.wordings[index]}
}

// nameSteps tells apart steps that ask alike, as pages of reading do, by their order among themselves.
func nameSteps(lesson *lessons.Lesson) *names {
	count := len(lesson.Steps)
	n := &names{make([]Step, count), make([]*quiz, count), make([]Wording, count)}
	seen := map[string]int{}
	for i := range lesson.Steps {
		asked := exercise.Identity(&lesson.Steps[i])
		seen[asked]++
		sum := sha256.Sum256([]byte(asked))
		n.steps[i] = Step{Key: fmt.Sprintf("%x-%d", sum[:6], seen[asked]), Index: i}
		if len(lesson.Steps[i].Options) > 0 {
			n.quizzes[i] = quizOf(lesson.Steps[i])
		}
	}
	for i, q := range n.quizzes {
		if q == nil {
			continue
		}
		for _, other := range n.quizzes {
			if other != nil && other != q && other.board == q.board {
				q.neighbours = append(q.neighbours, other.whole)
			}
		}
		n.wordings[i] = q.wording()
	}
	return n
}

func (n *names) indexOf(key string) int {
	return slices.IndexFunc(n.steps, func(s Step) bool { return s.Key == key })
}

// find returns the index that an attempt's step now has, or -1 if the step is gone.
func (n *names) find(a *Attempt) int {
	byKey := n.indexOf(a.Step.Key)
	if a.Wording == "" || byKey >= 0 && n.wordings[byKey] == a.Wording {
		return byKey
	}
	old := a.Wording.quiz()
	found := n.quizzesThat((*quiz).isSameAs, old)
	if len(found) == 0 {
		found = n.quizzesThat((*quiz).isRewordingOf, old)
	}
	switch {
	case slices.Contains(found, byKey):
		return byKey
	case len(found) == 1:
		return found[0]
	}
	return -1
}

func (n *names) quizzesThat(match func(now, old *quiz) bool, old *quiz) (indexes []int) {
	for i, q := range n.quizzes {
		if q != nil && match(q, old) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
