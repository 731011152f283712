package hall

import (
	"slices"
	"time"

	"ficheall/internal/learn/profile"
)

const (
	// nearEnough is the gap in strength at which two pupils in the queue are paired at once.
	nearEnough = 150
	// choosing is how long the queue waits for a nearer opponent, or for a new one.
	choosing = 6 * time.Second
)

type queuer struct {
	contender
	joined time.Duration
}

// JoinQueue asks for a whole game with any classmate. It takes back the pupil's invitation.
func (h *Hall) JoinQueue(pupil profile.ID) error {
	c, err := h.contender(pupil)
	if err != nil {
		return err
	}
	if err := h.enqueue(c); err != nil {
		return err
	}
	return h.pairQueue()
}

func (h *Hall) enqueue(c contender) error {
	if err := h.act(c.id); err != nil {
		return err
	}
	defer h.mutex.Unlock()
	if err := h.checkFree(c.id); err != nil {
		return err
	}
	h.cancel(c.id)
	if !slices.ContainsFunc(h.queue, func(q queuer) bool { return q.id == c.id }) {
		h.queue = append(h.queue, queuer{contender: c, joined: h.awake()})
	}
	return nil
}

// LeaveQueue does nothing to one who is not in it.
func (h *Hall) LeaveQueue(pupil profile.ID) error {
	if err := h.act(pupil); err != nil {
		return err
	}
	defer h.mutex.Unlock()
	h.dequeue(pupil)
	return nil
}

func (h *Hall) dequeue(pupil profile.ID) {
	if at := slices.IndexFunc(h.queue, func(q queuer) bool { return q.id == pupil }); at >= 0 {
		h.queue = slices.Delete(h.queue, at, at+1)
		h.tell(pupil)
	}
}

// pairQueue begins every game that the queue is ready for.
func (h *Hall) pairQueue() error {
	h.seating.Lock()
	defer h.seating.Unlock()
	for {
		pair, terms, found := h.nextInQueue()
		if !found {
			return nil
		}
		white, black := fairColours(pair[0], pair[1])
		if _, err := h.seat(white, black, terms); err != nil {
			return err
		}
	}
}

// nextInQueue serves first whoever has waited longest.
func (h *Hall) nextInQueue() (pair [2]contender, terms Terms, found bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, first := range h.queue {
		other, exists := h.bestFor(first)
		isGood := !first.hasJustMet(other) && first.gapTo(other) <= nearEnough
		if exists && (isGood || h.awake()-first.joined >= choosing) {
			return [2]contender{first.contender, other}, Terms{Clock: h.roll.settingsOf(first.id).Clock}, true
		}
	}
	return pair, terms, false
}

func (h *Hall) bestFor(first queuer) (best contender, exists bool) {
	for _, other := range h.queue {
		if h.roll.areClassmates(first.id, other.id) && (!exists || pairCost(first.contender, other.contender) < pairCost(first.contender, best)) {
			best, exists = other.contender, true
		}
	}
	return best, exists
}
