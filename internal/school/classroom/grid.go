package classroom

import (
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
	"ficheall/lessons"
	"ficheall/locales"
	"ficheall/puzzles"
)

// State is how a pupil is getting on just now.
type State string

// The states, the most pressing first.
const (
	Stuck    State = "stuck"
	Working  State = "working"
	Finished State = "finished" // all their set work
	Quiet    State = "quiet"
	Absent   State = "absent" // nothing yet today
)

const (
	quietAfter = 5 * time.Minute
	// stuckFor is longer, since a child who is stuck stops.
	stuckFor = 30 * time.Minute
)

// Seat is one pupil on the live grid.
type Seat struct {
	roster.Pupil
	State State
	// Done is out of Set pieces of work.
	Done, Set int
	// Point is what a pupil who is stuck last got wrong, or nil.
	Point *progress.Point
	// Advice is what they need help with, as on their own page and in the report.
	Advice []progress.Need

	// They last worked at a step of a lesson, which is 0 once it has ended, or else at a puzzle or a game.
	lesson   *lessons.Lesson
	step     int
	occasion progress.Occasion
	puzzle   *puzzles.Puzzle
}

// Where says what the pupil last worked on today, or is "".
func (s *Seat) Where(p present.Presenter) string {
	switch {
	case s.lesson != nil && s.step == 0:
		return p.Say("class.where.ended", locales.Args{Title: p.Authored(s.lesson.Title)})
	case s.lesson != nil:
		return p.Say("lesson.heading", locales.Args{Title: p.Authored(s.lesson.Title), Number: s.step, Total: len(s.lesson.Steps)})
	case s.occasion == progress.InDaily:
		return p.Text("class.where.daily")
	case s.occasion == progress.InPractice && s.puzzle != nil:
		return p.KindName(puzzlekind.Of(s.puzzle))
	case s.occasion == progress.InPractice:
		return p.Text("puzzle.unnamed")
	case s.occasion == progress.InGame:
		return p.Text("class.where.game")
	}
	return ""
}

// Grid seats a class in the order of their names, whatever their results.
func (s *School) Grid(class roster.ClassID) ([]Seat, error) {
	g, err := s.glanceAtWork(class, progress.StartOfDays(s.now(), progress.RecentDays))
	if err != nil {
		return nil, err
	}
	seats := make([]Seat, len(g.pupils))
	for i, pupil := range g.pupils {
		record := g.recordOf(pupil)
		tasks := s.tasks(g.work, pupil, record)
		seats[i] = Seat{Pupil: pupil, State: Absent, Done: assignment.CountDone(tasks), Set: len(tasks), Advice: record.Advice(s.library, s.now())}
		if !record.LastActive().Before(progress.StartOfDays(s.now(), 1)) {
			s.locate(&seats[i], record)
			s.observe(&seats[i], record)
		}
	}
	return seats, nil
}

func (s *School) locate(seat *Seat, record *progress.Record) {
	attempt, place := record.Latest()
	if place.Updated.Before(attempt.Updated) {
		seat.occasion, seat.puzzle = attempt.Occasion, s.library.Puzzle(attempt.Item)
		return
	}
	seat.occasion, seat.lesson = progress.InLesson, s.library.Lesson(place.Lesson)
	if place.Step.Key != "" {
		seat.step = place.Step.Index + 1
	}
}

func (s *School) observe(seat *Seat, record *progress.Record) {
	attempt, place := record.Latest()
	isAtAttempt := seat.occasion != progress.InLesson || textfile.SameID(place.Lesson, attempt.Item) && place.Step.Key == attempt.Step.Key
	hasEnded := seat.lesson != nil && seat.step == 0
	idle := s.now().Sub(record.LastActive())
	switch {
	case isAtAttempt && s.now().Sub(attempt.Updated) < stuckFor && record.Stuck(&attempt, s.library):
		seat.State = Stuck
		if point, known := record.LastPoint(&attempt, s.library); known {
			seat.Point = &point
		}
	case hasEnded && idle < stuckFor && len(record.Skipped(seat.lesson)) > 0:
		seat.State = Stuck
	case seat.Set > 0 && seat.Done == seat.Set:
		seat.State = Finished
	case idle >= quietAfter:
		seat.State = Quiet
	default:
		seat.State = Working
	}
}
