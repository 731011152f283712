package hall

import (
	"slices"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/rules"
)

// How long a pupil must wait before they may leave a friendly game with no result.
const (
	// longAbsence is for an opponent who is not here, and noShow for one who has not moved at all.
	longAbsence, noShow = 2 * time.Minute, 45 * time.Second
	// longThought is for one who is here but does not move, in a game with no clock running.
	longThought = 10 * time.Minute
)

// Leave ends a game with no result, if [View.MayLeave] allows the pupil that.
func (h *Hall) Leave(pupil profile.ID, id GameID) error {
	t, side, err := h.findOwn(pupil, id)
	if err != nil {
		return err
	}
	return unlessOver(h.give(t, game.Input{By: side, Action: game.Abandon}, func() error {
		if !h.mayLeave(t, side) {
			return ErrNotNow
		}
		return nil
	}))
}

// isStale reports whether nothing has happened in a game today, or it has lost a player.
func (h *Hall) isStale(t *table) bool {
	latest := t.seated
	if inputs := t.game.Inputs(); len(inputs) > 0 {
		latest = inputs[len(inputs)-1].At
	}
	now := h.now()
	return progress.DayOf(latest.In(now.Location())) != progress.DayOf(now) || !h.roll.has(t.players[:]...)
}

func (h *Hall) mayLeave(t *table, side rules.Color) bool {
	switch {
	case t.isOver():
		return false
	case h.isStale(t):
		return true
	case t.isTournament:
		return false // the teacher is there to decide it
	}
	opponent, patience := side.Other(), longAbsence
	if !slices.ContainsFunc(t.game.Inputs(), func(in game.Input) bool { return in.By == opponent }) {
		patience = noShow
	}
	isAbsent := !h.isHere(t.players[opponent]) && h.uptime.total-t.lastHere[opponent] > patience
	_, isTimed := t.game.Running()
	isStalling := t.game.Turn() == opponent && !isTimed && h.uptime.total-t.changed > longThought
	return isAbsent || isStalling || !h.roll.areClassmates(t.players[side], t.players[opponent])
}

// isForsaken reports whether either player may leave a game.
func (h *Hall) isForsaken(t *table) bool {
	return h.mayLeave(t, rules.White) || h.mayLeave(t, rules.Black)
}
