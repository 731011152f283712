package sqlite

import (
	"database/sql"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

// Tally returns the most that each measure of a learner's has been.
func (s *Store) Tally(id profile.ID) (tally progress.Tally, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		tally, err = selectTally(tx, id)
		return err
	})
	return tally, err
}

func selectTally(tx *sql.Tx, id profile.ID) (progress.Tally, error) {
	if has, err := hasVersion(tx, tallyVersion); err != nil || !has {
		return nil, err
	}
	scan := func(rows *sql.Rows, b *progress.Best) error { return rows.Scan(&b.Measure, &b.Value) }
	bests, err := collect(tx, scan, "SELECT measure, most FROM tally WHERE learner_id = ?", id)
	tally := progress.Tally{}
	for _, best := range bests {
		tally[best.Measure] = best.Value
	}
	return tally, err
}

// RaiseTally never lowers a measure, which another program may have raised further.
func (s *Store) RaiseTally(id profile.ID, tally progress.Tally) error {
	return s.write(func(tx *sql.Tx) error {
		if _, err := selectLearner(tx, id); err != nil {
			return err
		}
		stored, err := selectTally(tx, id)
		for measure, value := range tally {
			if err == nil && value > stored[measure] {
				_, err = tx.Exec("INSERT OR REPLACE INTO tally (learner_id, measure, most) VALUES (?, ?, ?)", id, measure, value)
			}
		}
		return err
	})
}
