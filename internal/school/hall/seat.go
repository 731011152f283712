package hall

import (
	"cmp"
	"math/rand/v2"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/rules"
)

// Terms are what is settled about a game before its players sit down.
type Terms struct {
	Clock game.TimeControl
	// Mini is the name of one of [study.MiniGames], or "" for a whole game.
	Mini string
	// Tournament games may be between classes, go on while games are off, and have no coach.
	Tournament bool
}

func matchOf(terms Terms) (game.Match, error) {
	mini, isOffered := study.MiniGameNamed(terms.Mini)
	if !isOffered {
		return game.Match{}, ErrNoGame
	}
	return mini.In(game.Match{Start: rules.Start(), Seed: rand.Uint64(), Clock: terms.Clock, Apart: true}), nil
}

// Seat begins a game. It ends, with no result, a friendly game of either pupil's that has been
// forsaken, or any friendly game if this one is a tournament's. Another game of theirs is [ErrBusy].
func (h *Hall) Seat(white, black profile.ID, terms Terms) (GameID, error) {
	h.seating.Lock()
	defer h.seating.Unlock()
	return h.seat(white, black, terms)
}

// seatFairly is seat, with the colours still to be settled.
func (h *Hall) seatFairly(a, b profile.ID, terms Terms) (GameID, error) {
	ofA, errA := h.store.Meetings(a, meetingsRecalled)
	ofB, errB := h.store.Meetings(b, meetingsRecalled)
	if err := cmp.Or(errA, errB); err != nil {
		return 0, err
	}
	white, black := fairColours(contender{id: a, meetings: ofA}, contender{id: b, meetings: ofB})
	return h.seat(white, black, terms)
}

// seat needs seating held.
func (h *Hall) seat(white, black profile.ID, terms Terms) (GameID, error) {
	match, err := matchOf(terms)
	if err != nil {
		return 0, err
	}
	if match.Coach, err = h.checkSeating(white, black, terms); err != nil {
		return 0, err
	}
	if err := h.makeRoom(terms, white, black); err != nil {
		return 0, err
	}
	match.Players[rules.White].Learner, match.Players[rules.Black].Learner = int64(white), int64(black)
	stored := roster.SharedGame{Record: game.New(match).Record(), Tournament: terms.Tournament, Seated: h.now()}
	if err := h.store.AddSharedGame(&stored); err != nil {
		return 0, err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	t := newTable(stored)
	h.place(t)
	for _, id := range t.players {
		h.withdraw(id)
	}
	for _, id := range t.players {
		h.notify(id, "")
		h.tellLobby(id)
	}
	return t.id, nil
}

func (h *Hall) checkSeating(white, black profile.ID, terms Terms) (isCoached bool, err error) {
	if err := h.enterAs(white, black); err != nil {
		return false, err
	}
	defer h.mutex.Unlock()
	settings := h.roll.settingsOf(white)
	switch {
	case white == black || !terms.Tournament && !h.roll.areClassmates(white, black):
		return false, ErrNotHere
	case settings.Off && !terms.Tournament:
		return false, ErrOff
	}
	return settings.Coach && !terms.Tournament, nil
}

// makeRoom ends the games that give way to a new one, or none if any of them does not.
func (h *Hall) makeRoom(terms Terms, pupils ...profile.ID) error {
	inTheWay, err := h.givingWay(terms, pupils)
	for i := 0; i < len(inTheWay) && err == nil; i++ {
		err = unlessOver(h.give(inTheWay[i], game.Input{Action: game.Abandon}, nil))
	}
	return err
}

func (h *Hall) givingWay(terms Terms, pupils []profile.ID) (tables []*table, err error) {
	if err := h.enter(); err != nil {
		return nil, err
	}
	defer h.mutex.Unlock()
	for _, id := range pupils {
		switch t := h.playing[id]; {
		case t == nil:
		case t.isTournament && !h.isStale(t), !terms.Tournament && (t.isTournament || !h.isForsaken(t)):
			return nil, ErrBusy
		default:
			tables = append(tables, t)
		}
	}
	return tables, nil
}
