package progress

import "ficheall/internal/learn/library"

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
