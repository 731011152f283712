package progress

import (
	"sync"

	"ficheall/internal/textfile"
)

// index is what one pass over a record finds.
type index struct {
	// inLesson, inDrill and places are by the [textfile.IDKey] of the lesson.
	inLesson      map[string][]*Attempt
	inDrill       map[string][]*Attempt
	places        map[string]*Place
	latest        *Attempt
	stamps        []stamp
	solvedPuzzles []*Attempt

	// answers holds what [remembered] has worked out, by the question.
	answers sync.Map
}

// remembered answers each question about a record once, since the teacher's pages ask
// the same of a whole class every few seconds. The question's type is part of it. The
// answer is shared, so it must not be changed.
func remembered[Question comparable, Answer any](r *Record, question Question, workOut func() Answer) Answer {
	answers := &r.index().answers
	answer, known := answers.Load(question)
	if !known {
		answer, _ = answers.LoadOrStore(question, workOut())
	}
	return answer.(Answer)
}

func newIndex(attempts []Attempt, places []Place) *index {
	x := &index{
		inLesson: map[string][]*Attempt{}, inDrill: map[string][]*Attempt{}, places: make(map[string]*Place, len(places)),
		stamps: stampsOf(attempts, places), solvedPuzzles: make([]*Attempt, 0, len(attempts)),
	}
	for i := range attempts {
		x.add(&attempts[i])
	}
	for i := range places {
		x.places[textfile.IDKey(places[i].Lesson)] = &places[i]
	}
	return x
}

func (x *index) add(a *Attempt) {
	if a.Occasion == InLesson {
		key := textfile.IDKey(a.Item)
		x.inLesson[key] = append(x.inLesson[key], a)
	}
	if a.Occasion == InDrill {
		key := textfile.IDKey(a.Item)
		x.inDrill[key] = append(x.inDrill[key], a)
	}
	if x.latest == nil || a.Order >= x.latest.Order {
		x.latest = a
	}
	if a.IsPuzzle() && a.Solved() {
		x.solvedPuzzles = append(x.solvedPuzzles, a)
	}
}

// attemptsIn returns the attempts at a lesson's steps, in the order in which they began.
func (r *Record) attemptsIn(lesson string) []*Attempt {
	return r.index().inLesson[textfile.IDKey(lesson)]
}
