package hall

import (
	"slices"
	"sync"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/rules"
)

// table is one game in the hall.
type table struct {
	id           GameID
	isTournament bool
	seated       time.Time

	// giving is held while an input is judged and saved. Nobody needs it to look at the game.
	giving sync.Mutex

	// The rest belong to the hall's mutex.

	// players are indexed by [rules.Color].
	players [2]profile.ID
	// game has been saved, has no names, and is never changed: each input makes a copy.
	game      *game.Game
	stopwatch game.Stopwatch
	// changed is the uptime at the latest input.
	changed time.Duration
	// isBack is set for a player who has looked at the hall since the game was last interrupted.
	isBack [2]bool
	// isUnsaved is set from an input that the store did not take until one that it does.
	isUnsaved bool
	// isGone is set once the id may mean another game.
	isGone bool
	// lastHere is the uptime at which each player was last here.
	lastHere [2]time.Duration
	// excuses and wereHere are what the players were last told.
	excuses  [2]Excuse
	wereHere [2]bool
	talk     [2]talk
}

func newTable(stored roster.SharedGame) *table {
	t := &table{id: stored.ID, isTournament: stored.Tournament, seated: stored.Seated}
	t.game = game.Replay(stored.Record).Recast([2]string{}, stored.Coach)
	for side, player := range stored.Players {
		t.players[side] = profile.ID(player.Learner)
	}
	return t
}

func (t *table) sideOf(pupil profile.ID) (side rules.Color, isPlayer bool) {
	at := slices.Index(t.players[:], pupil)
	return rules.Color(max(at, 0)), at >= 0 && pupil != 0
}

func (t *table) isOver() bool { return t.game.Result().IsOver() }

// readTables passes over a game that cannot be replayed to its end, since nothing could be added to it.
func (h *Hall) readTables() (tables []*table, err error) {
	stored, err := h.store.SharedGamesUnderWay()
	for _, one := range stored {
		if t := newTable(one); len(t.game.Inputs()) == one.Saved && !t.isOver() {
			tables = append(tables, t)
		}
	}
	return tables, err
}

// place brings a game under way into the hall.
func (h *Hall) place(t *table) {
	t.changed = h.awake()
	t.lastHere = [2]time.Duration{t.changed, t.changed}
	h.tables[t.id] = t
	for _, id := range t.players {
		if id != 0 {
			h.playing[id] = t
		}
	}
}

// release frees the players of a game that is no longer under way.
func (h *Hall) release(t *table) {
	for _, id := range t.players {
		if h.playing[id] == t {
			delete(h.playing, id)
			h.tellLobby(id)
		}
	}
}

// followAt takes up a new roll at one table.
func (h *Hall) followAt(t *table) {
	for side, id := range t.players {
		if id != 0 && !h.roll.has(id) {
			delete(h.playing, id)
			t.players[side] = 0
		}
	}
	if t.players == [2]profile.ID{} {
		h.drop(t) // the store has dropped it too
	}
	if h.isOff(t) {
		h.waitAt(t)
	}
	h.setClock(t)
}

func (h *Hall) drop(t *table) {
	t.isGone = true
	h.release(t)
	h.tellTable(t)
	delete(h.tables, t.id)
}

func (h *Hall) isOff(t *table) bool {
	return !t.isTournament && slices.ContainsFunc(t.players[:], func(id profile.ID) bool { return h.roll.settingsOf(id).Off })
}

func (h *Hall) isCoached(t *table) bool {
	return !t.isTournament && h.roll.settingsOf(max(t.players[rules.White], t.players[rules.Black])).Coach
}

// pauseAt returns why a game's clock stands still, if it does.
func (h *Hall) pauseAt(t *table) study.Pause {
	switch {
	case t.isOver():
		return study.NoPause
	case h.isOff(t):
		return study.GamesOff
	case t.isUnsaved:
		return study.NotSaving
	case !t.isBack[t.game.Turn()] || slices.Contains(t.players[:], 0):
		return study.Waiting
	}
	return study.NoPause
}

// stopwatchTime is the uptime as of its last reading, in the form that a stopwatch takes.
func (h *Hall) stopwatchTime() time.Time { return time.Unix(0, 0).Add(h.uptime.total) }

// setClock starts or stops a game's clock as its state asks, and tells of any change.
func (h *Hall) setClock(t *table) {
	stands := h.roll == nil || h.pauseAt(t) != study.NoPause
	if stands == t.stopwatch.IsPaused() {
		return
	}
	if stands {
		t.stopwatch.Pause(h.stopwatchTime())
	} else {
		t.stopwatch.Resume(h.stopwatchTime())
	}
	if _, isRunning := t.game.Running(); isRunning {
		h.tellTable(t)
	}
}

// waitForEveryone stops each clock until its player is back. Nobody counts as having been away meanwhile.
func (h *Hall) waitForEveryone() {
	h.interruptions++
	for _, t := range h.tables {
		t.lastHere = [2]time.Duration{h.uptime.total, h.uptime.total}
		h.waitAt(t)
	}
}

func (h *Hall) waitAt(t *table) {
	t.isBack = [2]bool{}
	h.setClock(t)
}

// welcome starts the clock again if it was waiting for this pupil.
func (h *Hall) welcome(t *table, pupil profile.ID) {
	if h.roll != nil && !h.isOff(t) {
		side, _ := t.sideOf(pupil)
		t.isBack[side] = true
		h.setClock(t)
	}
}
