package browser

import (
	"errors"
	"syscall/js"
	"time"

	"ficheall/internal/learn/storage"
)

// rest is how long a browser that did not answer is left alone, so that one page does not
// wait for it over and over.
const rest = 15 * time.Second

// link is a connection to a database, made again whenever the browser drops it.
type link struct {
	// database is undefined while there is no connection.
	database  js.Value
	restUntil time.Time
}

// transact runs a transaction to its end. If that fails, it tries once more on a new
// connection. A write that was made after all is then stopped by its own guard.
func (d *indexedDB) transact(mode string, ask func(*transaction)) error {
	if wait := time.Until(d.restUntil); wait > 0 && wait <= rest { // the clock may be put back
		return failure(storage.Failed, errNoAnswer)
	}
	wasConnected := d.database.Truthy()
	err := d.transactOnce(mode, ask)
	if err != nil && wasConnected && problemOf(err) != storage.Full {
		err = d.transactOnce(mode, ask)
	}
	if errors.Is(err, errNoAnswer) {
		d.restUntil = time.Now().Add(rest)
	}
	if err != nil {
		return failure(problemOf(err), err)
	}
	return nil
}

func (d *indexedDB) transactOnce(mode string, ask func(*transaction)) error {
	if err := d.connect(); err != nil {
		return err
	}
	var running js.Value
	w := newWaiter()
	w.guard(func() {
		running = d.database.Call("transaction", tableName, mode)
		w.abandon = func() { running.Call("abort") }
		w.on(running, "complete", func() { w.finish(nil) })
		w.on(running, "abort", func() { w.finish(exceptionOf(running.Get("error"))) })
		ask(&transaction{running.Call("objectStore", tableName), w})
	})
	err := w.wait(func() {})
	if err != nil && problemOf(err) != storage.Full {
		d.disconnect()
	}
	return err
}

func (d *indexedDB) connect() error {
	if d.database.Truthy() {
		return nil
	}
	w := newWaiter()
	var requests []js.Value
	open := func() {
		request := js.Global().Get("indexedDB").Call("open", d.name, databaseVersion)
		requests = append(requests, request)
		request.Set("onupgradeneeded", makeTable())
		w.on(request, "error", func() { w.finish(exceptionOf(request.Get("error"))) })
		w.on(request, "success", func() {
			d.database = request.Get("result")
			w.finish(nil)
		})
	}
	w.guard(func() {
		// Merely looking may throw, which only a call can catch.
		if !js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB").Truthy() {
			w.finish(exception{name: "SecurityError", message: "there is no IndexedDB"})
			return
		}
		open()
	})
	// Safari may never answer the first request, and yet answer another.
	err := w.wait(open)
	for _, request := range requests {
		request.Call("addEventListener", "success", closeUnwanted())
	}
	if err == nil {
		d.database.Set("onversionchange", makeWay())
	}
	return err
}

func (d *indexedDB) disconnect() {
	d.database.Call("close")
	d.database = js.Undefined()
}

// These handlers may be called long after anyone is waiting, so they are never released.
var (
	makeTable     = lastingHandler(func(request js.Value) { request.Get("result").Call("createObjectStore", tableName) })
	closeUnwanted = lastingHandler(func(request js.Value) { request.Get("result").Call("close") })
	// makeWay lets the database be deleted or upgraded. The next transaction fails, and connects again.
	makeWay = lastingHandler(func(database js.Value) { database.Call("close") })
)

// problemOf names the failures that a child or a parent can do something about.
func problemOf(err error) storage.Problem {
	e, _ := errors.AsType[exception](err)
	switch e.name {
	case "QuotaExceededError":
		return storage.Full
	case "VersionError":
		return storage.Newer
	case "SecurityError", "InvalidStateError", "InvalidAccessError", "NotAllowedError":
		return storage.Refused
	}
	return storage.Failed
}
