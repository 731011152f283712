package progress

import "ficheall/internal/textfile"

// This file reads what a record holds of lessons and puzzles whose pack is not loaded.

// AbsentLesson is what a learner earned in a lesson that is not loaded.
type AbsentLesson struct {
	ID    string
	Stars int
	Done  bool
}

// AbsentLessons lists those in which anything was earned.
func (r *Record) AbsentLessons(content Content) (absent []AbsentLesson) {
	for _, place := range r.Places {
		if content.Lesson(place.Lesson) != nil {
			continue
		}
		lesson := AbsentLesson{ID: place.Lesson, Done: place.Done}
		for _, stars := range r.starsByStep(place.Lesson, anyAttempt) {
			lesson.Stars += stars
		}
		if lesson.Done || lesson.Stars > 0 {
			absent = append(absent, lesson)
		}
	}
	return absent
}

func anyAttempt(*Attempt) bool { return true }

// starsByStep has the best result at each step that some attempts solved, by its key.
func (r *Record) starsByStep(lesson string, wanted func(*Attempt) bool) map[string]int {
	best := map[string]int{}
	for _, a := range r.attemptsIn(lesson) {
		if a.Solved() && wanted(a) {
			best[a.Step.Key] = max(best[a.Step.Key], a.Stars)
		}
	}
	return best
}

// FinishedSince reports whether a lesson was first finished, or was done all over again, after
// some point. It takes the steps that were ever solved for all that the lesson has.
func (r *Record) FinishedSince(lesson string, after Order) bool {
	place := r.Place(lesson)
	steps := len(r.starsByStep(lesson, anyAttempt))
	if !place.Done || steps == 0 {
		return place.Done && place.EndOrder > after
	}
	before := r.starsByStep(lesson, func(a *Attempt) bool { return a.Order <= after })
	since := r.starsByStep(lesson, func(a *Attempt) bool { return a.Order > after })
	return len(before) < steps || len(since) == steps
}

// SolutionsByID lists the attempts that solved a puzzle of some id, whatever it asked.
func (r *Record) SolutionsByID(id string) []*Attempt {
	type question struct{}
	return remembered(r, question{}, func() map[string][]*Attempt {
		byID := map[string][]*Attempt{}
		for _, a := range r.index().solvedPuzzles {
			key := textfile.IDKey(a.Item)
			byID[key] = append(byID[key], a)
		}
		return byID
	})[textfile.IDKey(id)]
}
