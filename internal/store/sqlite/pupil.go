package sqlite

import (
	"database/sql"
	"errors"
	"slices"

	"ficheall/internal/alphabet"
	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
)

func selectPupils(tx *sql.Tx, where string, args ...any) ([]roster.Pupil, error) {
	return collect(tx, func(rows *sql.Rows, p *roster.Pupil) error {
		err := rows.Scan(&p.ID, &p.Name, &p.Language, &p.Letters, &p.BoardStyle, &p.Class, &p.Code, &p.Login, &p.ListedAs)
		p.Name = textfile.OneLine(p.Name)
		return err
	}, `SELECT id, name, language, letters, board_style, class_id, code, login, listed_as
		FROM pupil JOIN learner ON id = learner_id `+where+" ORDER BY id", args...)
}

func selectPupil[Key profile.ID | roster.Code | roster.Login](tx *sql.Tx, column string, key Key) (roster.Pupil, error) {
	found, err := selectPupils(tx, "WHERE "+column+" = ?", key)
	if err != nil {
		return roster.Pupil{}, err
	}
	if len(found) == 0 {
		return roster.Pupil{}, roster.ErrNoPupil
	}
	return found[0], nil
}

func readPupil[Key profile.ID | roster.Code | roster.Login](s *Store, column string, key Key) (pupil roster.Pupil, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		pupil, err = selectPupil(tx, column, key)
		return err
	})
	if err == nil && pupil.ID == 0 {
		err = roster.ErrNoPupil
	}
	return pupil, err
}

// Pupil returns the pupil with an id, or ErrNoPupil.
func (s *Store) Pupil(id profile.ID) (roster.Pupil, error) { return readPupil(s, "id", id) }

// PupilWithCode returns whose card has a code, however it was typed, or ErrNoPupil.
func (s *Store) PupilWithCode(typed string) (roster.Pupil, error) {
	return readPupil(s, "code", roster.ReadCode(typed))
}

// Pupils lists a class in the order of [profile.SortByName].
func (s *Store) Pupils(class roster.ClassID) ([]roster.Pupil, error) {
	return s.pupilsByName("WHERE class_id = ?", class)
}

// EveryPupil is [Store.Pupils] for all the classes together.
func (s *Store) EveryPupil() ([]roster.Pupil, error) { return s.pupilsByName("") }

func (s *Store) pupilsByName(where string, args ...any) (pupils []roster.Pupil, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		pupils, err = selectPupils(tx, where, args...)
		return err
	})
	alphabet.Sort(pupils, func(pupil roster.Pupil) string { return pupil.Name })
	return pupils, err
}

// FindPupil is [Store.Find] within one class. It also takes a namesake's label, as on their card.
func (s *Store) FindPupil(class roster.ClassID, who string) (roster.Pupil, error) {
	pupils, err := s.Pupils(class)
	if err != nil {
		return roster.Pupil{}, err
	}
	learners := make([]profile.Profile, len(pupils))
	for i, p := range pupils {
		learners[i] = p.Profile
	}
	found, err := profile.Find(learners, who)
	if errors.Is(err, profile.ErrNoLearner) {
		for i, label := range roster.Labels(pupils) {
			if textfile.Fold(label) == textfile.Fold(who) && label != pupils[i].Name {
				return pupils[i], nil
			}
		}
		return roster.Pupil{}, roster.ErrNoPupil
	} else if err != nil {
		return roster.Pupil{}, err
	}
	return pupils[slices.Index(learners, found)], nil
}

// AddPupil adds one pupil to a class, even if another there has the name.
func (s *Store) AddPupil(class roster.ClassID, name string) (roster.Pupil, error) {
	name, err := profile.CleanName(name)
	if err != nil {
		return roster.Pupil{}, err
	}
	var added []roster.Pupil
	err = s.writeIn(class, func(tx *sql.Tx) (err error) {
		added, err = insertPupils(tx, class, []string{name})
		return err
	})
	if err != nil {
		return roster.Pupil{}, err
	}
	return added[0], nil
}

func insertPupils(tx *sql.Tx, class roster.ClassID, names []string) ([]roster.Pupil, error) {
	outsiders, err := selectLearners(tx, "WHERE id NOT IN (SELECT learner_id FROM pupil)")
	if err != nil {
		return nil, err
	}
	called := map[string][]profile.Profile{}
	for _, l := range outsiders {
		called[roster.NameKey(l.Name)] = append(called[roster.NameKey(l.Name)], l)
	}
	pupils := make([]roster.Pupil, len(names))
	for i, name := range names {
		p := roster.Pupil{Class: class, ListedAs: roster.NameKey(name)}
		if known := called[p.ListedAs]; len(known) == 1 {
			delete(called, p.ListedAs)
			p.Profile = profile.Profile{ID: known[0].ID, Name: name, Preferences: known[0].Preferences}
			_, err = tx.Exec("UPDATE learner SET name = ? WHERE id = ?", name, p.ID)
		} else {
			p.Profile, err = insertLearner(tx, name)
		}
		if err == nil {
			p.Code, p.Login, err = newCard(tx)
		}
		if err == nil {
			_, err = tx.Exec("INSERT INTO pupil (learner_id, class_id, listed_as, code, login) VALUES (?, ?, ?, ?, ?)",
				p.ID, class, p.ListedAs, p.Code, p.Login)
		}
		if err != nil {
			return nil, err
		}
		pupils[i] = p
	}
	return pupils, nil
}
