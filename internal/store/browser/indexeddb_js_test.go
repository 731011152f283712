//go:build offline

package browser

import (
	"fmt"
	"syscall/js"
	"testing"
	"time"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/storage"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/storetest"
)

// The tests in this file need a browser. browsers_test.go runs them there, by name.

func databaseOf(t *testing.T) *indexedDB { return &indexedDB{name: t.Name()} }

// tab fails the test if the store has fallen back on memory.
func tab(t *testing.T) *Store {
	t.Helper()
	s := New(databaseOf(t))
	expect.OK(t, s.Trouble())
	return s
}

// replace puts a function in the place of a method of the browser's, until undo. It may call `real`.
func replace(t *testing.T, method, function string) (undo func()) {
	restore := js.Global().Call("eval", fmt.Sprintf("(() => { const real = %[1]s; let calls = 0; %[1]s = %s; return () => %[1]s = real })()", method, function))
	undo = func() { restore.Invoke() }
	t.Cleanup(undo)
	return undo
}

// request waits for the success of what a script asks IndexedDB for.
func request(t *testing.T, script string) {
	t.Helper()
	w := newWaiter()
	w.on(js.Global().Call("eval", script), "success", func() { w.finish(nil) })
	expect.OK(t, w.wait(func() {}))
}

func hurry(t *testing.T) {
	usual := tick
	tick = 40 * time.Millisecond
	t.Cleanup(func() { tick = usual })
}

func TestIndexedDBKeepsTheContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) (study.Store, study.Store) { return tab(t), tab(t) })
}

func TestIndexedDBErases(t *testing.T) { testErasure(t, databaseOf(t)) }

func TestIndexedDBConnectsAgain(t *testing.T) {
	database := databaseOf(t)
	s := New(database)
	id := expect.Must(s.Add("Aoife")).ID
	database.database.Call("close")
	expect.OK(t, s.Save(id, answer(1)))
	wantAttempts(t, tab(t), id, 1)
}

func TestIndexedDBIsAskedAgainToOpen(t *testing.T) {
	replace(t, "IDBFactory.prototype.open", "function (...args) { return calls++ ? real.apply(this, args) : new EventTarget() }")
	expect.Must(tab(t).Add("Aoife"))
}

func TestIndexedDBThatCannotBeOpened(t *testing.T) {
	for want, open := range map[storage.Problem]string{
		storage.Failed:  "() => new EventTarget()",
		storage.Refused: `() => { throw new DOMException("no", "SecurityError") }`,
	} {
		t.Run(string(want), func(t *testing.T) {
			hurry(t)
			replace(t, "IDBFactory.prototype.open", open)
			s := New(databaseOf(t))
			expect.OK(t, s.Save(expect.Must(s.Add("Aoife")).ID, answer(1)))
			wantProblem(t, s.Trouble(), want)
		})
	}
}

func TestIndexedDBThatIsFullTakesNoPartOfAChange(t *testing.T) {
	s, change := tab(t), answer(1)
	id := expect.Must(s.Add("Aoife")).ID
	undo := replace(t, "IDBObjectStore.prototype.put",
		`function (...args) { if (++calls == 3) throw new DOMException("no", "QuotaExceededError"); return real.apply(this, args) }`)
	wantProblem(t, s.Save(id, change), storage.Full)
	wantAttempts(t, tab(t), id, 0)
	undo()
	expect.OK(t, s.Save(id, change))
	wantAttempts(t, tab(t), id, 1)
}

func TestIndexedDBThatLosesAnAnswerSavesOnce(t *testing.T) {
	s := tab(t)
	id := expect.Must(s.Add("Aoife")).ID
	hurry(t)
	replace(t, "IDBTransaction.prototype.addEventListener",
		`function (event, handler) { if (this.mode != "readwrite" || calls++) real.call(this, event, handler) }`)
	expect.OK(t, s.Save(id, answer(1)))
	wantAttempts(t, tab(t), id, 1)
}

func TestIndexedDBThatIsCleared(t *testing.T) {
	s := tab(t)
	id := expect.Must(s.Add("Aoife")).ID
	request(t, fmt.Sprintf("indexedDB.deleteDatabase(%q)", t.Name()))
	expect.Equal(t, expect.Must(tab(t).Add("Cian")).ID, id)
	wantProblem(t, s.Save(id, answer(1)), storage.Cleared)
	wantAttempts(t, tab(t), id, 0)
}

func TestIndexedDBOfANewerVersion(t *testing.T) {
	s := tab(t)
	id := expect.Must(s.Add("Aoife")).ID
	request(t, fmt.Sprintf("indexedDB.open(%q, %d)", t.Name(), databaseVersion+1))
	wantProblem(t, s.Save(id, answer(1)), storage.Newer)
	wantProblem(t, New(databaseOf(t)).Trouble(), storage.Newer)
}

func TestIndexedDBWithValuesThatAreNotOurs(t *testing.T) {
	database := databaseOf(t)
	s := New(database)
	id := expect.Must(s.Add("Aoife")).ID
	for order := range 4 {
		expect.OK(t, s.Save(id, answer(order+1)))
	}
	expect.OK(t, database.transact("readwrite", func(tx *transaction) {
		for i, value := range []any{nil, "two\nlines", map[string]any{"a": 1}} {
			tx.table.Call("put", value, numbered(attemptPrefix(id), int64(i+1)))
		}
	}))
	later := tab(t)
	wantAttempts(t, later, id, 1)
	wantProblem(t, later.Damage(), storage.Damaged)
}

// TestOneOfTwoTabs waits for the other, so that they do overlap.
func TestOneOfTwoTabs(t *testing.T) {
	s := Open()
	expect.OK(t, s.Trouble())
	expect.Must(s.Add("a tab"))
	for len(expect.Must(s.Learners())) < 2 {
		time.Sleep(10 * time.Millisecond)
	}
	workBesideOthers(t, s)
}

func TestAfterTwoTabs(t *testing.T) { wantTheWorkOf(t, Open(), 2) }

func TestSomeChildrenHaveAYear(t *testing.T) {
	s := Open()
	expect.OK(t, s.Trouble())
	addYears(t, s, childrenAtOnce)
}

func BenchmarkIndexedDB(b *testing.B) {
	benchmark(b, func() Backend { return &indexedDB{name: databaseName} })
}
