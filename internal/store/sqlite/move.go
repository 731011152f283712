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

// carryWork sets again, in their new class and as of its first setting, what was set for pupils by name.
func carryWork(tx *sql.Tx, from, to roster.ClassID, moved []profile.ID) error {
	work, err := selectAssignments(tx, from)
	if err != nil {
		return err
	}
	for _, a := range work {
		a.Only = slices.DeleteFunc(a.Only, func(id profile.ID) bool { return !slices.Contains(moved, id) })
		if len(a.Only) == 0 {
			continue
		}
		for _, id := range a.Only {
			if _, err := tx.Exec("DELETE FROM assignee WHERE assignment_id = ? AND learner_id = ?", a.ID, id); err != nil {
				return err
			}
		}
		if err := insertAssignment(tx, to, a); err != nil {
			return err
		}
	}
	return nil
}
