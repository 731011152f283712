package classroom

import (
	"io"
	"strconv"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
)

// Entry is all of one pupil's progress.
type Entry struct {
	roster.Pupil
	progress.Overview
	Tasks []assignment.Task
	// LastActive is the zero time if they have done nothing.
	LastActive time.Time
}

// TasksDone counts the set work that is done.
func (e *Entry) TasksDone() int { return assignment.TallyOf(e.Tasks).Done }

// LastDay is YYYY-MM-DD, or "".
func (e *Entry) LastDay() string {
	if e.LastActive.IsZero() {
		return ""
	}
	return e.LastActive.Format(time.DateOnly)
}

// Entry reads a pupil's whole record.
func (s *School) Entry(pupil roster.Pupil) (Entry, error) {
	record, err := s.store.Record(pupil.ID)
	if err != nil {
		return Entry{}, err
	}
	work, err := s.Work(pupil.Class)
	return s.entry(pupil, &record, work), err
}

func (s *School) entry(pupil roster.Pupil, record *progress.Record, work []assignment.Work) Entry {
	return Entry{pupil, record.Overview(s.library, s.now()), s.tasks(work, pupil, record), lastActive(record, s.now())}
}

// lastActive does not believe a fast clock at home. Such work has the day on which it was collected.
func lastActive(record *progress.Record, now time.Time) time.Time {
	at, latest, today := record.Whereabouts().At, record.LatestAttempt(), progress.DayOf(now)
	if progress.DayOf(at) <= today || latest.Order == 0 || latest.Day > today {
		return at
	}
	return now.AddDate(0, 0, int(latest.Day-today))
}

// Roll is a class's entries, in the order of their names.
func (s *School) Roll(class roster.ClassID) ([]Entry, error) {
	g, err := s.glanceAtWork(class)
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, len(g.pupils))
	for i, pupil := range g.pupils {
		entries[i] = s.entry(pupil, g.recordOf(pupil), g.work)
	}
	return entries, nil
}

// WriteCSV writes a row for each pupil, with the stars of each lesson that anyone
// has begun. It holds no card codes, and can be read again as a class list.
func WriteCSV(w io.Writer, p present.Presenter, roll []Entry) error {
	rows := [][]string{{
		p.Text("class.column.name"), "id", p.Text("class.column.lessons"), p.Text("class.column.stars"), p.Text("class.column.puzzles"),
		p.Text("class.column.work-done"), p.Text("class.column.work-set"), p.Text("class.column.last-day"), p.Text("class.column.advice"),
	}}
	begun := map[int]bool{}
	for _, e := range roll {
		row := []string{e.Name}
		for _, n := range []int{int(e.ID), e.LessonsDone, e.Stars, e.PuzzlesSolved, e.TasksDone(), len(e.Tasks)} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, append(row, e.LastDay(), LessonTitles(p, e.Advice)))
		for i, standing := range e.Course {
			begun[i] = begun[i] || standing.Started
		}
	}
	for i := range len(begun) {
		if !begun[i] {
			continue
		}
		lesson := roll[0].Course[i].Lesson
		// Not "7/9" in a cell, which a spreadsheet takes for a date.
		rows[0] = append(rows[0], p.Authored(lesson.Title)+" (★ "+strconv.Itoa(progress.MostStars*lesson.Exercises())+")")
		for n, e := range roll {
			stars := ""
			if e.Course[i].Started {
				stars = strconv.Itoa(e.Course[i].Stars)
			}
			rows[n+1] = append(rows[n+1], stars)
		}
	}
	addAbsent(rows, p, roll)
	return textfile.WriteSheet(w, rows)
}
