package hall

import "time"

const (
	// TickEvery is how often [Hall.Tick] is to be called.
	TickEvery = 200 * time.Millisecond
	// longestGap between two readings of the clock is far more than a busy laptop needs.
	// After a longer one it has slept, or its clock has been set.
	longestGap = 3 * time.Second
)

// uptime is how long the hall has been awake. All that the hall times is timed by it.
type uptime struct {
	read  time.Time
	total time.Duration
}

// advance reports whether the laptop has slept since the last reading.
func (u *uptime) advance(now time.Time) (slept bool) {
	// On some systems the steady clock stands still during sleep, and only the wall's shows it.
	steady, wall := now.Sub(u.read), now.Round(0).Sub(u.read.Round(0))
	u.read = now
	if max(steady, wall) > longestGap {
		return true
	}
	u.total += max(steady, 0)
	return false
}

// awake reads the uptime.
func (h *Hall) awake() time.Duration {
	if h.uptime.advance(h.now()) {
		h.dismissAll() // only a connection that is made afresh shows that a tablet is back
		h.waitForEveryone()
	}
	return h.uptime.total
}
