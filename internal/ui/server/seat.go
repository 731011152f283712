package server

import (
	"context"
	"fmt"
	"net/url"
	"strconv"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/study"
)

// seat is where one pupil, or the whiteboard, is working. All of a pupil's can be
// made again from the store and the address of their page.
type seat struct {
	// turnstile lets in one request at a time, and so one search.
	turnstile chan struct{}
	// learner is nil on the whiteboard.
	learner *study.Learner
	// used belongs to the register that holds the seat.
	used time.Time

	run *study.Run
	// path is where the run is being taken.
	path string
	// inputs counts every input that the learner has ever given.
	inputs int
}

func newSeat(learner *study.Learner) *seat {
	return &seat{turnstile: make(chan struct{}, 1), learner: learner}
}

// take waits for the seat, unless the browser gives up first.
func (s *seat) take(ctx context.Context) bool {
	select {
	case s.turnstile <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (s *seat) leave() { <-s.turnstile }

func (s *seat) begin(path string, run *study.Run) {
	s.path, s.run = path, run
	if s.learner == nil {
		return
	}
	s.inputs = 0
	for _, attempt := range s.learner.Record().Attempts {
		s.inputs += attempt.Inputs
	}
}

// step names what is on screen: a step's number, or a puzzle's id.
func (s *seat) step() string {
	if puzzle := s.run.Puzzle(); puzzle != nil {
		return puzzle.ID
	}
	index, _ := s.run.Place()
	return strconv.Itoa(index + 1)
}

// goTo stays put if there is no such step.
func (s *seat) goTo(step string) {
	switch number, _ := strconv.Atoi(step); {
	case step == s.step():
	case s.run.Lesson() != nil:
		s.run.GoTo(number - 1)
	default:
		s.run.GoToPuzzle(step)
	}
}

func (s *seat) url() string { return s.path + "?at=" + url.QueryEscape(s.step()) }

// turn changes with every input, and comes out the same after a restart. So an
// answer that is sent twice counts once, and one from another child's page not at all.
func (s *seat) turn() string {
	return fmt.Sprintf("%d/%d/%s", s.run.Learner().Who().ID, s.inputs, s.step())
}

func (s *seat) do(ctx context.Context, in exercise.Input) {
	if !s.run.Exercise().IsReading() {
		s.run.Do(ctx, in)
		s.inputs++
	}
}
