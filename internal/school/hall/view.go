package hall

import (
	"cmp"
	"errors"
	"slices"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/rules"
)

// View is a game at one moment. Its arrays are indexed by [rules.Color].
type View struct {
	// Sight has the id, the game with its players' names, and how long the clock has run.
	study.Sight
	Players [2]Person
	Here    [2]bool
	// Said is what each has last said, for as long as it is true, or "".
	Said [2]Phrase
	// MaySay lists what is true now, and has not been said since the last move.
	MaySay [2][]Phrase
	// Excuses say why each may leave. See [Hall.Leave].
	Excuses [2]Excuse
}

// View returns a shared game, under way or long over, or [ErrNoGame].
func (h *Hall) View(id GameID) (View, error) {
	t, err := h.find(id)
	if err == nil {
		err = h.enter()
	}
	if err != nil {
		return View{}, err
	}
	defer h.mutex.Unlock()
	return h.viewOf(t), nil
}

func (h *Hall) viewOf(t *table) View {
	view := View{Sight: h.sightOf(t), Excuses: h.excusesAt(t)}
	view.Game = view.Game.Recast(h.namesAt(t), h.isCoached(t))
	for i, id := range t.players {
		side := rules.Color(i)
		view.Players[side], view.Here[side] = h.roll.people[id], h.isHere(id)
		view.Said[side] = t.talk[side].latest
		if h.tables[t.id] == t && !h.isOff(t) {
			view.MaySay[side] = t.phrasesFor(side)
		}
	}
	return view
}

// sightOf has no names in it.
func (h *Hall) sightOf(t *table) study.Sight {
	h.awake()
	return study.Sight{
		ID: t.id, Game: t.game.Recast([2]string{}, h.isCoached(t)), Tournament: t.isTournament,
		Running: t.stopwatch.Elapsed(h.stopwatchTime()), Pause: h.pauseAt(t),
	}
}

func (h *Hall) namesAt(t *table) (names [2]string) {
	for side, id := range t.players {
		names[side] = h.roll.people[id].Name
	}
	return names
}

// find looks in the store for a game that is over and has left the hall.
func (h *Hall) find(id GameID) (*table, error) {
	if err := h.enter(); err != nil {
		return nil, err
	}
	t := h.tables[id]
	h.mutex.Unlock()
	if t != nil {
		return t, nil
	}
	t, err := h.readTable(id)
	if err == nil && !t.isOver() {
		return nil, ErrNoGame
	}
	return t, err
}

func (h *Hall) readTable(id GameID) (*table, error) {
	stored, err := h.store.SharedGame(id)
	if errors.Is(err, game.ErrNoGame) {
		return nil, ErrNoGame
	}
	if err != nil {
		return nil, err
	}
	return newTable(stored), nil
}

// findOwn answers for another's game as for one that does not exist.
func (h *Hall) findOwn(pupil profile.ID, id GameID) (*table, rules.Color, error) {
	t, err := h.find(id)
	if err != nil {
		return nil, rules.White, err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	side, isPlayer := t.sideOf(pupil)
	if !isPlayer {
		return nil, side, ErrNoGame
	}
	return t, side, nil
}

// Current returns a pupil's game under way. There is none if the store cannot be read.
func (h *Hall) Current(pupil profile.ID) (id GameID, isPlaying bool) {
	if h.enter() != nil {
		return 0, false
	}
	defer h.mutex.Unlock()
	if t := h.playing[pupil]; t != nil {
		return t.id, true
	}
	return 0, false
}

// UnderWay lists the games in which a class has a player, the oldest first.
func (h *Hall) UnderWay(class roster.ClassID) ([]View, error) {
	if err := h.enter(); err != nil {
		return nil, err
	}
	defer h.mutex.Unlock()
	var views []View
	for _, t := range h.tables {
		if !t.isOver() && slices.ContainsFunc(t.players[:], func(id profile.ID) bool { return class == AnyClass || h.roll.people[id].Class == class }) {
			views = append(views, h.viewOf(t))
		}
	}
	slices.SortFunc(views, func(a, b View) int { return cmp.Compare(a.ID, b.ID) })
	return views, nil
}
