package classroom

import (
	"time"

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

// Cell is one pupil on the live grid.
type Cell struct {
	roster.Pupil
	State State
	// Tally leaves out the work that is past.
	assignment.Tally
	// Point is what a pupil who is stuck last got wrong, or nil.
	Point *progress.Point
	// Advice is what they need help with, as on their own page and in the report.
	Advice []progress.Need

	// They last worked at a step of a lesson, which is 0 once it has ended, or else at a puzzle or a game.
	lesson   *lessons.Lesson
	step     int
	occasion progress.Occasion
	puzzle   *puzzles.Puzzle
	// drilled is the lesson of the skill whose drill they are at.
	drilled *lessons.Lesson
}

// Where says what the pupil last worked on today, or is "".
func (c *Cell) Where(p present.Presenter) string {
	switch {
	case c.lesson != nil && c.step == 0:
		return p.Say("class.where.ended", locales.Args{Title: p.Authored(c.lesson.Title)})
	case c.lesson != nil:
		return p.Say("lesson.heading", locales.Args{Title: p.Authored(c.lesson.Title), Number: c.step, Total: len(c.lesson.Steps)})
	case c.drilled != nil:
		return p.DrillTitle(c.drilled)
	case c.occasion == progress.InDaily:
		return p.Text("class.where.daily")
	case c.occasion == progress.InPractice && c.puzzle != nil:
		return p.PuzzleKindName(c.puzzle)
	case c.occasion == progress.InPractice:
		return p.Text("puzzle.unnamed")
	case c.occasion == progress.InGame:
		return p.Text("class.where.game")
	case c.occasion == progress.InReview:
		return p.Text("review.where")
	}
	return ""
}

// Grid has a cell for each pupil of a class, in the order of their names, whatever their results.
func (s *School) Grid(class roster.ClassID) ([]Cell, error) {
	g, err := s.glanceAtWork(class)
	if err != nil {
		return nil, err
	}
	opened, err := s.store.Opened(class)
	if err != nil {
		return nil, err
	}
	cells := make([]Cell, len(g.pupils))
	for i, pupil := range g.pupils {
		record := g.recordOf(pupil)
		tasks := assignment.Current(s.tasks(g.work, pupil, record))
		cells[i] = Cell{Pupil: pupil, State: Absent, Tally: assignment.TallyOf(tasks), Advice: record.Advice(s.library, s.now())}
		if where, isHere := s.whereToday(record, opened[pupil.ID]); isHere {
			s.locate(&cells[i], where)
			s.observe(&cells[i], record, where)
		}
	}
	return cells, nil
}

// whereToday gives a pupil's last work today, or what they have opened since.
func (s *School) whereToday(record *progress.Record, opened progress.Whereabouts) (where progress.Whereabouts, isHere bool) {
	now, worked := s.now(), record.Whereabouts()
	if opened.Order > worked.Order && progress.DayOf(opened.At.In(now.Location())) == progress.DayOf(now) {
		return opened, true
	}
	return worked, record.WorkedIn(progress.LastDays(now, 1))
}

func (s *School) locate(cell *Cell, where progress.Whereabouts) {
	cell.occasion = where.Occasion
	if where.Occasion == progress.InDrill {
		cell.drilled = s.library.Lesson(where.Item)
		return
	}
	if where.Occasion != progress.InLesson {
		cell.puzzle = s.library.Puzzle(where.Item)
		return
	}
	cell.lesson = s.library.Lesson(where.Item)
	if where.Step.Key != "" {
		cell.step = where.Step.Index + 1
	}
}

// isWithin is false of a time that a wrong clock put far in the future.
func (s *School) isWithin(d time.Duration, t time.Time) bool { return s.now().Sub(t).Abs() < d }

func (s *School) observe(cell *Cell, record *progress.Record, where progress.Whereabouts) {
	attempt := record.LatestAttempt()
	isAtAttempt := textfile.SameID(where.Item, attempt.Item) && where.Step.Key == attempt.Step.Key
	hasEnded := cell.lesson != nil && cell.step == 0
	switch {
	case isAtAttempt && s.isWithin(stuckFor, attempt.Updated) && attempt.Stuck(s.library):
		cell.State = Stuck
		if point, known := attempt.LastPoint(s.library); known {
			cell.Point = &point
		}
	case hasEnded && s.isWithin(stuckFor, where.At) && len(record.Skipped(cell.lesson)) > 0:
		cell.State = Stuck
	case cell.Set > 0 && cell.Done == cell.Set:
		cell.State = Finished
	case s.isWithin(quietAfter, where.At):
		cell.State = Working
	default:
		cell.State = Quiet
	}
}
