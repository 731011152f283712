package progress

import (
	"slices"

	"ficheall/internal/learn/library"
)

// PartStanding is how the lessons of one part of the course stand.
type PartStanding struct {
	library.Part
	// Standings has one for each of the part's lessons, in order.
	Standings []Standing
}

// inParts divides the standings of a whole course.
func inParts(course []Standing, parts []library.Part) []PartStanding {
	divided := make([]PartStanding, len(parts))
	for i, part := range parts {
		size := len(part.Lessons)
		divided[i] = PartStanding{part, course[:size:size]}
		course = course[size:]
	}
	return divided
}

// Started returns the standings of the lessons that the learner has begun.
func (p *PartStanding) Started() (started []Standing) {
	for _, standing := range p.Standings {
		if standing.Started {
			started = append(started, standing)
		}
	}
	return started
}

// LessonsDone counts the part's lessons that are done.
func (p *PartStanding) LessonsDone() (done int) {
	for i := range p.Standings {
		if p.Standings[i].Done {
			done++
		}
	}
	return done
}

// Stone is how a lesson lies on the learner's path.
type Stone uint8

// The stones.
const (
	StoneAhead Stone = iota
	StoneDone
	StoneHere
)

// StoneOf puts the learner at the lesson to carry on with, and nowhere once all are done.
func (o *Overview) StoneOf(s *Standing) Stone {
	switch {
	case o.CarryOn != nil && o.CarryOn.Lesson == s.Lesson:
		return StoneHere
	case s.Done:
		return StoneDone
	}
	return StoneAhead
}

// IsInPart reports whether the lesson to carry on with is in the part at an index.
func (o *Overview) IsInPart(index int) bool {
	return o.CarryOn != nil && slices.Contains(o.Parts[index].Lessons, o.CarryOn.Lesson)
}

// PartHere returns the index of the part that the learner is in, or of the last once all are done.
func (o *Overview) PartHere() int {
	for i := range o.Parts {
		if o.IsInPart(i) {
			return i
		}
	}
	return len(o.Parts) - 1
}
