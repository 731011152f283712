package progress

import (
	"slices"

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
	Started, Done            bool
	// Resume is the index of the step to carry on from.
	Resume int
}

// Standing returns how a lesson, as it now is, stands in the record.
func (r *Record) Standing(lesson *lessons.Lesson) Standing {
	place := r.Place(lesson.ID)
	if place == (Place{Lesson: place.Lesson}) && r.last(func(a *Attempt) bool { return a.Item == lesson.ID }) == nil {
		// Naming the steps is slow, and most of a class's lessons are untouched.
		return Standing{Lesson: lesson, Exercises: lesson.Exercises(), StepStars: make([]int, len(lesson.Steps))}
	}
	steps := Steps(lesson)
	s := Standing{Lesson: lesson, Exercises: lesson.Exercises(), StepStars: r.bestStars(lesson, steps)}
	unsolved := -1
	for i, stars := range s.StepStars {
		s.Stars += stars
		if stars > 0 {
			s.Solved++
		} else if unsolved < 0 && lesson.Steps[i].Kind != lessons.Reading {
			unsolved = i
		}
	}
	s.Started = s.Solved > 0 || !place.Updated.IsZero()
	s.Done = place.Done || s.Solved == s.Exercises && (s.Exercises > 0 || !place.Ended.IsZero())
	switch found := indexOf(steps, place.Step.Key); {
	case found >= 0:
		s.Resume = found
	case place.Step.Key != "":
		s.Resume = max(min(place.Step.Index, len(steps)-1), 0)
	case s.Started && !s.Done:
		// The end was reached by skipping.
		s.Resume = max(unsolved, 0)
	}
	return s
}

// bestStars gives the stars of a step that is gone to the one in its place,
// unless that one is known to have come from somewhere else.
func (r *Record) bestStars(lesson *lessons.Lesson, steps []Step) []int {
	best, inherited, moved := make([]int, len(steps)), make([]int, len(steps)), make([]bool, len(steps))
	for i := range r.Attempts {
		a := &r.Attempts[i]
		if a.Activity != InLesson || a.Item != lesson.ID {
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
		if at := slices.IndexFunc(course, func(s Standing) bool { return s.Lesson.ID == place.Lesson }); at >= 0 {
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
	a := r.last(func(a *Attempt) bool { return a.Activity == InLesson && a.Item == lesson && a.Step.Key == step.Key })
	if a == nil || a.Solved() {
		return nil
	}
	return a
}
