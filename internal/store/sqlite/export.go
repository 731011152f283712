package sqlite

import (
	"database/sql"

	"ficheall/internal/learn/export"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

// Export gathers a learner's data as it is at one moment.
func (s *Store) Export(id profile.ID) (*export.Export, error) {
	var kept export.Kept
	err := s.read(func(tx *sql.Tx) (err error) {
		kept, err = selectKept(tx, id)
		return err
	})
	if err == nil && kept.Profile.ID == 0 {
		err = profile.ErrNoLearner
	}
	if err != nil {
		return nil, err
	}
	return export.Of(&kept), nil
}

func selectKept(tx *sql.Tx, id profile.ID) (kept export.Kept, err error) {
	if kept.Profile, err = selectLearner(tx, id); err != nil {
		return kept, err
	}
	class, err := selectClassOf(tx, id)
	if err != nil {
		return kept, err
	}
	kept.Class = class.Name
	if kept.Work, err = selectAssignedTo(tx, id); err != nil {
		return kept, err
	}
	if kept.Record, err = selectRecord(tx, id); err != nil {
		return kept, err
	}
	opened, err := selectOpened(tx, "learner_id = ?", id)
	if err != nil {
		return kept, err
	}
	kept.Opened = opened[id]
	kept.Inputs = map[int64][]progress.Input{}
	for _, a := range kept.Record.Attempts {
		if kept.Inputs[a.ID], err = selectInputs(tx, a.ID); err != nil {
			return kept, err
		}
	}
	if kept.Tally, err = selectTally(tx, id); err != nil {
		return kept, err
	}
	if kept.Tournaments, err = selectTournamentsOf(tx, id); err != nil {
		return kept, err
	}
	if kept.HandedIn, err = selectHandedIn(tx, id); err != nil {
		return kept, err
	}
	kept.Games, err = selectGames(tx, id, everyGame)
	return kept, err
}
