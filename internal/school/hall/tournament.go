package hall

import (
	"ficheall/internal/chess/game"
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
	// Game is the board's game on tablets, or 0.
	Game GameID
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

// TournamentGame is a tournament's game that is under way.
type TournamentGame struct {
	ID GameID
	// Players are indexed by [rules.Color].
	Players  [2]profile.ID
	Clock    game.TimeControl
	HasBegun bool
}

// TournamentGames lists them. It uses the store only if the games have yet to be read, so it may be called often.
func (h *Hall) TournamentGames() (games []TournamentGame, err error) {
	h.mutex.Lock()
	if !h.isLoaded {
		h.mutex.Unlock()
		if err := h.enter(); err != nil {
			return nil, err
		}
	}
	defer h.mutex.Unlock()
	for _, t := range h.tables {
		if t.isTournament && !t.isOver() {
			games = append(games, TournamentGame{t.id, t.players, t.game.Match().Clock, len(t.game.Inputs()) > 0})
		}
	}
	return games, nil
}
