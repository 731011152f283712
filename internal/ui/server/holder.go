package server

import (
	"crypto/rand"
	"slices"
	"sync"
	"time"
)

const (
	heldFor  = time.Hour
	mostHeld = 8
)

// holder keeps a few things in memory, between one of the teacher's pages and the next. It is safe for concurrent use.
type holder[T any] struct {
	mutex sync.Mutex
	held  []holding[T]
}

type holding[T any] struct {
	id    string
	thing T
}

// hold drops the oldest if there are too many.
func (h *holder[T]) hold(withID func(id string) T) T {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	id := rand.Text()
	thing := withID(id)
	h.held = append(slices.Delete(h.held, 0, max(0, len(h.held)+1-mostHeld)), holding[T]{id, thing})
	time.AfterFunc(heldFor, func() { h.drop(id) })
	return thing
}

func (h *holder[T]) drop(id string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.held = slices.DeleteFunc(h.held, func(old holding[T]) bool { return old.id == id })
}

func (h *holder[T]) dropAll() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.held = nil
}

func (h *holder[T]) find(id string) (thing T, isHeld bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, old := range h.held {
		if old.id == id {
			return old.thing, true
		}
	}
	return thing, false
}

// replace does nothing once the id has been dropped.
func (h *holder[T]) replace(id string, thing T) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for i, old := range h.held {
		if old.id == id {
			h.held[i].thing = thing
		}
	}
}
