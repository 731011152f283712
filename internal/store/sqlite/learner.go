package sqlite

import (
	"database/sql"
	"errors"

	"ficheall/internal/learn/profile"
	"ficheall/internal/textfile"
)

// Learners lists everyone, in the order in which they came.
func (s *Store) Learners() (all []profile.Profile, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		all, err = selectLearners(tx, "")
		return err
	})
	return all, err
}

func selectLearners(tx *sql.Tx, where string, args ...any) ([]profile.Profile, error) {
	return collect(tx, func(rows *sql.Rows, l *profile.Profile) error {
		err := rows.Scan(&l.ID, &l.Name, &l.Language, &l.Letters, &l.BoardStyle)
		l.Name = textfile.OneLine(l.Name) // a restored file may come from anywhere
		return err
	}, "SELECT id, name, language, letters, board_style FROM learner "+where+" ORDER BY id", args...)
}

func selectLearner(tx *sql.Tx, id profile.ID) (profile.Profile, error) {
	found, err := selectLearners(tx, "WHERE id = ?", id)
	if err != nil {
		return profile.Profile{}, err
	}
	if len(found) == 0 {
		return profile.Profile{}, profile.ErrNoLearner
	}
	return found[0], nil
}

// Find returns the learner with a name, or with an id written as "id:7". Its
// errors include ErrNoLearner and *AmbiguousError.
func (s *Store) Find(who string) (profile.Profile, error) {
	all, err := s.Learners()
	if err != nil {
		return profile.Profile{}, err
	}
	return profile.Find(all, who)
}

// FindOrAdd is Find, but adds a name that is new. It never adds an id.
func (s *Store) FindOrAdd(who string) (profile.Profile, error) {
	learner, err := s.Find(who)
	if !errors.Is(err, profile.ErrNoLearner) || profile.IsID(who) {
		return learner, err
	}
	if who, err = profile.CleanName(who); err != nil {
		return learner, err
	}
	err = s.write(func(tx *sql.Tx) error {
		// Another program may have added the name since.
		all, err := selectLearners(tx, "")
		if err != nil {
			return err
		}
		if learner, err = profile.Find(all, who); errors.Is(err, profile.ErrNoLearner) {
			learner, err = insertLearner(tx, who)
		}
		return err
	})
	return saved(learner, err)
}

// Add adds a learner, even if another has the name.
func (s *Store) Add(name string) (learner profile.Profile, err error) {
	if name, err = profile.CleanName(name); err != nil {
		return learner, err
	}
	err = s.write(func(tx *sql.Tx) (err error) {
		learner, err = insertLearner(tx, name)
		return err
	})
	return saved(learner, err)
}

// Unnamed returns the learner who has no name, adding them if need be.
func (s *Store) Unnamed() (learner profile.Profile, err error) {
	err = s.write(func(tx *sql.Tx) error {
		found, err := selectLearners(tx, "WHERE name = ''")
		if len(found) > 0 {
			learner = found[0]
		} else if err == nil {
			learner, err = insertLearner(tx, "")
		}
		return err
	})
	return saved(learner, err)
}

// saved withholds an id whose commit failed, since someone else will get it.
func saved(learner profile.Profile, err error) (profile.Profile, error) {
	if err != nil {
		return profile.Profile{}, err
	}
	return learner, nil
}

func insertLearner(tx *sql.Tx, name string) (profile.Profile, error) {
	learner := profile.Profile{Name: name}
	err := tx.QueryRow("INSERT INTO learner (name) VALUES (?) RETURNING id", name).Scan(&learner.ID)
	return learner, err
}

// writeFor is write, for a learner who must still exist.
func (s *Store) writeFor(id profile.ID, change func(*sql.Tx) error) error {
	return s.write(func(tx *sql.Tx) error {
		if _, err := selectLearner(tx, id); err != nil {
			return err
		}
		return change(tx)
	})
}

func (s *Store) execFor(id profile.ID, statement string, args ...any) error {
	return s.writeFor(id, func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}

// Rename changes a learner's name, or gives the unnamed one theirs.
func (s *Store) Rename(id profile.ID, name string) error {
	name, err := profile.CleanName(name)
	if err != nil {
		return err
	}
	return s.execFor(id, "UPDATE learner SET name = ? WHERE id = ?", name, id)
}

// Prefer remembers the preferences that are set, and leaves the others.
func (s *Store) Prefer(id profile.ID, p profile.Preferences) error {
	return s.execFor(id, `UPDATE learner SET language = coalesce(nullif(?, ''), language),
		letters = coalesce(nullif(?, ''), letters), board_style = coalesce(nullif(?, ''), board_style) WHERE id = ?`,
		p.Language, p.Letters, p.BoardStyle, id)
}
