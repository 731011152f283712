package sqlite

import (
	"database/sql"
	"slices"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
)

// Move takes pupils to another class, which it makes if that has no id, and returns that class.
// They keep their records, cards and logins, and the work that was set for them by name.
// What was set for the whole of their old class stays there.
func (s *Store) Move(from roster.ClassID, to roster.Class, ids ...profile.ID) (roster.Class, error) {
	switch {
	case len(ids) == 0:
		return to, roster.ErrNobodyChosen
	case to.ID == from:
		return to, roster.ErrSameClass
	}
	err := s.writeIn(from, func(tx *sql.Tx) (err error) {
		if to, err = selectDestination(tx, to); err != nil {
			return err
		}
		for _, id := range ids {
			if err := execOne(tx, roster.ErrNoPupil, "UPDATE pupil SET class_id = ? WHERE learner_id = ? AND class_id = ?", to.ID, id, from); err != nil {
				return err
			}
		}
		to.Size += len(ids)
		return carryWork(tx, from, to.ID, ids)
	})
	return to, err
}

func selectDestination(tx *sql.Tx, to roster.Class) (roster.Class, error) {
	if to.ID == 0 {
		return insertClass(tx, to.Name)
	}
	all, err := selectClasses(tx)
	if err != nil {
		return to, err
	}
	at := slices.IndexFunc(all, func(c roster.Class) bool { return c.ID == to.ID })
	if at < 0 {
		return to, roster.ErrNoClass
	}
	return all[at], nil
}

// carryWork gives pupils, in their new class, a copy of what was set for them by name.
func carryWork(tx *sql.Tx, from, to roster.ClassID, moved []profile.ID) error {
	work, err := selectAssignments(tx, from)
	if err != nil {
		return err
	}
	for _, a := range work {
		leaving := slices.DeleteFunc(a.Only, func(id profile.ID) bool { return !slices.Contains(moved, id) })
		if len(leaving) == 0 {
			continue
		}
		copied, err := copyAssignment(tx, a.ID, to)
		for i := 0; i < len(leaving) && err == nil; i++ {
			err = carryPupil(tx, leaving[i], a.ID, copied)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// carryPupil takes a pupil, and what they handed in, from a piece of work to its copy.
func carryPupil(tx *sql.Tx, pupil profile.ID, from, to int64) error {
	for _, table := range []string{"assignee", "earmark", "handed_work"} {
		if _, err := tx.Exec("UPDATE "+table+" SET assignment_id = ? WHERE assignment_id = ? AND learner_id = ?", to, from, pupil); err != nil {
			return err
		}
	}
	return nil
}

// copyAssignment keeps every other column, so that what was done since the work was set still counts.
func copyAssignment(tx *sql.Tx, id int64, to roster.ClassID) (copied int64, err error) {
	var columns string
	err = tx.QueryRow("SELECT group_concat(name) FROM pragma_table_info('assignment') WHERE name NOT IN ('id', 'class_id')").Scan(&columns)
	if err == nil {
		err = tx.QueryRow("INSERT INTO assignment (class_id, "+columns+") SELECT ?, "+columns+" FROM assignment WHERE id = ? RETURNING id", to, id).Scan(&copied)
	}
	return copied, err
}
