package server

import (
	"maps"
	"net/netip"
	"sync"
	"time"
)

// allowance lets so many wrong codes be tried at once, and then one more after each pause.
type allowance struct {
	atOnce int
	pause  time.Duration
}

// guesser is one browser, or with no device every browser at an address.
type guesser struct {
	address netip.Addr
	device  string
}

// guesses limits wrong codes. A browser runs out long before its address does, so a
// child who guesses does not lock out classmates behind the same router. A program
// that passes for many browsers still meets the limit of its address. There is no
// limit for the school as a whole, since that could be used against it.
type guesses struct {
	mutex sync.Mutex
	// paidUntil is when each guesser will have their whole allowance again.
	paidUntil map[guesser]time.Time
	swept     time.Time
}

func (who guesser) allowances() map[guesser]allowance {
	// Those without the cookie count as one browser.
	return map[guesser]allowance{{who.address, ""}: guessesPerAddress, {who.address, "id " + who.device}: guessesPerBrowser}
}

// try looks at a code, or else returns how long to wait. Only a wrong one counts.
// They are looked at one at a time, so that a flood cannot outrun the count.
func (g *guesses) try(who guesser, now time.Time, isWrong func() bool) (wait time.Duration) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if now.Sub(g.swept) > time.Minute {
		g.swept = now
		maps.DeleteFunc(g.paidUntil, func(_ guesser, until time.Time) bool { return until.Before(now) })
	}
	allowances := who.allowances()
	for one, a := range allowances {
		if until, known := g.paidUntil[one]; known {
			wait = max(wait, until.Sub(now)-time.Duration(a.atOnce-1)*a.pause)
		}
	}
	if wait > 0 || !isWrong() {
		return wait
	}
	for one, a := range allowances {
		if g.paidUntil[one].Before(now) {
			g.paidUntil[one] = now
		}
		g.paidUntil[one] = g.paidUntil[one].Add(a.pause)
	}
	return 0
}
