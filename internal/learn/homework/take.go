package homework

import (
	"errors"
	"slices"

	"ficheall/internal/learn/assignment"
)

// Taken is what came of opening a link.
type Taken struct {
	Teacher TeacherID
	// New counts the pieces of work that were not in the bag.
	New int
}

// Take sets a sheet's work for the learner, once however often it is opened. [Bag.Folders] then has it.
func (b *Bag) Take(sheet *Sheet) (Taken, error) {
	taken := Taken{Teacher: sheet.Teacher.ID()}
	latest, err := b.store.LatestOrder()
	if err != nil {
		return taken, err
	}
	owed, err := b.owed()
	if err != nil {
		return taken, err
	}
	err = b.change(func(c *contents) error {
		taken.New = c.take(sheet, owed)
		c.Lags = c.Lags.after(sheet, b.now(), latest)
		return nil
	})
	if err == nil {
		_, err = b.settle()
	}
	return taken, err
}

func (c *contents) take(sheet *Sheet, owed []Piece) (added int) {
	t := c.bringForward(sheet.Teacher)
	isOnSheet := func(e *entry) bool { return slices.Contains(sheet.Work, e.Piece) }
	for _, piece := range sheet.Work {
		isReplaced := slices.ContainsFunc(t.Entries, func(e *entry) bool { return !isOnSheet(e) && e.replaces(&piece) })
		if !c.handOver(piece, t) && !isReplaced {
			t.Entries = append(t.Entries, &entry{Piece: piece})
			added++
		}
	}
	c.drop(t, func(e *entry) bool {
		isReplaced := slices.ContainsFunc(sheet.Work, func(p Piece) bool { return p.replaces(&e.Piece) })
		isOld := slices.ContainsFunc(sheet.Work, func(p Piece) bool { return p.outlives(&e.Piece) })
		return !isOnSheet(e) && (isReplaced || isOld && !slices.Contains(owed, e.Piece))
	})
	return added
}

// drop takes some of a teacher's work out of the bag, and leaves its assignments for [Bag.settle].
func (c *contents) drop(t *teacher, isOusted func(*entry) bool) {
	var kept []*entry
	for _, e := range t.Entries {
		switch {
		case !isOusted(e):
			kept = append(kept, e)
		case e.Assigned != 0:
			c.Dropped = append(c.Dropped, e.Assigned)
		}
	}
	t.Entries = kept
}

// bringForward makes a teacher the latest, adding them if need be.
func (c *contents) bringForward(key PublicKey) *teacher {
	found := &teacher{Key: key}
	if at := slices.IndexFunc(c.Teachers, func(t *teacher) bool { return t.Key == key }); at >= 0 {
		found = c.Teachers[at]
		c.Teachers = slices.Delete(c.Teachers, at, at+1)
	}
	c.Teachers = append(c.Teachers, found)
	return found
}

// handOver reports whether a piece is in the bag, and sees that it is under a teacher. The very
// same work comes under another key when its teacher has lost the first, and then what was done still counts.
func (c *contents) handOver(piece Piece, to *teacher) bool {
	for _, from := range c.Teachers {
		at := slices.IndexFunc(from.Entries, func(e *entry) bool { return e.Piece == piece })
		if at < 0 {
			continue
		}
		if from != to {
			to.Entries = append(to.Entries, from.Entries[at])
			from.Entries = slices.Delete(from.Entries, at, at+1)
		}
		return true
	}
	return false
}

// settle brings the store's assignments into line with the bag, and returns its contents. It finishes
// what a closed tab left half done, and sets what an earlier edition lacked.
func (b *Bag) settle() (contents, error) {
	c, err := b.read()
	if err != nil {
		return c, err
	}
	for _, e := range c.entries() {
		if e.Assigned != 0 {
			continue
		}
		if err := b.assign(e.Piece); err != nil {
			return c, err
		}
	}
	if err := b.unassignDropped(); err != nil {
		return c, err
	}
	return b.read()
}

// assign takes its own assignment back if another tab made one first.
func (b *Bag) assign(piece Piece) error {
	work, isHere := piece.in(b.library)
	if !isHere {
		return nil
	}
	work, err := b.assignOnce(work)
	if err != nil {
		return err
	}
	return b.change(func(c *contents) error {
		entries := c.entries()
		at := slices.IndexFunc(entries, func(e *entry) bool { return e.Piece == piece && e.Assigned == 0 })
		switch {
		case c.claims(work.ID):
		case at >= 0:
			entries[at].Assigned = work.ID
		default:
			c.Dropped = append(c.Dropped, work.ID)
		}
		return nil
	})
}

func (c *contents) claims(assigned int64) bool {
	return slices.Contains(c.Dropped, assigned) || slices.ContainsFunc(c.entries(), func(e *entry) bool { return e.Assigned == assigned })
}

// assignOnce takes up an assignment that was made for the work but never noted in the bag.
func (b *Bag) assignOnce(work assignment.Assignment) (assignment.Assignment, error) {
	c, err := b.read()
	if err != nil {
		return work, err
	}
	assigned, err := b.store.AssignedTo(b.who.ID)
	if err != nil {
		return work, err
	}
	for _, a := range assigned {
		isSame := a.AsksTheSame(&work) && a.Set.Equal(work.Set) && a.Week == work.Week && a.Count == work.Count
		if isSame && !c.claims(a.ID) {
			return a, nil
		}
	}
	return b.store.Assign(b.who.ID, work)
}

func (b *Bag) unassignDropped() error {
	before, err := b.read()
	if err != nil || len(before.Dropped) == 0 {
		return err
	}
	for _, id := range before.Dropped {
		if err := b.store.Unassign(b.who.ID, id); err != nil && !errors.Is(err, assignment.ErrNotSet) {
			return err
		}
	}
	return b.change(func(c *contents) error {
		c.Dropped = slices.DeleteFunc(c.Dropped, func(id int64) bool { return slices.Contains(before.Dropped, id) })
		return nil
	})
}
