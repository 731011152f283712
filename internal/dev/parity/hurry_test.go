package main

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
)

// hurried is a context whose time runs out once it has been looked at so often.
type hurried struct {
	context.Context
	looksLeft int
}

func (h *hurried) Err() error {
	h.looksLeft--
	if h.looksLeft < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestATabletThatRunsOutOfTimeGivesNoVerdictRatherThanAnother(t *testing.T) {
	p := newPupil(seed)
	starts := map[string]func() *exercise.Exercise{}
	var names []string
	for _, s := range p.sampleSteps() {
		names = append(names, fmt.Sprint(s.lesson.ID, " ", s.index+1))
		starts[names[len(names)-1]] = func() *exercise.Exercise { return exercise.New(s.step(), p.Notation()) }
	}
	for _, kind := range puzzleKinds {
		puzzle := oneOf(p.random, p.library.Puzzles(library.Filter{Kind: kind}))
		names = append(names, puzzle.ID)
		starts[puzzle.ID] = func() *exercise.Exercise { return exercise.ForPuzzle(puzzle, p.Notation()) }
	}
	undecided := 0
	for _, name := range names {
		state := starts[name]().State()
		if state.Expects != exercise.AMove {
			continue
		}
		right, err := starts[name]().Answer(t.Context())
		if err != nil {
			t.Fatal(name, err)
		}
		for _, in := range []exercise.Input{right, p.fairGuess(&state)} {
			undecided += hurry(t, name, starts[name], in)
		}
	}
	if undecided == 0 {
		t.Error("no search was cut short")
	}
}

// hurry cuts the judging of an answer short at its start, its middle and its end, and counts the times that it was left undecided.
func hurry(t *testing.T, name string, start func() *exercise.Exercise, in exercise.Input) (undecided int) {
	const plenty = 1 << 30
	leisure := &hurried{t.Context(), plenty}
	want := start().Do(leisure, in)[0]
	looks := plenty - leisure.looksLeft
	for _, allowed := range slices.Compact([]int{0, looks / 2, max(looks-1, 0)}) {
		e := start()
		got := e.Do(&hurried{t.Context(), allowed}, in)[0]
		if got.Code == exercise.Undecided && e.Score().Mistakes == 0 {
			undecided++
			got = e.Do(t.Context(), in)[0]
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s, %v, after %d of %d looks at the clock: got %s %s, want %s %s", name, in.Move, allowed, looks, got.Kind, got.Code, want.Kind, want.Code)
		}
	}
	return undecided
}
