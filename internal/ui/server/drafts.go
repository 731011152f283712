package server

import (
	"sync"

	"ficheall/internal/school/roster"
	"ficheall/internal/school/tournament"
)

// draft is a class list that has been sent, and not yet enrolled. It waits only in memory, since it may hold medical notes.
type draft struct {
	id string
	// class has no id if it is to be a new one.
	class  roster.Class
	data   []byte
	pasted bool
	// event is the tournament to be made, if the list is of its visitors and not of a class.
	event *tournament.Draft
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
	holder[draft]
	// enrolling lets in one request at a time, so that a second press finds the outcome of the first.
	enrolling sync.Mutex
}

func (all *drafts) add(d draft) draft {
	return all.hold(func(id string) draft {
		d.id = id
		return d
	})
}

// finish forgets the list itself.
func (all *drafts) finish(id, outcome string) { all.replace(id, draft{id: id, outcome: outcome}) }
