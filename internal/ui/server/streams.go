package server

import (
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"ficheall/internal/learn/profile"
)

// theTeacher owns the streams of the teacher's pages and the whiteboard. No pupil has the id.
const theTeacher profile.ID = 0

// streams knows the streams that are open, so that they can be bounded, woken and ended.
type streams struct {
	mutex sync.Mutex
	// byOwner lists each owner's streams, the oldest first.
	byOwner map[profile.ID][]*openStream
	isShut  bool
}

// openStream is how a stream is told what to do.
type openStream struct {
	owner                    profile.ID
	woken, crowdedOut, ended chan struct{}
}

// open makes room by ending the owner's oldest stream, which may be a dead tablet's.
func (s *streams) open(owner profile.ID) *openStream {
	line := &openStream{owner, make(chan struct{}, 1), make(chan struct{}), make(chan struct{})}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.isShut {
		close(line.ended)
		return line
	}
	most := streamsPerPupil
	if owner == theTeacher {
		most = streamsPerTeacher
	}
	if s.byOwner == nil {
		s.byOwner = map[profile.ID][]*openStream{}
	}
	lines := s.byOwner[owner]
	if len(lines) == most {
		close(lines[0].crowdedOut)
		lines = lines[1:]
	}
	s.byOwner[owner] = append(lines, line)
	return line
}

func (s *streams) forget(line *openStream) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	lines := slices.DeleteFunc(s.byOwner[line.owner], func(other *openStream) bool { return other == line })
	if len(lines) == 0 {
		delete(s.byOwner, line.owner)
	} else {
		s.byOwner[line.owner] = lines
	}
}

// wake has an owner's streams draw their pages again. One whose login is over sends its page home.
func (s *streams) wake(owner profile.ID) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, line := range s.byOwner[owner] {
		select {
		case line.woken <- struct{}{}:
		default: // it has yet to answer the last call
		}
	}
}

// endAll has every page connect again, and so start afresh.
func (s *streams) endAll() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, lines := range s.byOwner {
		for _, line := range lines {
			close(line.ended)
		}
	}
	clear(s.byOwner)
}

// shut ends every stream, and any that comes later.
func (s *streams) shut() {
	s.mutex.Lock()
	s.isShut = true
	s.mutex.Unlock()
	s.endAll()
}

// drawnHeader tells a script which of two stages is the later, whichever way each reached it.
const drawnHeader = "Ficheall-Drawn"

// stamps numbers the pages that one run of the server sends.
type stamps struct {
	run  string
	sent atomic.Int64
}

func (s *stamps) next() string { return s.run + " " + strconv.FormatInt(s.sent.Add(1), 10) }
