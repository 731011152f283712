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
	return remembered(r, lesson, func() Standing { return standingOf(lesson, r.attemptsIn(lesson.ID), r.Place(lesson.ID)) })
}

// StandingSince is Standing for only the work that came after some other.
func (r *Record) StandingSince(lesson *lessons.Lesson, after Order) Standing {
	if after == 0 {
		return r.Standing(lesson)
	}
	place := r.Place(lesson.ID)
	place.Done = false
	if place.EndOrder <= after {
		place.Ended = time.Time{}
	}
	if place.Order <= after {
		place.Step, place.Updated = Step{}, time.Time{}
	}
	return standingOf(lesson, r.attemptsWhere(lesson, func(a *Attempt) bool { return a.Order > after }), place)
}

func (r *Record) attemptsWhere(lesson *lessons.Lesson, wanted func(*Attempt) bool) []*Attempt {
	return slices.DeleteFunc(slices.Clone(r.attemptsIn(lesson.ID)), func(a *Attempt) bool { return !wanted(a) })
}

// StandingAgain is how a lesson stands that was set again at some point. It reports false
// if the lesson was still unfinished then, since what had been earned in it still counts.
// The lesson may have gained exercises since it was finished, and those are not owed.
func (r *Record) StandingAgain(lesson *lessons.Lesson, set Order) (Standing, bool) {
	now, place := r.Standing(lesson), r.Place(lesson.ID)
	before := standingOf(lesson, r.attemptsWhere(lesson, func(a *Attempt) bool { return a.Order <= set }), Place{})
	isInAskedGo := place.Asked && place.Began == set
	if !now.Done || before.Solved != now.Solved && !isInAskedGo {
		return now, false
	}
	since := r.StandingSince(lesson, set)
	isOwed := func(index int) bool { return before.StepStars[index] > 0 }
	since.Done = since.Done || before.Solved > 0 && !slices.ContainsFunc(since.Unsolved(), isOwed)
	return since, true
}

// SlippedIn reports whether there was a slip in a lesson after some point.
func (r *Record) SlippedIn(lesson *lessons.Lesson, after Order) bool {
	return slices.ContainsFunc(r.attemptsIn(lesson.ID), func(a *Attempt) bool {
		return slices.ContainsFunc(a.Stumbles, func(s Stumble) bool { return s.IsSlip() && s.Order > after })
	})
}

// LastIn returns the order of the latest work in a lesson.
func (r *Record) LastIn(lesson *lessons.Lesson) Order {
	place := r.Place(lesson.ID)
	last := max(place.Order, place.EndOrder)
	for _, a := range r.attemptsIn(lesson.ID) {
		last = max(last, a.Order)
	}
	return last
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

func standingOf(lesson *lessons.Lesson, attempts []*Attempt, place Place) Standing {
	s := Standing{Lesson: lesson, Exercises: lesson.Exercises(), StepStars: make([]int, len(lesson.Steps))}
	if len(attempts) == 0 && place == (Place{Lesson: place.Lesson}) {
		return s // naming the steps is slow, and a newcomer has touched no lesson
	}
	names := namesOf(lesson)
	for _, a := range attempts {
		if at := names.find(a); at >= 0 {
			s.StepStars[at] = max(s.StepStars[at], a.Stars)
		}
	}
	for _, stars := range s.StepStars {
		s.Stars += stars
	}
	unsolved := s.Unsolved()
	s.Solved = s.Exercises - len(unsolved)
	s.Started = s.Solved > 0 || !place.Updated.IsZero()
	s.Done = place.Done || s.Solved == s.Exercises && (s.Exercises > 0 || !place.Ended.IsZero())
	switch found := names.indexOf(place.Step.Key); {
	case found >= 0:
		s.Resume = found
	case place.Step.Key != "":
		s.Resume = max(min(place.Step.Index, len(lesson.Steps)-1), 0)
	case s.Started && !s.Done && len(unsolved) > 0:
		// The end was reached by skipping.
		s.Resume = unsolved[0]
	}
	return s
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

// UnfinishedStep returns the attempt to take up again at a step, if it was worked on
// after some point, or nil. Only the very same question will do, since its inputs are played again.
func (r *Record) UnfinishedStep(lesson *lessons.Lesson, index int, after Order) *Attempt {
	names := namesOf(lesson)
	var last *Attempt
	for _, a := range slices.Backward(r.attemptsIn(lesson.ID)) {
		if a.Order > after && a.isAfter(last) && names.find(a) == index {
			last = a
		}
	}
	if last == nil || last.Solved() {
		return nil
	}
	return last
}
