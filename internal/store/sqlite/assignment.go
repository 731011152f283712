package sqlite

import (
	"database/sql"
	"slices"
	"strings"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
)

// Assignments lists a class's work, in the order in which it was set.
func (s *Store) Assignments(class roster.ClassID) (all []assignment.Assignment, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		if all, err = selectAssignments(tx, class); err != nil {
			return err
		}
		return addEarmarks(tx, all, "assignment_id IN (SELECT id FROM assignment WHERE class_id = ?)", class)
	})
	return all, err
}

// AssignedTo lists the work that a learner's teacher has set for them, oldest first.
func (s *Store) AssignedTo(id profile.ID) (all []assignment.Assignment, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		if all, err = selectAssignedTo(tx, id); err != nil {
			return err
		}
		return addEarmarks(tx, all, "learner_id = ?", id)
	})
	return all, err
}

func selectAssignedTo(tx *sql.Tx, id profile.ID) ([]assignment.Assignment, error) {
	class, err := selectClassOf(tx, id)
	if err != nil || class.ID == 0 {
		return nil, err
	}
	all, err := selectAssignments(tx, class.ID)
	return slices.DeleteFunc(all, func(a assignment.Assignment) bool { return !a.IsFor(id) }), err
}

// mateColumn holds the length of set mates, or the level of a daily puzzle.
func mateColumn(a *assignment.Assignment) int {
	if a.Kind == assignment.Daily {
		return a.Level
	}
	return a.Mates.Number()
}

func scanAssignment(rows *sql.Rows, a *assignment.Assignment) error {
	var mate int
	var packPuzzles string
	err := rows.Scan(&a.ID, &a.Kind, &a.Item, &mate, &a.Count, &a.Again, moment{&a.Set}, &a.After, &a.Due, &a.Week, &packPuzzles)
	if packPuzzles != "" {
		a.PackPuzzles = strings.Split(packPuzzles, "\n")
	}
	switch a.Kind {
	case assignment.Daily:
		a.Level = mate
	case assignment.Mates:
		a.Mates = puzzlekind.MateIn(mate)
	}
	return err
}

// selectAssignments leaves out work whose pupils have all been erased.
func selectAssignments(tx *sql.Tx, class roster.ClassID) ([]assignment.Assignment, error) {
	columns, err := columnsOf(tx)
	if err != nil {
		return nil, err
	}
	due, err := dueColumns(tx)
	if err != nil {
		return nil, err
	}
	all, err := collect(tx, scanAssignment, "SELECT id, kind, item, mate, count, again, set_at, "+columns.assignmentOrder+", "+due+` FROM assignment
		WHERE class_id = ? AND (everyone OR id IN (SELECT assignment_id FROM assignee)) ORDER BY id`, class)
	if err != nil {
		return nil, err
	}
	var id int64
	var pupil profile.ID
	only := map[int64][]profile.ID{}
	err = each(tx, []any{&id, &pupil}, func() { only[id] = append(only[id], pupil) },
		"SELECT id, learner_id FROM assignment JOIN assignee ON assignment_id = id WHERE class_id = ? AND NOT everyone ORDER BY learner_id", class)
	for i := range all {
		all[i].Only = only[all[i].ID]
	}
	return all, err
}

// Assign sets all of some work or none, and takes away what it [assignment.Assignment.Replaces].
func (s *Store) Assign(class roster.ClassID, work ...assignment.Assignment) error {
	return s.writeIn(class, func(tx *sql.Tx) error {
		// This leaves room for work that was done elsewhere since the last work was set.
		if _, err := tx.Exec("UPDATE sequence SET latest = latest + ?", progress.Order(0).Next()); err != nil {
			return err
		}
		for _, a := range work {
			if err := insertAssignment(tx, class, a); err != nil {
				return err
			}
		}
		return nil
	})
}

func insertAssignment(tx *sql.Tx, class roster.ClassID, a assignment.Assignment) error {
	a.Only = slices.Compact(slices.Sorted(slices.Values(a.Only)))
	earlier, err := selectAssignments(tx, class)
	for _, old := range earlier {
		if err == nil && a.Replaces(&old) {
			_, err = tx.Exec("DELETE FROM assignment WHERE id = ?", old.ID)
		}
	}
	if err != nil {
		return err
	}
	err = tx.QueryRow(`INSERT INTO assignment (class_id, kind, item, mate, count, again, everyone, set_at, due_day, week, pack_puzzles, sequence)
		SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, latest FROM sequence RETURNING id`,
		class, a.Kind, a.Item, mateColumn(&a), a.Count, a.Again, len(a.Only) == 0, millis(a.Set),
		a.Due, a.Week, strings.Join(a.PackPuzzles, "\n")).Scan(&a.ID)
	for i := 0; i < len(a.Only) && err == nil; i++ {
		err = execOne(tx, roster.ErrNoPupil, "INSERT INTO assignee SELECT ?, learner_id FROM pupil WHERE learner_id = ? AND class_id = ?", a.ID, a.Only[i], class)
	}
	return err
}

// Unassign takes work away. What pupils did for it stays in their records.
func (s *Store) Unassign(class roster.ClassID, ids ...int64) error {
	return s.writeIn(class, func(tx *sql.Tx) (err error) {
		for i := 0; i < len(ids) && err == nil; i++ {
			err = execOne(tx, assignment.ErrNotSet, "DELETE FROM assignment WHERE id = ? AND class_id = ?", ids[i], class)
		}
		return err
	})
}

// execOne runs a statement that must change a row.
func execOne(tx *sql.Tx, missing error, statement string, args ...any) error {
	result, err := tx.Exec(statement, args...)
	if err != nil {
		return err
	}
	if changed, _ := result.RowsAffected(); changed == 0 { // SQLite always knows
		return missing
	}
	return nil
}
