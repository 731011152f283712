package browser

import (
	"slices"
	"strings"
)

// mostKnown is how many reads are remembered. A page needs a few dozen.
const mostKnown = 256

// entries is the backend's Read, remembered. The result is good until the next write.
func (s *Store) entries(prefix string) ([]Entry, error) {
	if entries, isKnown := s.known[prefix]; isKnown {
		return entries, nil
	}
	entries, err := s.readAfresh(prefix)
	if err == nil {
		s.remember(prefix, entries)
	}
	return entries, err
}

// readAfresh leaves out what has been set aside.
func (s *Store) readAfresh(prefix string) ([]Entry, error) {
	entries, err := s.backend.Read(prefix)
	return slices.DeleteFunc(entries, isSetAside), err
}

func (s *Store) remember(prefix string, entries []Entry) {
	if len(s.known) >= mostKnown {
		clear(s.known)
	}
	s.known[prefix] = entries
}

// learn brings what is known up to date with a batch that has been written.
func (s *Store) learn(batch *Batch) {
	for prefix, entries := range s.known {
		within := Batch{Delete: batch.Delete}
		for _, entry := range batch.Put {
			if strings.HasPrefix(entry.Key, prefix) && !isSetAside(entry) {
				within.Put = append(within.Put, entry)
			}
		}
		known := Memory{entries: entries}
		known.apply(&within)
		s.known[prefix] = known.entries
	}
	for _, entry := range batch.Put {
		s.remember(entry.Key, []Entry{entry})
	}
}

func isSetAside(e Entry) bool { return strings.Contains(e.Key, asideMark) }

// decode notes a value that is damaged.
func decode[Value any](s *Store, entry Entry) (value Value, isSound bool) {
	value, isSound = unseal[Value](entry)
	if !isSound {
		s.noteDamage()
	}
	return value, isSound
}

// get takes a damaged value for one that is not there.
func get[Value any](s *Store, key string) (value Value, isThere bool, err error) {
	entries, err := s.entries(key)
	if err != nil || len(entries) == 0 {
		return value, false, err
	}
	value, isThere = decode[Value](s, entries[0])
	return value, isThere, nil
}
