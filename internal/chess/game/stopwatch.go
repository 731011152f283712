package game

import "time"

// Stopwatch times a game since its last input. It is never stored, so a game that is
// taken up again goes on with the time that it had at that input. The zero Stopwatch is paused.
type Stopwatch struct {
	// since is the zero time while it is paused.
	since time.Time
	// banked is what had run before that.
	banked time.Duration
}

// Restart counts from nothing. Call it when the game has taken an input. A paused stopwatch stays paused.
func (w *Stopwatch) Restart(now time.Time) {
	w.banked = 0
	if !w.IsPaused() {
		w.since = now
	}
}

// Pause stops the count, and keeps it.
func (w *Stopwatch) Pause(now time.Time) { w.banked, w.since = w.Elapsed(now), time.Time{} }

// Resume starts the count, or lets it go on.
func (w *Stopwatch) Resume(now time.Time) {
	if w.IsPaused() {
		w.since = now
	}
}

// IsPaused reports whether the count stands still.
func (w *Stopwatch) IsPaused() bool { return w.since.IsZero() }

// Elapsed is in whole milliseconds, as a store keeps it, so a replayed game has the same time left.
func (w *Stopwatch) Elapsed(now time.Time) time.Duration {
	if w.IsPaused() {
		return w.banked
	}
	return w.banked + max(now.Sub(w.since), 0).Truncate(time.Millisecond)
}

// Stamp gives an input its At and Spent, ready for [Game.Do].
func (w *Stopwatch) Stamp(g *Game, in Input, now time.Time) Input {
	in.At, in.Spent = now, 0
	if side, isRunning := g.Running(); isRunning {
		in.Spent = min(w.Elapsed(now), g.TimeLeft(side, 0))
	}
	return in
}

// Flag returns the input that ends a game, stamped, if a flag has fallen.
func (w *Stopwatch) Flag(g *Game, now time.Time) (in Input, hasFallen bool) {
	return w.Stamp(g, Input{By: g.Turn(), Action: Flag}, now), g.isOutOfTime(w.Elapsed(now))
}

// UntilFlag returns how soon a flag will fall if nobody moves, or false if none will.
func (w *Stopwatch) UntilFlag(g *Game, now time.Time) (wait time.Duration, isTicking bool) {
	side, isRunning := g.Running()
	return g.TimeLeft(side, w.Elapsed(now)), isRunning && !w.IsPaused()
}
