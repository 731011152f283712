package progress

import (
	"cmp"
	"slices"
	"time"

	"ficheall/internal/textfile"
	"ficheall/lessons"
)

// Needs returns the trouble that a learner has had in a period and is not yet over,
// the greatest first. Trouble at an exercise is over once they solve it afresh.
// Trouble outside a lesson is also over once they finish that lesson.
func (r *Record) Needs(content Content, period Period) []Need {
	type question struct {
		content Content
		period  Period
	}
	return remembered(r, question{content, period}, func() []Need { return r.needs(content, period) })
}

func (r *Record) needs(content Content, period Period) []Need {
	t := tally{record: r, content: content}
	after := r.Before(period)
	for _, a := range r.stillTelling(after) {
		// No position of a drill comes again to be solved afresh, and a long drill has slips however well it goes.
		if a.Occasion == InDrill && (a.IsUnaided() || !r.isWeakAt(a.Item, content)) {
			continue
		}
		if a.Failed() || a.Stuck(content) {
			t.addTooHard(a)
		}
		for _, s := range a.Stumbles {
			if s.Order > after {
				t.addSlip(a, s)
			}
		}
	}
	for _, place := range r.Places {
		if place.mayHaveSkipped(after) {
			t.addSkipped(place.Lesson)
		}
	}
	slices.SortFunc(t.needs, func(a, b Need) int {
		return cmp.Or(b.Slips-a.Slips, b.exercises()-a.exercises(), cmp.Compare(a.Lesson.ID, b.Lesson.ID))
	})
	return t.needs
}

// Advice returns the lessons with which a learner needs help now, the most needed first.
func (r *Record) Advice(content Content, now time.Time) (advice []Need) {
	for _, need := range r.Needs(content, LastDays(now, RecentDays)) {
		if need.NeedsHelp() {
			advice = append(advice, need)
		}
	}
	return advice
}

// stillTelling lists the attempts after some point that no later solution has outdated.
func (r *Record) stillTelling(after Order) (telling []*Attempt) {
	type exerciseKey struct{ lesson, step string }
	solvedLater := map[exerciseKey]bool{}
	// A game's mistake counts once, however often it is tried again.
	recent := r.inOrder(func(a *Attempt) bool { return a.Order > after && a.Occasion != InReview })
	for _, a := range slices.Backward(recent) {
		key := exerciseKey{step: a.Step.Key}
		if a.Occasion == InLesson {
			key.lesson = textfile.IDKey(a.Item)
		}
		if !solvedLater[key] {
			telling = append(telling, a)
		}
		solvedLater[key] = solvedLater[key] || a.Solved()
	}
	slices.Reverse(telling)
	return telling
}

// tally gathers trouble under the lessons that would help with it.
type tally struct {
	record  *Record
	content Content
	needs   []Need
}

func (t *tally) in(lesson *lessons.Lesson) *Need {
	i := slices.IndexFunc(t.needs, func(n Need) bool { return n.Lesson == lesson })
	if i < 0 {
		i = len(t.needs)
		t.needs = append(t.needs, Need{Lesson: lesson, Points: map[Point]int{}})
	}
	return &t.needs[i]
}

// wouldHelp reports whether a lesson is still worth taking for trouble that an attempt had at some point.
func (t *tally) wouldHelp(lesson *lessons.Lesson, a *Attempt, at Order) bool {
	if lesson == nil {
		return false
	}
	finishedSince := t.record.Place(lesson.ID).EndOrder > at && len(t.record.Skipped(lesson)) == 0
	return a.isIn(lesson.ID) || !finishedSince
}

func (t *tally) addTooHard(a *Attempt) {
	lesson := a.taughtBy(t.content)
	if !t.wouldHelp(lesson, a, a.Order) {
		return
	}
	if a.IsPuzzle() {
		t.in(lesson).PuzzleTooHard = true
		return
	}
	if a.Occasion == InDrill {
		t.in(lesson).DrillTooHard = true
		return
	}
	if _, index := a.stepIn(t.content); index >= 0 && !slices.Contains(t.in(lesson).TooHard, index) {
		t.in(lesson).TooHard = append(t.in(lesson).TooHard, index)
	}
}

func (t *tally) addSlip(a *Attempt, s Stumble) {
	missing := s.Gap()
	if missing == nil {
		return
	}
	lesson := a.taughtBy(t.content)
	if isAtIt := lesson != nil && textfile.SameID(lesson.ID, missing.Lesson); missing.Lesson != "" && !isAtIt {
		lesson = t.content.Lesson(missing.LessonFor(s.Fault, t.record.HasBegun))
	}
	if t.wouldHelp(lesson, a, s.Order) {
		need := t.in(lesson)
		need.Points[pointOf(missing, a, t.content)]++
		need.Slips++
	}
}

func (t *tally) addSkipped(id string) {
	lesson := t.content.Lesson(id)
	if lesson == nil {
		return
	}
	for _, index := range t.record.Skipped(lesson) {
		if need := t.in(lesson); !slices.Contains(need.TooHard, index) {
			need.Skipped = append(need.Skipped, index)
		}
	}
}
