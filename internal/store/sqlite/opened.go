package sqlite

import (
	"database/sql"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
)

// SaveOpened keeps what a pupil has just opened. It writes nothing for a learner with no class.
func (s *Store) SaveOpened(id profile.ID, opened progress.Whereabouts) error {
	var class roster.Class
	err := s.read(func(tx *sql.Tx) (err error) {
		class, err = selectClassOf(tx, id)
		return err
	})
	if err != nil || class.ID == 0 {
		return err
	}
	return s.writeIfFree(func(tx *sql.Tx) error {
		return execOne(tx, profile.ErrNoLearner, "REPLACE INTO opened SELECT id, ?, ?, ?, ?, ?, ? FROM learner WHERE id = ?",
			opened.Occasion, opened.Item, opened.Step.Key, opened.Step.Index, millis(opened.At), opened.Order, id)
	})
}

// Opened returns what each pupil of a class last opened.
func (s *Store) Opened(class roster.ClassID) (opened map[profile.ID]progress.Whereabouts, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		opened, err = selectOpened(tx, "learner_id IN (SELECT learner_id FROM pupil WHERE class_id = ?)", class)
		return err
	})
	return opened, err
}

func selectOpened(tx *sql.Tx, where string, args ...any) (map[profile.ID]progress.Whereabouts, error) {
	if has, err := hasVersion(tx, orderVersion); err != nil || !has {
		return nil, err
	}
	var id profile.ID
	var w progress.Whereabouts
	opened := map[profile.ID]progress.Whereabouts{}
	return opened, each(tx, []any{&id, &w.Occasion, &w.Item, &w.Step.Key, &w.Step.Index, moment{&w.At}, &w.Order}, func() { opened[id] = w },
		"SELECT learner_id, activity, item, step_key, step_index, at, sequence FROM opened WHERE "+where, args...)
}
