package progress

import (
	"cmp"
	"slices"
	"time"

	"ficheall/internal/textfile"
)

// Place is how far a learner is through one lesson.
type Place struct {
	Lesson string
	// Step is where to carry on. It is the zero Step once the end is reached.
	Step    Step
	Updated time.Time
	Order   Order
	// Began is zero during the first go at the lesson. Each go after it is scored by
	// itself, from the work that came after this.
	Began Order
	// Asked is set if that go is one that the teacher asked for, by setting the lesson again.
	Asked bool
	// Ended and EndOrder are when the end was last reached.
	Ended    time.Time
	EndOrder Order
	// Done stays true once every exercise is solved, even if the lesson grows.
	Done bool
}

// HasEnded reports whether the latest go has reached the end.
func (p *Place) HasEnded() bool { return p.EndOrder > p.Began }

// mayHaveSkipped reports whether the end was reached after some work, in a go at which
// the exercises had to be done. A learner is free to leaf through a finished lesson.
func (p *Place) mayHaveSkipped(after Order) bool {
	return p.EndOrder > after && (!p.Done || p.Asked && p.HasEnded())
}

// over never takes back the start or the end of a go, which may have happened on another device.
func (p Place) over(old Place) Place {
	if old.Began > p.Began {
		p.Began, p.Asked = old.Began, old.Asked
	}
	if old.EndOrder > p.EndOrder {
		p.Ended, p.EndOrder = old.Ended, old.EndOrder
	}
	p.Done = p.Done || old.Done
	return p
}

// MergePlaces returns one place for each lesson, the latest last. It changes neither list.
func MergePlaces(earlier []Place, later ...Place) []Place {
	all := slices.Clone(earlier)
	for _, place := range later {
		if i := slices.IndexFunc(all, func(p Place) bool { return textfile.SameID(p.Lesson, place.Lesson) }); i >= 0 {
			place = place.over(all[i])
			all = slices.Delete(all, i, i+1)
		}
		all = append(all, place)
	}
	slices.SortStableFunc(all, func(a, b Place) int { return cmp.Compare(a.Order, b.Order) })
	return all
}

// Place returns the place in a lesson, which is empty if it was never opened.
func (r *Record) Place(lesson string) Place {
	if place := r.index().places[textfile.IDKey(lesson)]; place != nil {
		return *place
	}
	return Place{Lesson: lesson}
}

// HasBegun reports whether anything has been done in a lesson.
func (r *Record) HasBegun(lesson string) bool { return !r.Place(lesson).Updated.IsZero() }
