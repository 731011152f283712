package export

import (
	"time"

	"ficheall/internal/learn/assignment"
)

// exportWork does not say who else the work is for.
type exportWork struct {
	Kind  assignment.Kind `json:"kind"`
	Item  string          `json:"item,omitempty"`
	Mate  int             `json:"mate,omitempty"`
	Count int             `json:"count,omitempty"`
	Level *int            `json:"level,omitempty"`
	Again bool            `json:"again,omitempty"`
	Set   time.Time       `json:"set"`
	Due   string          `json:"due,omitempty"`
	Week  int             `json:"week,omitempty"`
}

func newExportWork(a *assignment.Assignment) exportWork {
	work := exportWork{
		Kind: a.Kind, Item: a.Item, Mate: a.Mates.Number(), Count: a.Count, Again: a.Again, Set: a.Set, Due: a.DueDate(), Week: a.Week,
	}
	if a.Kind == assignment.Daily {
		work.Level = new(a.Level)
	}
	return work
}
