package inbox

import (
	"maps"
	"slices"
	"sync"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/transfer"
	"ficheall/internal/school/roster"
)

// storing keeps a hand-in that is sent twice at once from being found new both times.
var storing sync.Mutex

// setWork has, for each piece of a hand-in's work, the assignment that it came from, or nil if that is no longer set.
type setWork []*assignment.Assignment

// floor returns the order that something must come after, whatever the child's clock said, to count for work that was set again.
func (s setWork) floor(indexes []int) (after progress.Order) {
	for _, i := range indexes {
		if s[i] != nil && s[i].Again {
			after = max(after, s[i].After)
		}
	}
	return after
}

// ids leaves out what is no longer set.
func (s setWork) ids() (ids []int64) {
	for _, a := range s {
		if a != nil {
			ids = append(ids, a.ID)
		}
	}
	return ids
}

// triedIn returns the work that a hand-in has anything for.
func (s setWork) triedIn(h *homework.HandIn) setWork {
	tried := make(setWork, len(s))
	note := func(indexes []int) {
		for _, i := range indexes {
			tried[i] = s[i]
		}
	}
	for _, a := range h.Attempts {
		note(a.For)
	}
	for _, p := range h.Places {
		note(p.For)
	}
	return tried
}

// answeredBy leaves out next week's work, which may be on the device already. An empty hand-in is for all that it names.
func (s setWork) answeredBy(h *homework.HandIn) setWork {
	if len(h.Attempts) == 0 && len(h.Places) == 0 {
		return s
	}
	return s.triedIn(h)
}

// credit may be cut short at any point, and taking the hand-in again then does the rest.
func (t *taking) credit(h *homework.HandIn, attempts []judged) error {
	storing.Lock()
	defer storing.Unlock()
	pupil := t.receipt.Pupil.ID
	assigned, err := t.store.AssignedTo(pupil)
	if err != nil {
		return err
	}
	set := make(setWork, len(h.Work))
	for i, origin := range h.Work {
		set[i] = origin.Among(assigned)
	}
	if err := t.merge(h, attempts, set); err != nil {
		return err
	}
	record, err := t.store.Record(pupil)
	if err != nil {
		return err
	}
	note := roster.HandIn{
		Made: time.UnixMilli(h.Made), Collected: t.now(), HasNewWork: !t.receipt.Added.IsNothing(),
		Work: set.answeredBy(h).ids(), Earmarks: earmarks(&record, attempts, set),
	}
	if err := t.store.NoteHandIn(pupil, note); err != nil {
		return err
	}
	return t.tally(&record, set.ids(), set.triedIn(h).ids())
}

// merge stores apart what must come after different things, so that old work is not taken for a second go.
func (t *taking) merge(h *homework.HandIn, attempts []judged, set setWork) error {
	record, err := t.store.Record(t.receipt.Pupil.ID)
	if err != nil {
		return err
	}
	byFloor := map[progress.Order]transfer.Work{}
	for _, a := range attempts {
		floor := set.floor(a.work)
		work := byFloor[floor]
		work.Attempts = append(work.Attempts, a.Attempt)
		byFloor[floor] = work
	}
	for _, handed := range h.Places {
		floor := set.floor(handed.For)
		if place, isNews := placeOf(t.library, handed, &record, attempts, floor); isNews {
			work := byFloor[floor]
			work.Places = append(work.Places, place)
			byFloor[floor] = work
		}
	}
	for _, floor := range slices.Sorted(maps.Keys(byFloor)) {
		work := byFloor[floor]
		work.After = floor
		added, err := transfer.Merge(t.store, t.receipt.Pupil.ID, work)
		t.receipt.Added.Attempts += added.Attempts
		t.receipt.Added.Extended += added.Extended
		t.receipt.Added.Places += added.Places
		if err != nil {
			return err
		}
	}
	return nil
}

// placeOf works out here whether a lesson is done. A place that comes with nothing new is no news,
// so that an old hand-in never takes a pupil back to where they were.
func placeOf(lib *library.Library, handed homework.Place, record *progress.Record, attempts []judged, floor progress.Order) (progress.Place, bool) {
	lesson := lib.Lesson(handed.Lesson)
	if lesson == nil {
		return progress.Place{}, false
	}
	place := progress.Place{Lesson: lesson.ID, Updated: time.UnixMilli(handed.At)}
	if at := indexOfKey(progress.Steps(lesson), handed.Step); at >= 0 {
		place.Step = progress.Steps(lesson)[at]
	}
	if handed.Ended != 0 {
		place.Ended = time.UnixMilli(handed.Ended)
	}
	var news []progress.Attempt
	for _, a := range attempts {
		if a.Occasion == progress.InLesson && a.Item == lesson.ID && storedAs(record, &a.Attempt) == nil {
			news = append(news, a.Attempt.Attempt)
		}
	}
	kept := record.Place(lesson.ID)
	place.Done = new(record.With(news, []progress.Place{place})).Standing(lesson).Done
	hasNewlyEnded := handed.Ended != 0 && kept.EndOrder <= floor
	return place, len(news) > 0 || hasNewlyEnded || place.Done && !kept.Done || !record.HasBegun(lesson.ID)
}

// storedAs returns the attempt in a record that has all of one that was handed in, or nil.
func storedAs(record *progress.Record, a *transfer.Attempt) *progress.Attempt {
	for i := range slices.Backward(record.Attempts) {
		kept := &record.Attempts[i]
		if kept.BeganAs(&a.Attempt) && kept.Inputs >= len(a.Given) && (kept.Solved() || !a.Solved()) {
			return kept
		}
	}
	return nil
}

// earmarks only repeats what the device says. Whether an attempt is of the kind that was set is decided when the work is marked.
func earmarks(record *progress.Record, attempts []judged, set setWork) (all []roster.Earmark) {
	for _, a := range attempts {
		kept := storedAs(record, &a.Attempt)
		if kept == nil || !a.Solved() {
			continue
		}
		for _, id := range set.earmarkable(a.work) {
			all = append(all, roster.Earmark{Assignment: id, Attempt: kept.ID})
		}
	}
	return all
}

// earmarkable returns the ids of the work that one attempt may count for. That is one task,
// but a daily puzzle may have been set twice over.
func (s setWork) earmarkable(indexes []int) (ids []int64) {
	isSpent := false
	for _, i := range indexes {
		work := s[i]
		if work == nil || !work.TakesEarmarks() || slices.Contains(ids, work.ID) {
			continue
		}
		isDaily := work.Kind == assignment.Daily
		if isDaily || !isSpent {
			ids = append(ids, work.ID)
		}
		isSpent = isSpent || !isDaily
	}
	return ids
}

func (t *taking) tally(record *progress.Record, set, tried []int64) error {
	pupil := t.receipt.Pupil.ID
	assigned, err := t.store.AssignedTo(pupil)
	tasks := assignment.Tasks(assignment.LookUp(t.library, t.now(), assigned...), pupil, record, t.library)
	tasks = slices.DeleteFunc(tasks, func(task assignment.Task) bool { return !slices.Contains(set, task.ID) })
	tasks = assignment.Distinct(tasks)
	t.receipt.Work = assignment.TallyOf(tasks)
	for _, task := range tasks {
		if !task.Done && (task.Solved > 0 || slices.Contains(tried, task.ID)) {
			t.receipt.Begun++
		}
	}
	return err
}
