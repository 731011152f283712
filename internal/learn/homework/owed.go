package homework

import (
	"slices"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/progress"
)

// This file knows which work has been in no hand-in yet, so that it never leaves the bag for its age.

// noteHanded records that a hand-in has all that has been done for a teacher.
func (b *Bag) noteHanded(m *marked, to *teacher) error {
	latest := m.record.Whereabouts().Order
	return b.change(func(c *contents) error {
		for _, e := range c.entries() {
			if to.entryFor(e.Assigned) != nil {
				e.Handed = max(e.Handed, latest)
			}
		}
		return nil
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
