package inbox

import (
	"time"

	"ficheall/internal/school/roster"
)

// Roll parts a class into those whose homework has been collected and the rest.
type Roll struct {
	// Since is when work was last set for the whole class, or zero. What was collected before that is an earlier week's.
	Since   time.Time
	In, Out []roster.Pupil
}

// Roll keeps the pupils in the order of the class's list.
func (in *Inbox) Roll(class roster.ClassID) (roll Roll, err error) {
	assigned, err := in.store.Assignments(class)
	if err != nil {
		return roll, err
	}
	for _, a := range assigned {
		if len(a.Only) == 0 && a.Set.After(roll.Since) {
			roll.Since = a.Set
		}
	}
	collected, err := in.HandedIn(class)
	if err != nil {
		return roll, err
	}
	pupils, err := in.store.Pupils(class)
	for _, pupil := range pupils {
		if at, has := collected[pupil.ID]; has && !at.Before(roll.Since) {
			roll.In = append(roll.In, pupil)
		} else {
			roll.Out = append(roll.Out, pupil)
		}
	}
	return roll, err
}
