package hall

import (
	"slices"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/locales"
	"ficheall/rules"
)

// How long a pupil must wait before they may leave a friendly game with no result.
const (
	// longAbsence is for an opponent who is not here, and noShow for one who has not moved at all.
	longAbsence, noShow = 2 * time.Minute, 45 * time.Second
	// longThought is for one who is here but does not move, in a game with no clock running.
	longThought = 10 * time.Minute
	// longBreak keeps a game that is played across midnight from being taken for yesterday's.
	longBreak = time.Hour
)

// Excuse is why a pupil may leave a game, as the id of a message, or "" if they may not.
type Excuse locales.ID

// The excuses.
const (
	OldGame Excuse = "hall.excuse.old-game"
	// OpponentGone is for one who has been erased, or moved to another class.
	OpponentGone Excuse = "hall.excuse.gone"
	OpponentAway Excuse = "hall.excuse.away"
	OpponentIdle Excuse = "hall.excuse.idle"
)

// Leave ends a game with no result, if the pupil has an [Excuse].
func (h *Hall) Leave(pupil profile.ID, id GameID) error {
	t, side, err := h.findOwn(pupil, id)
	if err != nil {
		return err
	}
	return unlessOver(h.give(t, game.Input{By: side, Action: game.Abandon}, func() error {
		if h.excuseFor(t, side) == "" {
			return ErrNotNow
		}
		return nil
	}))
}

// isOld reports whether a game was put aside on another day.
func (h *Hall) isOld(t *table) bool {
	latest := t.seated
	if inputs := t.game.Inputs(); len(inputs) > 0 {
		latest = inputs[len(inputs)-1].At
	}
	now := h.now()
	return now.Sub(latest) > longBreak && progress.DayOf(latest.In(now.Location())) != progress.DayOf(now)
}

// isStale reports whether a game is old, or has lost a player.
func (h *Hall) isStale(t *table) bool { return h.isOld(t) || !h.roll.has(t.players[:]...) }

func (h *Hall) excuseFor(t *table, side rules.Color) Excuse {
	opponent, patience := side.Other(), longAbsence
	if !slices.ContainsFunc(t.game.Inputs(), func(in game.Input) bool { return in.By == opponent }) {
		patience = noShow
	}
	_, isTimed := t.game.Running()
	switch {
	case t.isOver():
		return ""
	case !h.roll.has(t.players[opponent]):
		return OpponentGone
	case h.isOld(t):
		return OldGame
	case t.isTournament:
		return "" // the teacher is there to decide it
	case h.isOff(t) && !h.roll.areClassmates(t.players[side], t.players[opponent]):
		return OpponentGone // the pupil's own teacher may not be able to turn it on
	case !h.isHere(t.players[opponent]) && h.uptime.total-t.lastHere[opponent] > patience:
		return OpponentAway
	case t.game.Turn() == opponent && !isTimed && h.uptime.total-t.changed > longThought:
		return OpponentIdle
	}
	return ""
}

func (h *Hall) excusesAt(t *table) [2]Excuse {
	return [2]Excuse{h.excuseFor(t, rules.White), h.excuseFor(t, rules.Black)}
}

// isForsaken reports whether either player may leave a game.
func (h *Hall) isForsaken(t *table) bool { return h.excusesAt(t) != [2]Excuse{} }
