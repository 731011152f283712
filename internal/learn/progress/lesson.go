package progress

import (
	"slices"
	"time"

	"ficheall/internal/textfile"
	"ficheall/lessons"
)

// MostStars is what one exercise can earn.
const MostStars = 3

// Standing is how a learner is doing in one lesson.
type Standing struct {
	Lesson *lessons.Lesson
	// StepStars holds the best result of each step, and 0 for one never solved.
	StepStars []int
	// Solved is out of Exercises, and Stars out of MostStars for each.
	Solved, Exercises, Stars int
	Started                  bool
	// Done is true once every exercise is solved or, in a lesson with none, its end is reached.
	Done bool
	// Resume is the index of the step to carry on from.
	Resume int
}

// Standing returns how a lesson, as it now is, stands in the record.
func (r *Record) Standing(lesson *lessons.Lesson) Standing {
	return r.standingAt(lesson, r.Place(lesson.ID))
}

// StandingSince is Standing for only the work done after a time.
func (r *Record) StandingSince(lesson *lessons.Lesson, t time.Time) Standing {
	if t.IsZero() {
		return r.Standing(lesson)
	}
	place := r.Place(lesson.ID)
	place.Done = false
	if !place.Ended.After(t) {
		place.Ended = time.Time{}
	}
	if !place.Updated.After(t) {
		place.Step, place.Updated = Step{}, time.Time{}
	}
	return r.Since(t).standingAt(lesson, place)
}

// HadSolved reports whether every exercise of a lesson had been solved by a time.
func (r *Record) HadSolved(lesson *lessons.Lesson, t time.Time) bool {
	before := r.keeping(func(a *Attempt) bool { return !a.Updated.After(t) }).Standing(lesson)
	return before.Solved == before.Exercises
}

// SlippedIn reports whether there was a slip in a lesson after a time.
func (r *Record) SlippedIn(lesson *lessons.Lesson, t time.Time) bool {
	inLesson := map[int64]bool{}
	for i := range r.Attempts {
		inLesson[r.Attempts[i].ID] = r.Attempts[i].isIn(lesson.ID)
	}
	return slices.ContainsFunc(r.Stumbles, func(s Stumble) bool { return s.IsSlip() && s.At.After(t) && inLesson[s.Attempt] })
}

// LastIn returns when a lesson was last worked on.
func (r *Record) LastIn(lesson *lessons.Lesson) time.Time {
	place := r.Place(lesson.ID)
	attempt, _ := r.keeping(func(a *Attempt) bool { return a.isIn(lesson.ID) }).Latest()
	return Later(attempt.Updated, Later(place.Updated, place.Ended))
}

// Unsolved returns the indexes of the exercises that have earned no star.
func (s *Standing) Unsolved() (indexes []int) {
	for i, stars := range s.StepStars {
		if stars == 0 && s.Lesson.Steps[i].Kind != lessons.Reading {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (r *Record) standingAt(lesson *lessons.Lesson, place Place) Standing {
	if place == (Place{Lesson: place.Lesson}) && r.last(func(a *Attempt) bool { return a.isIn(lesson.ID) }) == nil {
		// Naming the steps is slow, and most of a class's lessons are untouched.
		return Standing{Lesson: lesson, Exercises: lesson.Exercises(), StepStars: make([]int, len(lesson.Steps))}
	}
	steps := Steps(lesson)
	s := Standing{Lesson: lesson, Exercises: lesson.Exercises(), StepStars: r.bestStars(lesson, steps)}
	for _, stars := range s.StepStars {
		s.Stars += stars
	}
	unsolved := s.Unsolved()
	s.Solved = s.Exercises - len(unsolved)
	s.Started = s.Solved > 0 || !place.Updated.IsZero()
	s.Done = place.Done || s.Solved == s.Exercises && (s.Exercises > 0 || !place.Ended.IsZero())
	switch found := indexOf(steps, place.Step.Key); {
	case found >= 0:
		s.Resume = found
	case place.Step.Key != "":
		s.Resume = max(min(place.Step.Index, len(steps)-1), 0)
	case s.Started && !s.Done && len(unsolved) > 0:
		// The end was reached by skipping.
		s.Resume = unsolved[0]
	}
	return s
}

// bestStars gives the stars of a step that is gone to the one in its place,
// unless that one is known to have come from somewhere else.
func (r *Record) bestStars(lesson *lessons.Lesson, steps []Step) []int {
	best, inherited, moved := make([]int, len(steps)), make([]int, len(steps)), make([]bool, len(steps))
	for i := range r.Attempts {
		a := &r.Attempts[i]
		if !a.isIn(lesson.ID) {
			continue
		}
		if at := indexOf(steps, a.Step.Key); at >= 0 {
			best[at], moved[at] = max(best[at], a.Stars), moved[at] || at != a.Step.Index
		} else if at := a.Step.Index; at >= 0 && at < len(steps) {
			inherited[at] = max(inherited[at], a.Stars)
		}
	}
	for i := range best {
		if !moved[i] && lesson.Steps[i].Kind != lessons.Reading {
			best[i] = max(best[i], inherited[i])
		}
	}
	return best
}

// Course returns the standing of each lesson, in order.
func (r *Record) Course(course []*lessons.Lesson) []Standing {
	standings := make([]Standing, len(course))
	for i, lesson := range course {
		standings[i] = r.Standing(lesson)
	}
	return standings
}

// CarryOn returns the index of the lesson to go on with: the one last worked on
// if it was left part-way, or else the next that is not done. It is -1 when
// nothing is left.
func (r *Record) CarryOn(course []Standing) int {
	from := 0
	for _, place := range slices.Backward(r.Places) {
		if at := slices.IndexFunc(course, func(s Standing) bool { return textfile.SameID(s.Lesson.ID, place.Lesson) }); at >= 0 {
			if place.Step.Key != "" {
				return at
			}
			from = at + 1
			break
		}
	}
	for i := range course {
		if at := (from + i) % len(course); !course[at].Done {
			return at
		}
	}
	return -1
}

// UnfinishedStep returns the attempt to take up again at a step, or nil. Only
// the very same question will do, since its inputs are played again.
func (r *Record) UnfinishedStep(lesson string, step Step) *Attempt {
	a := r.last(func(a *Attempt) bool { return a.isIn(lesson) && a.Step.Key == step.Key })
	if a == nil || a.Solved() {
		return nil
	}
	return a
}
