package homework

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
	"ficheall/internal/textfile"
	"ficheall/lessons"
)

// HandIn is what a child did. It has no stars and no outcomes. Its times are milliseconds since 1970.
type HandIn struct {
	// Name is what the child is called on the device.
	Name string `json:"name"`
	// Card is the card's code, sealed by itself, as the device keeps it.
	Card []byte `json:"card"`
	// Code is what opening Card gives.
	Code string `json:"-"`
	Made int64  `json:"made"`
	// Work is what the child was set.
	Work     []Origin  `json:"work,omitempty"`
	Attempts []Attempt `json:"attempts,omitempty"`
	Places   []Place   `json:"places,omitempty"`
}

// Attempt is one try at an exercise.
type Attempt struct {
	Occasion progress.Occasion `json:"occasion"`
	// Item is the id of the lesson, the puzzle or the drilled skill.
	Item string `json:"item"`
	// Key is that of the step or puzzle, or the [PositionKey] of a drill's position.
	Key string `json:"key"`
	// Seed and Index make a drill's position.
	Seed  uint64 `json:"seed,omitempty"`
	Index int    `json:"index,omitempty"`
	// For has the indexes in [HandIn.Work] of what it bears on.
	For []int `json:"for"`
	// Day is on the child's own calendar.
	Day    progress.Day `json:"day"`
	Began  int64        `json:"began"`
	Inputs []Input      `json:"inputs"`
}

// Input is one thing that the child did, in the words of [progress.InputWords].
type Input struct {
	Action  string `json:"action"`
	Value   string `json:"value,omitempty"`
	Letters string `json:"letters"`
	// After is the time since the attempt began.
	After int64 `json:"after,omitempty"`
	// IsUndecided is set if the device had no time to judge it. It changed nothing there, and so must change nothing.
	IsUndecided bool `json:"undecided,omitempty"`
}

// Place is how far through a lesson the child has gone.
type Place struct {
	Lesson string `json:"lesson"`
	// Step is the key of the step to carry on from, or "" at the end.
	Step string `json:"step,omitempty"`
	For  []int  `json:"for"`
	At   int64  `json:"at"`
	// Ended is when the end was last reached, or 0.
	Ended int64 `json:"ended,omitempty"`
}

// PositionKey tells whether another release makes the same position of a drill from a seed.
func PositionKey(step *lessons.Step) string {
	sum := sha256.Sum256([]byte(exercise.Identity(step)))
	return fmt.Sprintf("%x", sum[:3])
}

// Unjudged returns one of the attempt's inputs, with nothing of what came of it.
func (a *Attempt) Unjudged(in Input) (read progress.Input) {
	read.SetWords(progress.InputWords{Action: in.Action, Value: in.Value, Letters: in.Letters})
	read.At = time.UnixMilli(a.Began + in.After)
	return read
}

// mostAttempts is far more than a term's homework.
const mostAttempts = 3000

// check refuses what no device writes, so that judging need not.
func (h *HandIn) check() error {
	if len(h.Attempts) > mostAttempts || len(h.Places) > mostAttempts || len(h.Work) > mostAttempts {
		return ErrOversized
	}
	isBadPlace := func(p Place) bool { return !isTime(p.At) || p.Ended != 0 && !isTime(p.Ended) || !h.hasWork(p.For) }
	isBadAttempt := func(a Attempt) bool { return !a.isSound() || !h.hasWork(a.For) }
	if !isTime(h.Made) || h.repeatsALesson() || slices.ContainsFunc(h.Places, isBadPlace) || slices.ContainsFunc(h.Attempts, isBadAttempt) {
		return ErrDamaged
	}
	return nil
}

func (h *HandIn) repeatsALesson() bool {
	named := map[string]bool{}
	for _, p := range h.Places {
		named[textfile.IDKey(p.Lesson)] = true
	}
	return len(named) < len(h.Places)
}

// isTime is false of 0, which a store takes for no time at all.
func isTime(milliseconds int64) bool { return milliseconds > 0 && isInstant(milliseconds/1000) }

func (h *HandIn) hasWork(indexes []int) bool {
	return len(indexes) <= len(h.Work) && !slices.ContainsFunc(indexes, func(index int) bool { return index < 0 || index >= len(h.Work) })
}

func (a *Attempt) isSound() bool {
	isBadInput := func(in Input) bool {
		words := new(a.Unjudged(in)).Words()
		return words.Action != in.Action || words.Letters != in.Letters || !isTime(a.Began+in.After)
	}
	hasSoundNumbers := a.Index >= 0 && isDay(a.Day) && isTime(a.Began)
	return hasSoundNumbers && len(a.Inputs) > 0 && !slices.ContainsFunc(a.Inputs, isBadInput)
}
