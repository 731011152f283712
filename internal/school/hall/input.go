package hall

import (
	"errors"

	"ficheall/internal/chess/game"
	"ficheall/internal/school/roster"
)

// give takes one input, and tells nobody of it until it is saved. One that comes after the
// flag has fallen ends the game on time, and is [game.ErrOver]. If check is not nil, it
// is called with the mutex held, and may refuse the input.
func (h *Hall) give(t *table, in game.Input, check func() error) error {
	t.giving.Lock()
	defer t.giving.Unlock()
	next, stamped, err := h.stamp(t, in, check)
	if err != nil {
		return err
	}
	if err := next.Do(stamped); err != nil {
		return err
	}
	record := next.Record()
	record.ID, record.Saved = t.id, len(record.Inputs)-1
	if err := h.store.ExtendGame(&record); err != nil {
		h.failAt(t, err)
		return err
	}
	h.advance(t, next)
	if stamped.Action != in.Action {
		return game.ErrOver
	}
	return nil
}

// stamp returns a copy of the game, and the input with its times, or the flag in its place.
func (h *Hall) stamp(t *table, in game.Input, check func() error) (*game.Game, game.Input, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.awake()
	switch {
	case t.isGone:
		return nil, in, ErrNoGame
	case t.isOver():
		return nil, in, game.ErrOver
	}
	if check != nil {
		if err := check(); err != nil {
			return nil, in, err
		}
	}
	if flag, hasFallen := t.stopwatch.Flag(t.game, h.stopwatchTime()); hasFallen {
		in = flag
	}
	in = t.stopwatch.Stamp(t.game, in, h.stopwatchTime())
	in.At = h.now()
	return t.game.Copy(), in, nil
}

func (h *Hall) advance(t *table, next *game.Game) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	t.game, t.changed, t.isUnsaved = next, h.awake(), false
	t.stopwatch.Restart(h.stopwatchTime())
	h.setClock(t)
	t.hushUntrue()
	h.tellTable(t)
	if t.isOver() {
		h.release(t)
	}
}

// failAt stops the clock. A game that another program has changed is read again.
func (h *Hall) failAt(t *table, err error) {
	var again *table
	isChanged := errors.Is(err, roster.ErrGameChanged)
	if isChanged {
		again, _ = h.readTable(t.id) // if it cannot be read, it is no longer in the hall
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.awake()
	t.isUnsaved = true
	h.setClock(t)
	if isChanged {
		h.drop(t)
	}
	if again != nil && !again.isOver() && again.players == t.players {
		h.place(again)
	}
}

// Bell decides a game by counting its pieces. A game that is over already is left as it is.
// A tournament's game that has not begun ends with no result, since one child may never have come.
func (h *Hall) Bell(id GameID) error {
	view, err := h.View(id)
	if err != nil {
		return err
	}
	if view.Tournament && !view.Game.HasBegun() {
		return h.Abandon(id)
	}
	return h.end(id, game.Count)
}

// Abandon ends a game with no result. A game that is over already is left as it is.
func (h *Hall) Abandon(id GameID) error { return h.end(id, game.Abandon) }

func (h *Hall) end(id GameID, action game.Action) error {
	t, err := h.find(id)
	if err != nil {
		return err
	}
	return unlessOver(h.give(t, game.Input{Action: action}, nil))
}

func unlessOver(err error) error {
	if errors.Is(err, game.ErrOver) {
		return nil
	}
	return err
}
