package homework

import (
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/progress"
)

// This file knows which work has been in no hand-in yet, so that it never leaves the bag for its age.

// NoteHandedIn records that a hand-in has been saved, copied or shared. upTo is the [Folder.Latest]
// of when it was made, since another tab may have added work that it lacks.
func (b *Bag) NoteHandedIn(to TeacherID, upTo progress.Order) error {
	m, err := b.mark()
	if err != nil {
		return err
	}
	return b.change(func(c *contents) error {
		t := c.teacher(to)
		if t == nil {
			return ErrNoHomework
		}
		t.HandedOn = progress.DayOf(b.now())
		for _, task := range m.tasksFrom(t) {
			e := t.entryFor(task.ID)
			e.Handed = max(e.Handed, upTo)
			e.IsHandedWhole = e.IsHandedWhole || task.Done && !b.hasWorkSince(upTo, m.record, &task)
		}
		return nil
	})
}

// hasNews does not count playing a finished piece again. Only the daily puzzle has more to do after that.
func (b *Bag) hasNews(m *marked, t *teacher) bool {
	return slices.ContainsFunc(m.tasksFrom(t), func(task assignment.Task) bool {
		e := t.entryFor(task.ID)
		isClosed := e.IsHandedWhole && task.Kind != assignment.Daily
		return !isClosed && b.hasWorkSince(e.Handed, m.record, &task)
	})
}

// owed returns the pieces in which something has been done since their last hand-in.
func (b *Bag) owed() (pieces []Piece, err error) {
	m, err := b.mark()
	if err != nil {
		return nil, err
	}
	for _, t := range m.Teachers {
		for _, task := range m.tasksFrom(t) {
			if e := t.entryFor(task.ID); b.hasWorkSince(e.Handed, m.record, &task) {
				pieces = append(pieces, e.Piece)
			}
		}
	}
	return pieces, nil
}

func (b *Bag) hasWorkSince(since progress.Order, record *progress.Record, task *assignment.Task) bool {
	for i := range record.Attempts {
		if a := &record.Attempts[i]; a.Order > since && bearsOn(a, task, b.library) {
			return true
		}
	}
	return slices.ContainsFunc(record.Places, func(p progress.Place) bool { return p.Order > since && isPlaceIn(&p, task) })
}
