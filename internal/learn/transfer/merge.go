// Package transfer moves a learner's work from one store to another. The file that
// carries it is the JSON of package export, and [Merge] adds work to what is there.
package transfer

import (
	"slices"
	"sync"
	"time"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/textfile"
)

// Attempt is an attempt with all its inputs. Its ID, Inputs and Stumbles are not read.
type Attempt struct {
	progress.Attempt
	Given []progress.Input

	// isEarly is set if it came with no key, so that its step is only what could be found.
	isEarly bool
}

// Work is what a learner did somewhere else. Its orders are those of that place, and say only
// what came first there. If an attempt or a place has none, the times say so in their stead.
type Work struct {
	// Attempts are in the order in which they began.
	Attempts []Attempt
	Places   []progress.Place
	// After is an order in the store that is merged into. All new work comes after it, whatever
	// its dates. Homework gives that of the work that was set, since a clock at home may be wrong.
	After progress.Order
}

// Merge adds the work that a learner's record lacks. An attempt that has grown is extended, and
// one that went two ways is kept both ways. New work takes its place among the old by when it
// was done. If Merge fails, what it added stays, and running it again adds the rest.
func Merge(s study.Store, id profile.ID, work Work) (Added, error) {
	merging.Lock()
	defer merging.Unlock()
	return merge(s, id, work)
}

// merging lets in one merge at a time, so that a file that is sent twice at once is not found new twice.
var merging sync.Mutex

func merge(s study.Store, id profile.ID, work Work) (Added, error) {
	m, err := newMerger(s, id, work)
	if err != nil {
		return Added{}, err
	}
	var added Added
	for _, change := range m.changes() {
		isNew := change.Attempt != nil && change.Attempt.ID == 0
		if err := s.Save(id, change); err != nil {
			return added, err
		}
		added.count(change, isNew)
	}
	return added, nil
}

// merger holds what has been found out about some work and the record that it is to join.
type merger struct {
	record  *progress.Record
	matches []match
	// inLesson is by the [textfile.IDKey] of the lesson.
	inLesson map[string][]*match
	places   []progress.Place
	orders   orders
	own      *timeline
}

func newMerger(s study.Store, id profile.ID, work Work) (*merger, error) {
	record, err := s.Record(id)
	if err != nil {
		return nil, err
	}
	set, err := s.AssignedTo(id)
	if err != nil {
		return nil, err
	}
	latest, err := s.LatestOrder()
	if err != nil {
		return nil, err
	}
	work = work.ordered()
	m := &merger{record: &record, places: work.Places, own: newTimeline(&record, set, latest)}
	if m.matches, err = matchAttempts(s, &record, work.Attempts); err != nil {
		return nil, err
	}
	m.inLesson = map[string][]*match{}
	for i := range m.matches {
		if found := &m.matches[i]; found.Occasion == progress.InLesson {
			lesson := textfile.IDKey(found.Item)
			m.inLesson[lesson] = append(m.inLesson[lesson], found)
		}
	}
	m.orders = m.own.fit(m.stamps(), work.After)
	return m, nil
}

// ordered returns a copy that has orders, and one place for each lesson.
func (w Work) ordered() Work {
	w.Attempts, w.Places = slices.Clone(w.Attempts), slices.Clone(w.Places)
	lacksOrder := slices.ContainsFunc(w.Attempts, func(a Attempt) bool { return a.lacksOrder() }) ||
		slices.ContainsFunc(w.Places, func(p progress.Place) bool { return p.Order == 0 })
	if lacksOrder {
		w.orderByTime()
	}
	w.Places = progress.MergePlaces(nil, w.Places...)
	return w
}

func (a *Attempt) lacksOrder() bool {
	return a.Order == 0 || slices.ContainsFunc(a.Given, func(in progress.Input) bool { return in.Order == 0 })
}

func (w *Work) orderByTime() {
	for i := range w.Attempts {
		a := &w.Attempts[i]
		a.Order, a.Given = orderOf(a.Updated), slices.Clone(a.Given)
		for n := range a.Given {
			a.Given[n].Order = orderOf(a.Given[n].At)
		}
	}
	for i := range w.Places {
		p := &w.Places[i]
		p.Order, p.EndOrder, p.Began = orderOf(p.Updated), 0, 0
		if !p.Ended.IsZero() {
			p.EndOrder = orderOf(p.Ended)
		}
	}
}

// orderOf is never 0, which would mean that nothing had happened.
func orderOf(t time.Time) progress.Order { return progress.Order(max(t.UnixMilli(), 1)) }

// stamps lists all that has an order in the work.
func (m *merger) stamps() (all []stamp) {
	for i := range m.matches {
		all = append(all, m.matches[i].stamps()...)
	}
	for i := range m.places {
		all = append(all, placeStamps(&m.places[i], new(m.record.Place(m.places[i].Lesson)))...)
	}
	return all
}

// changes lists what is to be saved. A place goes with the last new attempt in its lesson, so
// that a merge that is cut short never leaves it behind.
func (m *merger) changes() (changes []progress.Change) {
	lastIn := map[string]int{}
	for i := range m.matches {
		if found := &m.matches[i]; found.isNews() {
			if found.Occasion == progress.InLesson {
				lastIn[textfile.IDKey(found.Item)] = len(changes)
			}
			changes = append(changes, found.change(m.orders))
		}
	}
	for _, brought := range m.places {
		place, hasMoved := m.placeAfter(brought)
		if !hasMoved {
			continue
		}
		if at, isWorkedIn := lastIn[textfile.IDKey(place.Lesson)]; isWorkedIn {
			changes[at].Place = &place
		} else {
			changes = append(changes, progress.Change{Place: &place})
		}
	}
	return changes
}
