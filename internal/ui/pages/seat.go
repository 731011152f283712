package pages

import (
	"context"
	"net/url"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
)

// Seat is where one pupil, or the whiteboard, is working. All of a pupil's can be made
// again from the store and the address of their page. It is not safe for concurrent use.
type Seat struct {
	site   *Site
	paths  paths
	chrome Chrome
	// root is what the paths of lessons and puzzles start with.
	root string
	// learner returns whom the next run is for.
	learner func() *study.Learner

	run study.Run
	// path is where the run is being taken.
	path string
	// inputs counts every input that the learner has ever given.
	inputs int
	// inputsAt takes its place on the whiteboard. It has a count for the address of each
	// step, so that what is done in one tab does not put another out of date.
	inputsAt map[string]int
	// week is the one of the plan that the whiteboard showed last.
	week int

	// table has the game that the pupil is playing at this tablet, and lookedAt the latest review. Either may be nil.
	table    *table
	lookedAt *study.Review

	// shared is the pupil's latest game with a classmate, or nil.
	shared *study.SharedGame
	// refusal waits to be told on the next page of the lobby.
	refusal error
}

// PupilSeat returns a seat for one learner.
func (s *Site) PupilSeat(learner *study.Learner) *Seat {
	chrome := Chrome{Pupil: learner.Who().ID, Name: learner.Who().Name, Home: "/"}
	return &Seat{site: s, paths: pupilPaths, chrome: chrome, learner: func() *study.Learner { return learner }}
}

// WhiteboardSeat returns a seat that saves nothing. It keeps its place in each lesson and
// puzzle, in a new store for each day.
func (s *Site) WhiteboardSeat(newStore func() study.Store, now func() time.Time) *Seat {
	seat := &Seat{site: s, paths: whiteboardPaths, chrome: OnWhiteboard, root: OnWhiteboard.Home}
	var class *study.Learner
	var day progress.Day
	seat.learner = func() *study.Learner {
		if today := progress.DayOf(now()); class == nil || today != day {
			class, day = study.NewClass(newStore(), s.Library, now), today
		}
		return class
	}
	seat.inputsAt = map[string]int{}
	return seat
}

// SetName changes the name that a pupil's pages show, since their teacher may have.
func (s *Seat) SetName(name string) { s.chrome.Name = name }

func (s *Seat) isWhiteboard() bool { return s.root != "" }

func (s *Seat) begin(path string, run study.Run) {
	s.path, s.run, s.inputs = path, run, 0
	for _, attempt := range run.Learner().Record().Attempts {
		s.inputs += attempt.Inputs
	}
}

func (s *Seat) url() string { return s.path + "?at=" + url.QueryEscape(s.run.Bookmark()) }

func (s *Seat) do(ctx context.Context, in exercise.Input) {
	if s.run.Exercise().IsReading() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, s.site.SearchTime)
	defer cancel()
	s.run.Do(ctx, in)
	s.inputs++
	if s.isWhiteboard() {
		s.inputsAt[s.url()]++
	}
}
