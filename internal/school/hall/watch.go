package hall

import (
	"slices"

	"ficheall/internal/learn/profile"
)

// subject is what is watched: a pupil or a game.
type subject struct {
	pupil profile.ID
	game  GameID
}

// watcher has room for one signal, so a slow reader holds up nobody and misses no change.
type watcher struct{ changed chan struct{} }

// Watch signals each change to a pupil's lobby or game, and counts them as here until it
// is stopped. The channel is closed if they log out or are erased, a backup is restored,
// or the laptop has slept. It uses no store, so it may be held for as long as a page is open.
func (h *Hall) Watch(pupil profile.ID) (changed <-chan struct{}, stop func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.attend(pupil)
	return h.watch(subject{pupil: pupil})
}

// WatchGame is [Hall.Watch] for an onlooker.
func (h *Hall) WatchGame(id GameID) (changed <-chan struct{}, stop func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.watch(subject{game: id})
}

func (h *Hall) watch(about subject) (changed <-chan struct{}, stop func()) {
	w := &watcher{changed: make(chan struct{}, 1)}
	h.watchers[about] = append(h.watchers[about], w)
	return w.changed, func() { h.unwatch(about, w) }
}

func (h *Hall) unwatch(about subject, w *watcher) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	at := slices.Index(h.watchers[about], w)
	if at < 0 {
		return
	}
	h.watchers[about] = slices.Delete(h.watchers[about], at, at+1)
	if len(h.watchers[about]) == 0 {
		delete(h.watchers, about)
	}
	if v := h.visitors[about.pupil]; v != nil {
		v.attended = h.awake()
	}
}

func (h *Hall) signal(about subject) {
	for _, w := range h.watchers[about] {
		select {
		case w.changed <- struct{}{}:
		default:
		}
	}
}

func (h *Hall) dismiss(about subject) {
	for _, w := range h.watchers[about] {
		select {
		case <-w.changed: // or the watcher would draw once more before it saw the end
		default:
		}
		close(w.changed)
	}
	delete(h.watchers, about)
}

func (h *Hall) dismissAll() {
	for about := range h.watchers {
		h.dismiss(about)
	}
}

func (h *Hall) tell(pupils ...profile.ID) {
	for _, id := range pupils {
		h.signal(subject{pupil: id})
	}
}

// tellTable reaches the players and the onlookers. One who has gone on to another game is left in peace.
func (h *Hall) tellTable(t *table) {
	h.signal(subject{game: t.id})
	for _, id := range t.players {
		if at := h.playing[id]; at == nil || at == t {
			h.tell(id)
		}
	}
}

// tellLobby reaches those of a pupil's class who are not in a game.
func (h *Hall) tellLobby(pupil profile.ID) {
	if h.roll == nil {
		return
	}
	for _, classmate := range h.roll.classes[h.roll.people[pupil].Class] {
		if h.playing[classmate.ID] == nil {
			h.tell(classmate.ID)
		}
	}
}
