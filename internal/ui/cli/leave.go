package cli

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"ficheall/internal/learn/study"
	"ficheall/internal/ui/server"
	"ficheall/locales"
)

// gracePeriod is how long a front end has to tidy up. Windows ends a program five
// seconds after its window is closed.
const gracePeriod = 3500 * time.Millisecond

// statusSignalled is added to a signal's number, as a shell does for a program that the signal kills.
const statusSignalled = 128

// wayOut brings every end of the program, by a signal too, to [dataFolder.putAway].
type wayOut struct {
	// askToLeave is set while a front end that must tidy up is running.
	askToLeave atomic.Pointer[context.CancelFunc]
	// classroom is the latest that was started.
	classroom atomic.Pointer[server.Server]

	signals chan os.Signal
	// done is closed once everything is put away.
	done     chan struct{}
	once     sync.Once
	allSaved bool
}

// watchSignals is called when the store is opened. Go turns the closing of a window
// on Windows, and logging off there, into SIGTERM.
func (sh *dataFolder) watchSignals() {
	out := &sh.wayOut
	out.signals, out.done = make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(out.signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(out.signals, syscall.SIGHUP)
	}
	go func() {
		select {
		case received := <-out.signals:
			sh.leave(received.(syscall.Signal))
		case <-out.done:
		}
	}()
}

// leave ends the program, unless its front end does so in time.
func (sh *dataFolder) leave(received syscall.Signal) {
	signal.Ignore(syscall.SIGPIPE) // whatever read the output may have gone with the window
	go sh.keeper.Retry()           // before anything that may be slow
	if ask := sh.wayOut.askToLeave.Load(); ask != nil {
		(*ask)()
		if sh.wayOut.endsByItself() {
			return
		}
	} else if running := sh.wayOut.classroom.Load(); running != nil {
		running.Stop()
	}
	if !sh.putAway() {
		os.Exit(statusTrouble)
	}
	os.Exit(statusSignalled + int(received))
}

// endsByItself waits, but not after another Ctrl-C. One window may hang up twice.
func (out *wayOut) endsByItself() bool {
	late := time.After(gracePeriod)
	for {
		select {
		case <-out.done:
			return true
		case <-late:
			return false
		case received := <-out.signals:
			if received == os.Interrupt {
				return false
			}
		}
	}
}

// untilAskedToLeave returns a context that a signal cancels, where it would otherwise
// end the program at once.
func (sh *dataFolder) untilAskedToLeave(parent context.Context) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancel(parent)
	sh.wayOut.askToLeave.Store(&cancel)
	return ctx, func() {
		sh.wayOut.askToLeave.Store(nil)
		cancel()
	}
}

// putAway tries one last time to save what is waiting, says whose work is lost, and closes the store.
func (sh *dataFolder) putAway() (allSaved bool) {
	if sh.store == nil {
		return true
	}
	out := &sh.wayOut
	out.once.Do(func() {
		lost := sh.keeper.Close()
		_ = sh.store.Close() // all that was saved is in the log already
		out.allSaved = len(lost) == 0
		if !out.allSaved {
			sh.warn(sh.Say("keep.lost", locales.Args{List: study.UnsavedNames(sh.Presenter, lost), Cause: study.Explain(sh.Presenter, lost[0].Cause)}))
		}
		signal.Stop(out.signals)
		close(out.done)
	})
	return out.allSaved
}
