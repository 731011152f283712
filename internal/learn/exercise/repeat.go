package exercise

import "slices"

// answered is an input with what came of it.
type answered struct {
	input  Input
	events []Event
	// ledOn is set if a wrong answer led to another question, which the same input may answer rightly.
	ledOn bool
}

// isRepeat reports whether an input is the last one over again, and could only be a
// mistake: the same wrong square or option, or the square that has just been given its piece.
func (e *Exercise) isRepeat(in Input) bool {
	if in != e.last.input || e.last.ledOn {
		return false
	}
	wasWrong := slices.ContainsFunc(e.last.events, func(ev Event) bool { return ev.Kind == Wrong })
	wasPlaced := slices.ContainsFunc(e.last.events, func(ev Event) bool { return ev.Kind == Right && ev.Code == PiecePlaced })
	if !wasWrong && !wasPlaced {
		return false
	}
	return slices.Contains([]Expectation{ASquare, AName, AnOption}, e.State().Expects)
}

// again tells once more what came of an input.
func (a answered) again() []Event {
	events := slices.Clone(a.events)
	for i := range events {
		events[i].Repeated = true
	}
	return events
}
