// Package progress says what follows from a learner's record: where to resume,
// stars, the streak, the next puzzle, and who needs help. It has no clock and no I/O.
package progress

import (
	"cmp"
	"slices"
	"sync"
	"time"
)

// Record is all that is known of one learner's work, oldest first. The zero Record is
// that of a newcomer. Records are shared, so one is never changed: [Record.With] makes another.
type Record struct {
	Attempts []Attempt
	Places   []Place

	// indexed spares each question a pass over a year's attempts. It may be nil.
	indexed func() *index
}

// Change is what is saved together after an input or a change of step.
type Change struct {
	// Attempt may be nil. Inputs are all of its inputs, saved or not.
	Attempt *Attempt
	Inputs  []Input
	// Place may be nil.
	Place *Place
}

// Order is that of the latest thing in the change.
func (c *Change) Order() Order {
	return max(cmp.Or(c.Attempt, &Attempt{}).Order, cmp.Or(c.Place, &Place{}).Order)
}

// With returns the record after more work. An attempt that has been saved before takes
// the place of the one with its id.
func (r *Record) With(attempts []Attempt, places []Place) Record {
	if len(attempts)+len(places) == 0 {
		return *r
	}
	all := append(make([]Attempt, 0, len(r.Attempts)+len(attempts)), r.Attempts...)
	for _, a := range attempts {
		at, isKnown := slices.BinarySearchFunc(r.Attempts, a.ID, func(old Attempt, id int64) int { return cmp.Compare(old.ID, id) })
		if isKnown {
			all[at] = a
		} else {
			all = append(all, a)
		}
	}
	return RecordOf(all, MergePlaces(r.Places, places...))
}

// RecordOf makes a record of attempts in the order in which they began, and of places
// as [MergePlaces] leaves them. It keeps both slices.
func RecordOf(attempts []Attempt, places []Place) Record {
	indexed := sync.OnceValue(func() *index { return newIndex(attempts, places) })
	return Record{Attempts: attempts, Places: places, indexed: indexed}
}

func (r *Record) index() *index {
	if r.indexed == nil {
		return newIndex(r.Attempts, r.Places)
	}
	return r.indexed()
}

// LatestAttempt returns the attempt that was last touched, which may be empty.
func (r *Record) LatestAttempt() *Attempt { return cmp.Or(r.index().latest, &Attempt{}) }

// Whereabouts is where a learner was at some time.
type Whereabouts struct {
	Occasion Occasion
	Item     string
	// Step is the zero Step at the end of a lesson.
	Step  Step
	At    time.Time
	Order Order
}

// Whereabouts tells where the last work was done. It is empty if there has been none.
func (r *Record) Whereabouts() Whereabouts {
	a := r.LatestAttempt()
	if len(r.Places) > 0 {
		if p := r.Places[len(r.Places)-1]; p.Order >= a.Order {
			return Whereabouts{InLesson, p.Lesson, p.Step, p.Updated, p.Order}
		}
	}
	return Whereabouts{a.Occasion, a.Item, a.Step, a.Updated, a.Order}
}

// last returns the latest attempt that matches, or nil. Work that was merged in is at the
// end of the list however old it is, so the order decides.
func (r *Record) last(matches func(*Attempt) bool) (last *Attempt) {
	for i := len(r.Attempts) - 1; i >= 0; i-- {
		if a := &r.Attempts[i]; a.isAfter(last) && matches(a) {
			last = a
		}
	}
	return last
}

// isAfter takes an attempt that may be nil.
func (a *Attempt) isAfter(other *Attempt) bool { return other == nil || a.Order > other.Order }

// inOrder lists the attempts that are wanted by when they were last worked on.
func (r *Record) inOrder(isWanted func(*Attempt) bool) (attempts []*Attempt) {
	for i := range r.Attempts {
		if a := &r.Attempts[i]; isWanted(a) {
			attempts = append(attempts, a)
		}
	}
	slices.SortStableFunc(attempts, func(a, b *Attempt) int { return cmp.Compare(a.Order, b.Order) })
	return attempts
}
