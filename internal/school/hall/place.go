package hall

import (
	"ficheall/internal/learn/profile"
	"ficheall/rules"
)

// Place is where a pupil sits in a tournament's round under way. It is zero for one who is in no such round.
type Place struct {
	Tournament string
	Round      int
	// Board is 0 for a pupil who has no game in the round.
	Board    int
	Side     rules.Color
	Opponent string
}

// SetPlaces replaces every pupil's place, and tells those whose place has changed.
func (h *Hall) SetPlaces(places map[profile.ID]Place) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for id := range h.visitors {
		if h.places[id] != places[id] {
			h.tell(id)
		}
	}
	h.places = places
}

// PlaceOf returns where a pupil sits.
func (h *Hall) PlaceOf(pupil profile.ID) Place {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.places[pupil]
}
