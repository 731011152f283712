package sqlite

import (
	"database/sql"
	"errors"
	"slices"
	"time"
)

// ErrNoAssignment is work that is not set.
var ErrNoAssignment = errors.New("no such work is set")

// WorkKind is a sort of set work. Its values are stored, so they never change.
type WorkKind string

// The sorts of set work.
const (
	LessonWork WorkKind = "lesson"
	PuzzleWork WorkKind = "puzzle"
	MatesWork  WorkKind = "mates"
	DailyWork  WorkKind = "daily"
)

// Assignment is one piece of set work.
type Assignment struct {
	ID   int64
	Kind WorkKind
	// Item is the id of the lesson or puzzle.
	Item string
	// Mate is the length of the Count mates, or the level of the daily puzzle.
	Mate, Count int
	// Again is true if having done it before it was Set does not count.
	Again bool
	Set   time.Time
	// Only lists the pupils that it is for. With none, it is for the whole class.
	Only []LearnerID
}

// IsFor reports whether a pupil of the class has to do it.
func (a *Assignment) IsFor(id LearnerID) bool { return len(a.Only) == 0 || slices.Contains(a.Only, id) }

// Assignments lists a class's work, in the order in which it was set.
func (s *Store) Assignments(class ClassID) (all []Assignment, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		all, err = selectAssignments(tx, class)
		return err
	})
	return all, err
}

// selectAssignments leaves out work whose pupils have all been erased.
func selectAssignments(tx *sql.Tx, class ClassID) ([]Assignment, error) {
	all, err := collect(tx, func(rows *sql.Rows, a *Assignment) error {
		return rows.Scan(&a.ID, &a.Kind, &a.Item, &a.Mate, &a.Count, &a.Again, moment{&a.Set})
	}, `SELECT id, kind, item, mate, count, again, set_at FROM assignment
		WHERE class_id = ? AND (everyone OR id IN (SELECT assignment_id FROM assignee)) ORDER BY id`, class)
	for i := 0; i < len(all) && err == nil; i++ {
		all[i].Only, err = collect(tx, func(rows *sql.Rows, id *LearnerID) error { return rows.Scan(id) },
			"SELECT learner_id FROM assignee WHERE assignment_id = ? ORDER BY learner_id", all[i].ID)
	}
	return all, err
}

// Assign sets work. It takes the place of the same work for the same pupils.
func (s *Store) Assign(class ClassID, work ...Assignment) error {
	return s.writeIn(class, func(tx *sql.Tx) error {
		for _, a := range work {
			if err := insertAssignment(tx, class, a); err != nil {
				return err
			}
		}
		return nil
	})
}

func insertAssignment(tx *sql.Tx, class ClassID, a Assignment) error {
	a.Only = slices.Compact(slices.Sorted(slices.Values(a.Only)))
	earlier, err := selectAssignments(tx, class)
	for _, old := range earlier {
		if err == nil && old.Kind == a.Kind && old.Item == a.Item && old.Mate == a.Mate && slices.Equal(old.Only, a.Only) {
			_, err = tx.Exec("DELETE FROM assignment WHERE id = ?", old.ID)
		}
	}
	if err != nil {
		return err
	}
	err = tx.QueryRow(`INSERT INTO assignment (class_id, kind, item, mate, count, again, everyone, set_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`, class, a.Kind, a.Item, a.Mate, a.Count, a.Again, len(a.Only) == 0, millis(a.Set)).Scan(&a.ID)
	for i := 0; i < len(a.Only) && err == nil; i++ {
		err = execOne(tx, ErrNoPupil, "INSERT INTO assignee SELECT ?, learner_id FROM pupil WHERE learner_id = ? AND class_id = ?", a.ID, a.Only[i], class)
	}
	return err
}

// Unassign takes work away. What pupils did for it stays in their records.
func (s *Store) Unassign(class ClassID, ids ...int64) error {
	return s.writeIn(class, func(tx *sql.Tx) (err error) {
		for i := 0; i < len(ids) && err == nil; i++ {
			err = execOne(tx, ErrNoAssignment, "DELETE FROM assignment WHERE id = ? AND class_id = ?", ids[i], class)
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
