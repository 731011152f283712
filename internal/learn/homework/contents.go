package homework

import (
	"encoding/hex"
	"encoding/json"
	"slices"

	"ficheall/internal/learn/progress"
)

// contents is what a device keeps of a learner's homework, as JSON. Later releases must read it.
type contents struct {
	// Teachers has last the one whose link was opened last.
	Teachers []*teacher `json:"teachers"`
	// Dropped has the ids of assignments that are still to be taken out of the store.
	Dropped []int64 `json:"dropped,omitempty"`
	Lags    lags    `json:"lags,omitempty"`
}

type teacher struct {
	Key PublicKey `json:"key"`
	// Card is the sealed code, or nil.
	Card    []byte   `json:"card,omitempty"`
	Entries []*entry `json:"work"`
	// HandedOn is the day of the latest hand-in, or 0.
	HandedOn progress.Day `json:"handed_on,omitempty"`
}

// entry is a piece of work in a bag.
type entry struct {
	Piece
	// Assigned is the id of its assignment on the device, or 0 while it has none.
	Assigned int64 `json:"assigned,omitempty"`
	// Handed is the order of the learner's latest work when a hand-in last had this piece, or 0.
	Handed progress.Order `json:"handed,omitempty"`
	// IsHandedWhole is set once a hand-in has had the piece when it was done.
	IsHandedWhole bool `json:"handed_whole,omitempty"`
}

// MarshalText writes the key in hexadecimal.
func (p PublicKey) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, p[:]), nil }

// UnmarshalText is the opposite of MarshalText.
func (p *PublicKey) UnmarshalText(text []byte) error {
	key, err := hex.AppendDecode(nil, text)
	if err != nil || len(key) != keyBytes {
		return ErrDamaged
	}
	*p = PublicKey(key)
	return nil
}

func (c *contents) teacher(id TeacherID) *teacher {
	if at := slices.IndexFunc(c.Teachers, func(t *teacher) bool { return t.Key.ID() == id }); at >= 0 {
		return c.Teachers[at]
	}
	return nil
}

func (c *contents) entries() (all []*entry) {
	for _, t := range c.Teachers {
		all = append(all, t.Entries...)
	}
	return all
}

func (t *teacher) entryFor(assigned int64) *entry {
	if at := slices.IndexFunc(t.Entries, func(e *entry) bool { return e.Assigned == assigned }); at >= 0 {
		return t.Entries[at]
	}
	return nil
}

func decodeContents(data []byte) (c contents, err error) {
	if len(data) > 0 {
		err = json.Unmarshal(data, &c)
	}
	return c, err
}

func (b *Bag) read() (contents, error) {
	data, err := b.store.Homework(b.who.ID)
	if err != nil {
		return contents{}, err
	}
	return decodeContents(data)
}

// change may call edit more than once, if another tab gets in first.
func (b *Bag) change(edit func(*contents) error) error {
	return b.store.ChangeHomework(b.who.ID, func(old []byte) ([]byte, error) {
		c, err := decodeContents(old)
		if err == nil {
			err = edit(&c)
		}
		if err != nil {
			return nil, err
		}
		return json.Marshal(c)
	})
}
