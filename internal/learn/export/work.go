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
	Level int             `json:"level,omitempty"`
	Again bool            `json:"again,omitempty"`
	Set   time.Time       `json:"set"`
	Due   string          `json:"due,omitempty"`
	Week  int             `json:"week,omitempty"`
}

func newExportWork(a *assignment.Assignment) exportWork {
	return exportWork{a.Kind, a.Item, a.Mates.Number(), a.Count, a.Level, a.Again, a.Set, a.DueDate(), a.Week}
}
