package sqlite

import (
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ficheall/internal/textfile"
)

// What can be wrong with a request about a class.
var (
	ErrNoClass     = errors.New("no such class")
	ErrClassExists = errors.New("another class has the name")
)

// ClassID identifies a class for good.
type ClassID int64

// Class is a group of learners with one teacher.
type Class struct {
	ID   ClassID
	Name string
	Size int
}

// Classes lists the classes, in the order in which they were made.
func (s *Store) Classes() (all []Class, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		all, err = selectClasses(tx)
		return err
	})
	return all, err
}

func selectClasses(tx *sql.Tx) ([]Class, error) {
	return collect(tx, func(rows *sql.Rows, c *Class) error {
		err := rows.Scan(&c.ID, &c.Name, &c.Size)
		c.Name = textfile.OneLine(c.Name) // a restored file may come from anywhere
		return err
	}, "SELECT id, name, (SELECT count(*) FROM pupil WHERE class_id = class.id) FROM class ORDER BY id")
}

// classVersion is the first version of the schema to have classes.
const classVersion = 2

// readClasses is readEverything for the tables of classes.
func readClasses(tx *sql.Tx, path string) error {
	classes, err := selectClasses(tx)
	if err == nil {
		_, err = selectPupils(tx, "")
	}
	for i := 0; i < len(classes) && err == nil; i++ {
		_, err = selectAssignments(tx, classes[i].ID)
	}
	if err != nil {
		return &Error{Damaged, path, err}
	}
	return nil
}

// selectClassName gives "" for a learner in no class, and for an old file on a
// disk that would not let it be migrated.
func selectClassName(tx *sql.Tx, id LearnerID) (name string, err error) {
	var version int
	if err = tx.QueryRow("PRAGMA user_version").Scan(&version); err == nil && version >= classVersion {
		err = tx.QueryRow("SELECT coalesce(max(name), '') FROM class JOIN pupil ON class_id = id WHERE learner_id = ?", id).Scan(&name)
	}
	return name, err
}

// Is reports whether a text is the class's name, whatever its case and fadas.
func (c Class) Is(name string) bool {
	return textfile.Fold(c.Name) == textfile.Fold(textfile.Printable(name))
}

// writeIn is write, for a class that must still exist.
func (s *Store) writeIn(id ClassID, change func(*sql.Tx) error) error {
	return s.write(func(tx *sql.Tx) error {
		var found bool
		if err := tx.QueryRow("SELECT count(*) FROM class WHERE id = ?", id).Scan(&found); err != nil {
			return err
		}
		if !found {
			return ErrNoClass
		}
		return change(tx)
	})
}

// Enrolment is what came of a class list.
type Enrolment struct {
	Class Class
	// Added and Known were on the list, and Unlisted are in the class but were not.
	Added, Known, Unlisted int
}

// Enrol makes a class if need be, and adds those on a list who are not in it yet.
// A name that is listed twice is two pupils. A learner who is in no class, and is
// the only such one with their name, joins with their work.
func (s *Store) Enrol(className string, names []string) (e Enrolment, err error) {
	cleaned := append([]string{className}, names...)
	for i := range cleaned {
		if cleaned[i], err = CleanName(cleaned[i]); err != nil {
			return e, err
		}
	}
	err = s.write(func(tx *sql.Tx) (err error) {
		if e.Class, err = findOrInsertClass(tx, cleaned[0]); err != nil {
			return err
		}
		pupils, err := selectPupils(tx, "WHERE class_id = ?", e.Class.ID)
		if err != nil {
			return err
		}
		newcomers := notAmong(pupils, cleaned[1:])
		e.Added, e.Known = len(newcomers), len(names)-len(newcomers)
		e.Unlisted, e.Class.Size = len(pupils)-e.Known, len(pupils)+e.Added
		_, err = insertPupils(tx, e.Class.ID, newcomers)
		return err
	})
	return e, err
}

func findOrInsertClass(tx *sql.Tx, name string) (Class, error) {
	all, err := selectClasses(tx)
	if err != nil {
		return Class{}, err
	}
	if i := slices.IndexFunc(all, func(c Class) bool { return c.Is(name) }); i >= 0 {
		return all[i], nil
	}
	class := Class{Name: name}
	err = tx.QueryRow("INSERT INTO class (name) VALUES (?) RETURNING id", name).Scan(&class.ID)
	return class, err
}

// nameKey ignores case and the shape of an apostrophe. Seán and Sean may be two children.
func nameKey(name string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(strings.ToLower(name), "’", "'")))
	return fmt.Sprintf("%x", sum[:8])
}

// notAmong pairs each pupil with one name at most, and returns the names left over.
// The names that pupils were listed under come first, so that an unchanged list
// adds nobody, whoever has been renamed.
func notAmong(pupils []Pupil, names []string) []string {
	paired := make([]bool, len(pupils))
	for _, keyOf := range []func(Pupil) string{
		func(p Pupil) string { return p.listedAs },
		func(p Pupil) string { return nameKey(p.Name) },
	} {
		free := map[string][]int{}
		for i, p := range pupils {
			if !paired[i] {
				key := keyOf(p)
				free[key] = append(free[key], i)
			}
		}
		var left []string
		for _, name := range names {
			if key := nameKey(name); len(free[key]) > 0 {
				paired[free[key][0]], free[key] = true, free[key][1:]
			} else {
				left = append(left, name)
			}
		}
		names = left
	}
	return names
}

// RenameClass fails with ErrClassExists if another class has the name.
func (s *Store) RenameClass(id ClassID, name string) error {
	name, err := CleanName(name)
	if err != nil {
		return err
	}
	return s.writeIn(id, func(tx *sql.Tx) error {
		all, err := selectClasses(tx)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(all, func(c Class) bool { return c.ID != id && c.Is(name) }) {
			return ErrClassExists
		}
		_, err = tx.Exec("UPDATE class SET name = ? WHERE id = ?", name, id)
		return err
	})
}

// EraseClass is [Store.Erase] for all of a class's pupils, and for the class too.
func (s *Store) EraseClass(id ClassID) error {
	err := s.writeIn(id, func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM learner WHERE id IN (SELECT learner_id FROM pupil WHERE class_id = ?)", id)
		if err == nil {
			_, err = tx.Exec("DELETE FROM class WHERE id = ?", id)
		}
		return err
	})
	if err != nil {
		return err
	}
	return s.scrub()
}
