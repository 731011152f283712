package sqlite

import (
	"sync"

	"ficheall/internal/learn/profile"
)

// mostRecordsKept is a few classes. A year's record takes about half a megabyte.
const mostRecordsKept = 128

// recordCache holds the records that were read lately. It is safe for concurrent use.
type recordCache struct {
	mutex sync.Mutex
	// A record that is asked for moves to recent, and older is dropped when that fills.
	recent, older map[profile.ID]*readRecord
}

// get returns nil if the record is not held.
func (c *recordCache) get(id profile.ID) *readRecord {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if read := c.recent[id]; read != nil {
		return read
	}
	return c.older[id]
}

func (c *recordCache) put(id profile.ID, read *readRecord) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.recent == nil || c.recent[id] == nil && len(c.recent) >= mostRecordsKept/2 {
		c.recent, c.older = map[profile.ID]*readRecord{}, c.recent
	}
	c.recent[id] = read
}

// forget is for when the file may be replaced by one that uses the same ids.
func (c *recordCache) forget() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.recent, c.older = nil, nil
}
