package browser

import (
	"slices"
	"strings"
	"sync"
	"syscall/js"
)

// These are stored, so they never change. The database's name has no folder or release in
// it, so that every copy of the edition at one origin finds the same work.
const (
	databaseName    = "ficheall"
	databaseVersion = 1
	tableName       = "values"
)

// Open returns the store that is kept in this browser. It waits for the browser, so it must not
// be called from a callback of JavaScript's, and neither must any method of the store.
func Open() *Store { return New(&indexedDB{name: databaseName}) }

// indexedDB is a backend in a browser.
type indexedDB struct {
	mutex sync.Mutex
	name  string
	link

	// lastHead is good until Go next gives way to the browser. No request can arrive before
	// then, so one request need not ask again and again whether another tab has written.
	lastHead    []Entry
	isHeadFresh bool
}

func (d *indexedDB) Read(prefix string) (entries []Entry, err error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if prefix == headPrefix && d.isHeadFresh {
		return slices.Clone(d.lastHead), nil
	}
	err = d.transact("readonly", func(t *transaction) {
		t.read(prefix, func(found []Entry) { entries = found })
	})
	if err != nil {
		return nil, err
	}
	if prefix == headPrefix {
		d.noteHead(slices.Clone(entries))
	}
	return entries, nil
}

func (d *indexedDB) Write(batch Batch) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.isHeadFresh = false
	isOvertaken := false
	err := d.transact("readwrite", func(t *transaction) {
		// A transaction commits once it has nothing to do, so the rest is asked for from within the answer.
		t.read(batch.Guard, func(found []Entry) {
			isOvertaken = !slices.Equal(found, batch.Expected)
			if !isOvertaken {
				t.apply(&batch)
			}
		})
	})
	if err == nil && isOvertaken {
		return ErrOvertaken
	}
	return err
}

func (d *indexedDB) noteHead(entries []Entry) {
	d.lastHead, d.isHeadFresh = entries, true
	var expire js.Func
	expire = js.FuncOf(func(js.Value, []js.Value) any {
		d.isHeadFresh = false // without the mutex, which a callback cannot wait for; there is one thread
		expire.Release()
		return nil
	})
	js.Global().Call("queueMicrotask", expire)
}

// transaction is one of IndexedDB's, on the one table.
type transaction struct {
	table js.Value
	*waiter
}

func keysFrom(prefix string) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff")
}

func (t *transaction) read(prefix string, then func([]Entry)) {
	keys := t.table.Call("getAllKeys", keysFrom(prefix))
	values := t.table.Call("getAll", keysFrom(prefix))
	t.on(values, "success", func() { // requests are answered in order
		var entries []Entry
		texts := textsOf(values.Get("result"))
		for i, key := range textsOf(keys.Get("result")) {
			entries = append(entries, Entry{key, texts[i]})
		}
		then(entries)
	})
}

// textsOf brings an array into Go in one piece, which is many times quicker than item by item.
func textsOf(array js.Value) []string {
	const separator = "\n" // which is in no key and no sound value
	texts := strings.Split(array.Call("join", separator).String(), separator)
	if length := array.Length(); len(texts) != length {
		texts = make([]string, length)
		for i := range texts {
			texts[i] = array.Call("slice", i, i+1).Call("join").String()
		}
	}
	return texts
}

func (t *transaction) apply(batch *Batch) {
	t.patience += (len(batch.Delete) + len(batch.Put)) / changesPerTick
	for _, prefix := range batch.Delete {
		t.table.Call("delete", keysFrom(prefix))
	}
	for _, entry := range batch.Put {
		t.table.Call("put", entry.Value, entry.Key)
	}
}
