package server

import (
	"crypto/rand"
	"slices"
	"sync"
	"time"

	"ficheall/internal/school/roster"
	"ficheall/internal/school/tournament"
)

// A class list waits for its teacher only in memory, since it may hold medical notes.
const (
	draftLife  = time.Hour
	mostDrafts = 8
)

// draft is a class list that has been sent, and not yet enrolled.
type draft struct {
	id string
	// class has no id if it is to be a new one.
	class  roster.Class
	data   []byte
	pasted bool
	// event is the tournament to be made, if the list is of its visitors and not of a class.
	event *tournament.Draft
	// pupil is set in place of the rest, if the data is one pupil's work.
	pupil roster.Login
	// outcome is the address that tells what came of it, once it is enrolled.
	outcome string
}

func (d draft) path() string {
	if d.event != nil {
		return visitorsPath + d.id
	}
	return "/teacher/list/" + d.id
}

// drafts is safe for concurrent use.
type drafts struct {
	mutex sync.Mutex
	held  []draft
	// enrolling lets in one request at a time, so that a second press finds the outcome of the first.
	enrolling sync.Mutex
}

func (all *drafts) add(d draft) draft {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	id := rand.Text()
	d.id = id
	all.held = append(slices.Delete(all.held, 0, max(0, len(all.held)+1-mostDrafts)), d)
	time.AfterFunc(draftLife, func() { all.drop(id) })
	return d
}

func (all *drafts) drop(id string) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	all.held = slices.DeleteFunc(all.held, func(d draft) bool { return d.id == id })
}

func (all *drafts) find(id string) (draft, bool) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	for _, d := range all.held {
		if d.id == id {
			return d, true
		}
	}
	return draft{}, false
}

// finish forgets the list itself.
func (all *drafts) finish(id, outcome string) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	for i, d := range all.held {
		if d.id == id {
			all.held[i] = draft{id: id, outcome: outcome}
		}
	}
}
