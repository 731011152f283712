package browser

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"
)

// Backend keeps texts by key, for any number of stores at once. It fails with a [storage.Error].
type Backend interface {
	// Read returns the entries whose keys begin with a prefix, in order of key, as they were at one moment.
	Read(prefix string) ([]Entry, error)
	// Write makes all of a batch or none of it, and returns once that is settled.
	Write(batch Batch) error
}

// Entry is a key and its value.
type Entry struct{ Key, Value string }

// Batch is a write that is made only if reading Guard would still give Expected.
type Batch struct {
	Guard    string
	Expected []Entry
	// Delete has prefixes, and is done before Put.
	Delete []string
	Put    []Entry
}

// ErrOvertaken is a backend's answer to a batch whose guard has changed.
var ErrOvertaken = errors.New("another tab wrote first")

// Memory is a backend that lasts only as long as the program. The zero Memory is empty and ready.
type Memory struct {
	mutex sync.Mutex
	// entries are in order of key.
	entries []Entry
}

// Read never fails.
func (m *Memory) Read(prefix string) ([]Entry, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	from, to := m.span(prefix)
	return slices.Clone(m.entries[from:to]), nil
}

// Write fails only with [ErrOvertaken].
func (m *Memory) Write(batch Batch) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if from, to := m.span(batch.Guard); !slices.Equal(m.entries[from:to], batch.Expected) {
		return ErrOvertaken
	}
	m.apply(&batch)
	return nil
}

func (m *Memory) apply(batch *Batch) {
	for _, prefix := range batch.Delete {
		from, to := m.span(prefix)
		m.entries = slices.Delete(m.entries, from, to)
	}
	for _, entry := range batch.Put {
		if at, isThere := m.find(entry.Key); isThere {
			m.entries[at] = entry
		} else {
			m.entries = slices.Insert(m.entries, at, entry)
		}
	}
}

func (m *Memory) find(key string) (at int, isThere bool) {
	return slices.BinarySearchFunc(m.entries, key, func(e Entry, key string) int { return cmp.Compare(e.Key, key) })
}

func (m *Memory) span(prefix string) (from, to int) {
	from, _ = m.find(prefix)
	to = from
	for to < len(m.entries) && strings.HasPrefix(m.entries[to].Key, prefix) {
		to++
	}
	return from, to
}
