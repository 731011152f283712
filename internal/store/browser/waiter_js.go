package browser

import (
	"errors"
	"sync"
	"syscall/js"
	"time"
)

// Patience is counted in ticks and not read from the clock, so that a tab that has slept, or
// a program that has been busy, still gives the browser its time to answer.
const (
	ticksOfPatience = 24
	ticksPerNudge   = 6
	// changesPerTick gives a long batch, such as an erasure, more time.
	changesPerTick = 10
)

var (
	tick        = 250 * time.Millisecond
	errNoAnswer = errors.New("the browser did not answer")
)

// exception is what JavaScript threw, or a request failed with.
type exception struct{ name, message string }

func (e exception) Error() string { return e.name + ": " + e.message }

func exceptionOf(thrown js.Value) exception {
	if thrown.Type() != js.TypeObject {
		return exception{name: "AbortError"}
	}
	return exception{thrown.Get("name").String(), thrown.Get("message").String()}
}

// catch turns what JavaScript throws into an error.
func catch(call func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = exceptionOf(thrown.Value)
		default:
			panic(thrown)
		}
	}()
	call()
	return nil
}

// lastingHandler makes a handler of events, which is given their target.
func lastingHandler(handle func(target js.Value)) func() js.Func {
	return sync.OnceValue(func() js.Func {
		return js.FuncOf(func(target js.Value, _ []js.Value) any {
			_ = catch(func() { handle(target) }) // whoever is waiting hears of it from their own request
			return nil
		})
	})
}

// waiter lets a goroutine wait for the browser's events. Its handlers never block.
type waiter struct {
	outcome chan error
	// patience is in ticks.
	patience int
	// abandon undoes what was asked for, if that fails.
	abandon  func()
	removals []func()
}

func newWaiter() *waiter {
	return &waiter{outcome: make(chan error, 1), patience: ticksOfPatience, abandon: func() {}}
}

// on handles an event, until the wait is over.
func (w *waiter) on(target js.Value, event string, handle func()) {
	handler := js.FuncOf(func(js.Value, []js.Value) any {
		w.guard(handle)
		return nil
	})
	target.Call("addEventListener", event, handler)
	w.removals = append(w.removals, func() {
		target.Call("removeEventListener", event, handler)
		handler.Release()
	})
}

// guard ends the wait if JavaScript throws.
func (w *waiter) guard(call func()) {
	if err := catch(call); err != nil {
		w.giveUp(err)
	}
}

// giveUp abandons at once, before the browser can commit half of a write.
func (w *waiter) giveUp(err error) {
	_ = catch(w.abandon) // it may be over already
	w.finish(err)
}

// finish keeps only the first outcome.
func (w *waiter) finish(err error) {
	select {
	case w.outcome <- err:
	default:
	}
}

// wait calls nudge now and then while there is no answer.
func (w *waiter) wait(nudge func()) error {
	defer func() {
		for _, remove := range w.removals {
			remove()
		}
	}()
	for ticks := 1; ; ticks++ {
		select {
		case err := <-w.outcome:
			return err
		case <-time.After(tick):
		}
		if ticks >= w.patience {
			w.giveUp(errNoAnswer)
		} else if ticks%ticksPerNudge == 0 {
			w.guard(nudge)
		}
	}
}
