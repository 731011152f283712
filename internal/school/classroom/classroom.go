// Package classroom is what the teacher's pages and the class commands share: set
// work, who is stuck, and what to teach again. Classes, pupils and their cards
// are kept by the store.
package classroom

import (
	"sync"
	"time"

	"ficheall/internal/learn/library"
	"ficheall/internal/store/sqlite"
)

// School is the classes in one store. It is safe for concurrent use.
type School struct {
	store   *sqlite.Store
	library *library.Library
	now     func() time.Time
	// mates remembers the length of each puzzle that has been looked up, by id.
	mates sync.Map
}

// New does no I/O.
func New(s *sqlite.Store, lib *library.Library, now func() time.Time) *School {
	return &School{store: s, library: lib, now: now}
}
