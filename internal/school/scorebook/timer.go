package scorebook

import "time"

// Timer is the one timer for the room. It goes by the time of day, since games on
// real boards go on while the laptop is off.
type Timer struct {
	Length time.Duration
	// Used is how long it had run when it was last started or paused.
	Used time.Duration
	// Started is zero unless it is running.
	Started time.Time
}

// IsRunning stays true after the time is up.
func (t Timer) IsRunning() bool { return !t.Started.IsZero() }

// Left is never less than zero, and never grows because the clock was put back.
func (t Timer) Left(now time.Time) time.Duration {
	left := t.Length - t.Used
	if t.IsRunning() {
		left -= max(now.Sub(t.Started), 0)
	}
	return max(left, 0)
}
