package browser

import (
	"slices"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/storage"
)

// version goes up with any change to what is stored, even a new field, which an older
// edition would drop as it wrote the value again.
const version = 1

// head is written with every change, and guards it. While it stays the same, so does all else.
type head struct {
	Version int `json:"version"`
	// Origin is drawn by lot at the first write. Ids mean nothing under another.
	Origin string `json:"origin"`
	// Revision counts the writes, and Stamp tells this one from another tab's.
	Revision int64  `json:"revision"`
	Stamp    string `json:"stamp"`
	// Last has the ids that were given last, so that none is given twice.
	Last  lastIDs        `json:"last"`
	Order progress.Order `json:"order"`
	// Learners has everyone, with the revision that last changed their record.
	Learners map[profile.ID]int64 `json:"learners"`
}

type lastIDs struct {
	Learner profile.ID `json:"learner"`
	Attempt int64      `json:"attempt"`
	Game    int64      `json:"game"`
	Work    int64      `json:"work"`
}

func (h *head) has(id profile.ID) bool {
	_, has := h.Learners[id]
	return has
}

func (h *head) makesSense() bool {
	for id := range h.Learners {
		if id < 1 || id > h.Last.Learner {
			return false
		}
	}
	counts := []int64{h.Revision, int64(h.Last.Learner), h.Last.Attempt, h.Last.Game, h.Last.Work}
	return h.Version >= 1 && h.Origin != "" && slices.Min(counts) >= 0 && slices.Max(counts) <= greatestNumber
}

// readHead takes the first copy that is sound, and also returns those that are not.
func readHead(copies []Entry) (found head, damaged []Entry, err error) {
	type anyVersion struct {
		Version int `json:"version"`
	}
	for _, entry := range copies {
		if h, _ := unseal[anyVersion](entry); h.Version > version {
			return head{}, nil, failure(storage.Newer, nil)
		}
		h, isSound := unseal[head](entry)
		switch {
		case !isSound || !h.makesSense():
			damaged = append(damaged, entry)
		case found.Origin == "":
			found = h
		}
	}
	if len(damaged) > 0 && found.Origin == "" {
		return head{}, nil, failure(storage.Damaged, nil)
	}
	return found, damaged, nil
}
