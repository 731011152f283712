package hall

import (
	"time"

	"ficheall/internal/chess/game"
)

// afterglow is how long a finished game stays in the hall, for its players to thank each other.
const afterglow = 10 * time.Minute

// Tick lets flags fall, invitations lapse and the queue move, and takes up what other
// programs have changed. Whatever the store fails at is tried again by a later tick.
func (h *Hall) Tick() {
	fallen, isInUse, hasQueue := h.sweep()
	if isInUse {
		_ = h.refresh(rollLife / 2) // so that no request has to
	}
	for _, t := range fallen {
		_ = h.give(t, game.Input{Action: game.Flag}, nil)
	}
	if hasQueue {
		_ = h.pairQueue()
	}
}

func (h *Hall) sweep() (fallen []*table, isInUse, hasQueue bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	now := h.awake()
	h.sweepVisitors(now)
	h.sweepInvitations(now)
	for _, t := range h.tables {
		h.sweepTable(t, now)
		if _, hasFallen := t.stopwatch.Flag(t.game, h.stopwatchTime()); hasFallen {
			fallen = append(fallen, t)
		}
	}
	isInUse = len(h.tables)+len(h.watchers)+len(h.queue)+len(h.invitations) > 0
	if !isInUse && h.roll != nil && now-h.roll.read > rollLife {
		h.roll = nil // it would keep the name of one who is erased meanwhile
	}
	return fallen, isInUse, len(h.queue) > 1
}

func (h *Hall) sweepTable(t *table, now time.Duration) {
	if t.isOver() && now-t.changed > afterglow {
		delete(h.tables, t.id)
	}
	if t.isOver() || h.roll == nil {
		return
	}
	var areHere [2]bool
	for side, id := range t.players {
		areHere[side] = h.isHere(id)
		if areHere[side] {
			t.lastHere[side] = now
		}
	}
	// If both have gone, the lesson is over or the network is down.
	if areHere == [2]bool{} {
		h.waitAt(t)
	}
	excuses := h.excusesAt(t)
	if excuses != t.excuses || areHere != t.wereHere {
		t.excuses, t.wereHere = excuses, areHere
		h.tell(t.players[:]...)
	}
}
