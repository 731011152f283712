package sqlite

import (
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
)

// Classes lists the classes, in the order in which they were made.
func (s *Store) Classes() (all []roster.Class, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		all, err = selectClasses(tx)
		return err
	})
	return all, err
}

func selectClasses(tx *sql.Tx) ([]roster.Class, error) {
	return collect(tx, func(rows *sql.Rows, c *roster.Class) error {
		err := rows.Scan(&c.ID, &c.Name, &c.Size)
		c.Name = textfile.OneLine(c.Name) // a restored file may come from anywhere
		return err
	}, "SELECT id, name, (SELECT count(*) FROM pupil WHERE class_id = class.id) FROM class ORDER BY id")
}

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
		return &storage.Error{Problem: storage.Damaged, Path: path, Err: err}
	}
	return nil
}

// selectClassOf gives the zero Class for a learner in none, and for an old file on a
// disk that would not let it be migrated. It leaves out the class's size.
func selectClassOf(tx *sql.Tx, id profile.ID) (class roster.Class, err error) {
	if has, err := hasVersion(tx, classVersion); !has {
		return class, err
	}
	err = tx.QueryRow("SELECT id, name FROM class JOIN pupil ON class_id = id WHERE learner_id = ?", id).Scan(&class.ID, &class.Name)
	if errors.Is(err, sql.ErrNoRows) {
		return class, nil
	}
	return class, err
}

// writeIn is write, for a class that must still exist.
func (s *Store) writeIn(id roster.ClassID, change func(*sql.Tx) error) error {
	return s.write(func(tx *sql.Tx) error {
		var found bool
		if err := tx.QueryRow("SELECT count(*) FROM class WHERE id = ?", id).Scan(&found); err != nil {
			return err
		}
		if !found {
			return roster.ErrNoClass
		}
		return change(tx)
	})
}

// Enrol makes a class if need be, and adds those on a list who are not in it yet.
// A name that is listed twice is two pupils. A learner who is in no class, and is
// the only such one with their name, joins with their work.
func (s *Store) Enrol(className string, names []string) (e roster.Enrolment, err error) {
	cleaned := append([]string{className}, names...)
	for i := range cleaned {
		if cleaned[i], err = profile.CleanName(cleaned[i]); err != nil {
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

func findOrInsertClass(tx *sql.Tx, name string) (roster.Class, error) {
	all, err := selectClasses(tx)
	if err != nil {
		return roster.Class{}, err
	}
	if i := slices.IndexFunc(all, func(c roster.Class) bool { return c.Is(name) }); i >= 0 {
		return all[i], nil
	}
	class := roster.Class{Name: name}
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
func notAmong(pupils []roster.Pupil, names []string) []string {
	paired := make([]bool, len(pupils))
	for _, keyOf := range []func(roster.Pupil) string{
		func(p roster.Pupil) string { return p.ListedAs },
		func(p roster.Pupil) string { return nameKey(p.Name) },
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
func (s *Store) RenameClass(id roster.ClassID, name string) error {
	name, err := profile.CleanName(name)
	if err != nil {
		return err
	}
	return s.writeIn(id, func(tx *sql.Tx) error {
		all, err := selectClasses(tx)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(all, func(c roster.Class) bool { return c.ID != id && c.Is(name) }) {
			return roster.ErrClassExists
		}
		_, err = tx.Exec("UPDATE class SET name = ? WHERE id = ?", name, id)
		return err
	})
}

// EraseClass is [Store.Erase] for all of a class's pupils, and for the class too.
func (s *Store) EraseClass(id roster.ClassID) error {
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
