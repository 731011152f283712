package play

import (
	"time"

	"ficheall/internal/learn/exercise"
)

// Elapsed is how long the running clock has run since the game's last input.
func (t *Table) Elapsed() time.Duration { return t.watch.Elapsed(t.now()) }

// UntilFlag returns how soon a flag will fall if nobody moves, or false if none will.
func (t *Table) UntilFlag() (wait time.Duration, isTicking bool) {
	return t.watch.UntilFlag(t.game, t.now())
}

// Pause stops the clock until [Table.Resume] or the next input.
func (t *Table) Pause() { t.watch.Pause(t.now()) }

// Resume lets the clock run.
func (t *Table) Resume() { t.watch.Resume(t.now()) }

// Tick ends the game if a flag has fallen, and tells of that. Otherwise it returns nil.
func (t *Table) Tick() []exercise.Event {
	flag, hasFallen := t.watch.Flag(t.game, t.now())
	if !hasFallen {
		return nil
	}
	t.give(flag)
	return about(flag.By, exercise.TimeUp)
}
