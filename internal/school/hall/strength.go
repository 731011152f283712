package hall

import (
	"math/rand/v2"
	"slices"

	"ficheall/internal/chess/engine"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/rules"
)

// Strength is on the scale of the puzzle rating, to which each rung of the ladder and each
// finished lesson adds. It serves only to order a class, and is never shown.
const (
	rungWorth, lessonWorth = 60, 5
	// meetingsRecalled is how many of a pupil's latest games their colours and opponents are taken from.
	meetingsRecalled = 8
)

// contender is what pairing knows of a pupil.
type contender struct {
	id       profile.ID
	strength int
	// meetings has the latest first.
	meetings []roster.Meeting
}

// contender reads a pupil's whole record, so no lock may be held.
func (h *Hall) contender(pupil profile.ID) (contender, error) {
	lib := h.library()
	learner := study.NewLearner(h.store, profile.Profile{ID: pupil}, lib, h.now)
	record := learner.Record()
	c := contender{id: pupil, strength: record.Rating()}
	c.strength += rungWorth * slices.Index(engine.Ladder(), learner.NextOpponent())
	for _, standing := range record.Course(lib.Lessons()) {
		if standing.Done {
			c.strength += lessonWorth
		}
	}
	if err := learner.Trouble(); err != nil {
		return c, err
	}
	var err error
	c.meetings, err = h.store.Meetings(pupil, meetingsRecalled)
	return c, err
}

func (c contender) gapTo(other contender) int {
	return max(c.strength-other.strength, other.strength-c.strength)
}

// gamesSince counts the pupil's games since they last met another, and is -1 if they have not lately.
func (c contender) gamesSince(other contender) int {
	return slices.IndexFunc(c.meetings, func(m roster.Meeting) bool { return slices.Contains(m[:], other.id) })
}

func (c contender) hasJustMet(other contender) bool {
	return c.gamesSince(other) == 0 || other.gamesSince(c) == 0
}

// whiteness is higher for one who has had White more often, and then for one who had it last.
func (c contender) whiteness() (whiteness int) {
	for i, meeting := range c.meetings {
		weight := 4
		if i == 0 {
			weight++
		}
		if meeting[rules.Black] == c.id {
			weight = -weight
		}
		whiteness += weight
	}
	return whiteness
}

// fairColours changes the colours of two who have just played each other. Otherwise White
// goes to the one who has had it less, or else by lot.
func fairColours(a, b contender) (white, black profile.ID) {
	swaps := a.whiteness() > b.whiteness() || a.whiteness() == b.whiteness() && rand.N(2) == 0
	if a.gamesSince(b) == 0 && b.gamesSince(a) == 0 {
		swaps = a.meetings[0][rules.White] == a.id
	}
	if swaps {
		return b.id, a.id
	}
	return a.id, b.id
}
