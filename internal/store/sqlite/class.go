package sqlite

import (
	"database/sql"
	"errors"
	"slices"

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

// Enrol is [Store.EnrolList] for names that have no aliases.
func (s *Store) Enrol(className string, names []string) (roster.Enrolment, error) {
	list := roster.List{Pupils: make([]roster.Listed, len(names))}
	for i, name := range names {
		list.Pupils[i].Name = name
	}
	return s.EnrolList(className, list)
}

// EnrolList makes a class if need be, and adds those on a list who are not in it yet.
// A name that is listed twice is two pupils. A learner who is in no class, and is
// the only such one with their name, joins with their work.
func (s *Store) EnrolList(className string, list roster.List) (e roster.Enrolment, err error) {
	list.Pupils = slices.Clone(list.Pupils)
	for i, listed := range list.Pupils {
		if list.Pupils[i].Name, err = profile.CleanName(listed.Name); err != nil {
			return e, err
		}
	}
	err = s.write(func(tx *sql.Tx) error {
		class, err := findOrInsertClass(tx, className)
		if err != nil {
			return err
		}
		pupils, err := selectPupils(tx, "WHERE class_id = ?", class.ID)
		if err != nil {
			return err
		}
		matches := list.Match(pupils)
		e = list.Enrolment(class, matches)
		return admit(tx, class.ID, matches, list.Rename)
	})
	if err == nil && e.Renamed > 0 {
		err = s.scrub() // an old name may have had a medical note in it
	}
	return e, err
}

func admit(tx *sql.Tx, class roster.ClassID, matches []roster.Match, rename bool) error {
	var newcomers []string
	for _, m := range matches {
		if m.Pupil == nil {
			newcomers = append(newcomers, m.Name)
		} else if rename && m.IsUnderAlias() {
			if err := relist(tx, m.Pupil.ID, m.Name); err != nil {
				return err
			}
		}
	}
	_, err := insertPupils(tx, class, newcomers)
	return err
}

func relist(tx *sql.Tx, id profile.ID, name string) error {
	_, err := tx.Exec("UPDATE learner SET name = ? WHERE id = ?", name, id)
	if err == nil {
		_, err = tx.Exec("UPDATE pupil SET listed_as = ? WHERE learner_id = ?", roster.NameKey(name), id)
	}
	return err
}

func findOrInsertClass(tx *sql.Tx, name string) (roster.Class, error) {
	all, err := selectClasses(tx)
	if err != nil {
		return roster.Class{}, err
	}
	if class, found := roster.FindClass(all, name); found {
		return class, nil
	}
	return insertClass(tx, name)
}

// insertClass fails with ErrClassExists if a class has the name.
func insertClass(tx *sql.Tx, name string) (class roster.Class, err error) {
	if class.Name, err = profile.CleanName(name); err != nil {
		return class, err
	}
	if err = checkNameIsFree(tx, class); err == nil {
		err = tx.QueryRow("INSERT INTO class (name) VALUES (?) RETURNING id", class.Name).Scan(&class.ID)
	}
	return class, err
}

func checkNameIsFree(tx *sql.Tx, class roster.Class) error {
	all, err := selectClasses(tx)
	if slices.ContainsFunc(all, func(c roster.Class) bool { return c.ID != class.ID && c.Is(class.Name) }) {
		return roster.ErrClassExists
	}
	return err
}

// RenameClass fails with ErrClassExists if another class has the name.
func (s *Store) RenameClass(id roster.ClassID, name string) error {
	name, err := profile.CleanName(name)
	if err != nil {
		return err
	}
	return s.writeIn(id, func(tx *sql.Tx) error {
		err := checkNameIsFree(tx, roster.Class{ID: id, Name: name})
		if err == nil {
			_, err = tx.Exec("UPDATE class SET name = ? WHERE id = ?", name, id)
		}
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
