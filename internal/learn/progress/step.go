package progress

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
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

// asks is the part of a key that steps which ask alike share.
func (s Step) asks() string {
	asks, _, _ := strings.Cut(s.Key, "-")
	return asks
}

// names identify the steps of one lesson.
type names struct {
	steps    []Step
	wordings []Wording
	// alike holds the indexes of the steps that ask the same, and quizzes their fingerprints.
	alike   map[string][]int
	quizzes map[string][]string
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
	n := &names{wordings: make([]Wording, len(lesson.Steps)), alike: map[string][]int{}, quizzes: map[string][]string{}}
	for i := range lesson.Steps {
		step := &lesson.Steps[i]
		sum := sha256.Sum256([]byte(exercise.Identity(step)))
		asks := fmt.Sprintf("%x", sum[:6])
		n.alike[asks] = append(n.alike[asks], i)
		n.steps = append(n.steps, Step{Key: fmt.Sprintf("%s-%d", asks, len(n.alike[asks])), Index: i})
		if len(step.Options) > 0 {
			n.quizzes[asks] = append(n.quizzes[asks], fingerprint(step))
		}
	}
	for asks, fingerprints := range n.quizzes {
		for own, i := range n.alike[asks] {
			n.wordings[i] = newWording(fingerprints, own)
		}
	}
	return n
}

func (n *names) indexOf(key string) int {
	return slices.IndexFunc(n.steps, func(s Step) bool { return s.Key == key })
}

// find returns the index that an attempt's step now has, or -1 if the step is gone.
func (n *names) find(a *Attempt) int {
	at := n.indexOf(a.Step.Key)
	if a.Wording == "" || at >= 0 && n.wordings[at] == a.Wording {
		return at
	}
	if own := a.Wording.among(n.quizzes[a.Step.asks()]); own >= 0 {
		return n.alike[a.Step.asks()][own]
	}
	return -1
}
