package classroom

import (
	"slices"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/store/sqlite"
	"ficheall/lessons"
	"ficheall/locales"
)

// State is how a pupil is getting on. Each has a message of the same name.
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
	// A pupil is stuck after stumblesWhenStuck of their lastAnswers at an unsolved exercise.
	lastAnswers, stumblesWhenStuck = 5, 3
	quietAfter                     = 5 * time.Minute
	// A pupil who needs inputsWhenAstray to collect stars or pieces is lost, however legal the moves.
	inputsWhenAstray = 15
	// stuckFor is longer, since a child who is stuck stops.
	stuckFor = 30 * time.Minute
)

// Seat is one pupil on the live grid.
type Seat struct {
	sqlite.Pupil
	State State
	// Done is out of Set pieces of work.
	Done, Set int
	// Gap is what a pupil who is stuck last got wrong, if it is known.
	Gap Gap

	lesson *lessons.Lesson
	// step is from 1, and 0 once the lesson has ended.
	step     int
	activity progress.Activity
	mate     int
}

// Where says what the pupil last worked on today, or is "".
func (s *Seat) Where(p present.Presenter) string {
	switch {
	case s.lesson != nil && s.step == 0:
		return p.Say("class.where.ended", locales.Args{Title: p.Authored(s.lesson.Title)})
	case s.lesson != nil:
		return p.Say("lesson.heading", locales.Args{Title: p.Authored(s.lesson.Title), Number: s.step, Total: len(s.lesson.Steps)})
	case s.activity == progress.InDaily:
		return p.Text("class.where.daily")
	case s.activity == progress.InPractice:
		return p.MateIn(s.mate)
	case s.activity == progress.InGame:
		return p.Text("class.where.game")
	}
	return ""
}

// activity is part of each pupil's record.
type activity map[sqlite.LearnerID]*sqlite.Activity

func (a activity) of(pupil sqlite.Pupil) *sqlite.Activity {
	if found := a[pupil.ID]; found != nil {
		return found
	}
	return &sqlite.Activity{}
}

// glance is a class, and just enough of its records to tell how its work stands.
type glance struct {
	pupils []sqlite.Pupil
	work   []Work
	activity
}

func (s *School) glance(class sqlite.ClassID) (g glance, err error) {
	if g.pupils, err = s.store.Pupils(class); err != nil {
		return g, err
	}
	if g.work, err = s.Work(class); err != nil {
		return g, err
	}
	items, since := []string{}, s.daysAgo(0).Add(-time.Millisecond)
	for _, w := range g.work {
		if w.Item != "" {
			items = append(items, w.Item)
		}
		if w.Kind == sqlite.MatesWork && w.Set.Before(since) {
			since = w.Set
		}
	}
	g.activity, err = s.store.Glance(class, lastAnswers, items, since)
	return g, err
}

// daysAgo is the start of a day on the teacher's calendar.
func (s *School) daysAgo(days int) time.Time {
	now := s.now()
	return time.Date(now.Year(), now.Month(), now.Day()-days, 0, 0, 0, 0, now.Location())
}

// Grid seats a class in the order of their names, whatever their results.
func (s *School) Grid(class sqlite.ClassID) ([]Seat, error) {
	g, err := s.glance(class)
	if err != nil {
		return nil, err
	}
	seats := make([]Seat, len(g.pupils))
	for i, pupil := range g.pupils {
		tasks := s.tasks(g.work, pupil.ID, &g.of(pupil).Record)
		seats[i] = Seat{Pupil: pupil, Done: countDone(tasks), Set: len(tasks), State: Absent}
		s.observe(&seats[i], g.of(pupil))
	}
	return seats, nil
}

// latest returns the attempt and the place that were last touched, which may be empty.
func latest(r *progress.Record) (attempt progress.Attempt, place progress.Place) {
	for _, a := range r.Attempts {
		if !a.Updated.Before(attempt.Updated) {
			attempt = a
		}
	}
	if len(r.Places) > 0 {
		place = r.Places[len(r.Places)-1]
	}
	return attempt, place
}

func (s *School) observe(seat *Seat, a *sqlite.Activity) {
	attempt, place := latest(&a.Record)
	last, atAttempt := attempt.Updated, true
	if !place.Updated.Before(attempt.Updated) {
		last, atAttempt = place.Updated, place.Lesson == attempt.Item && place.Step.Key == attempt.Step.Key
	}
	if last.Before(s.daysAgo(0)) {
		return
	}
	seat.activity = attempt.Activity
	if last.Equal(place.Updated) {
		seat.lesson, seat.activity = s.library.Lesson(place.Lesson), progress.InLesson
		if place.Step.Key != "" {
			seat.step = place.Step.Index + 1
		}
	} else {
		seat.mate = s.mateOf(attempt.Item)
	}
	stumbles, gap := stumblesIn(a.Answers)
	struggles := stumbles >= stumblesWhenStuck || seat.isCollecting() && attempt.Inputs >= inputsWhenAstray
	switch {
	case atAttempt && !attempt.Solved() && struggles && s.now().Sub(attempt.Updated) < stuckFor:
		seat.State, seat.Gap = Stuck, gap
	case seat.lesson != nil && seat.step == 0 && s.now().Sub(last) < stuckFor && !a.Standing(seat.lesson).Done:
		seat.State = Stuck // they skipped to the end
	case seat.Set > 0 && seat.Done == seat.Set:
		seat.State = Finished
	case s.now().Sub(last) >= quietAfter:
		seat.State = Quiet
	default:
		seat.State = Working
	}
}

func (s *Seat) isCollecting() bool {
	if s.lesson == nil || s.step < 1 || s.step > len(s.lesson.Steps) {
		return false
	}
	kind := s.lesson.Steps[s.step-1].Kind
	return kind == lessons.Stars || kind == lessons.Capture
}

// stumblesIn counts slips and calls for help.
func stumblesIn(answers []sqlite.Answer) (stumbles int, last Gap) {
	for _, answer := range answers {
		if slices.Contains(progress.SlipKinds, answer.Outcome) {
			stumbles++
			if gap := gapOf(answer.Fault); gap != (Gap{}) {
				last = gap
			}
		} else if answer.Outcome == exercise.Hinted || answer.Outcome == exercise.Revealed {
			stumbles++
		}
	}
	return stumbles, last
}
