package sqlite

import (
	"database/sql"
	"errors"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"ficheall/internal/textfile"
)

// ErrNoPupil is an id, a code or a login that belongs to nobody in a class.
var ErrNoPupil = errors.New("no such pupil")

// Pupil is a learner who is in a class, and so has a card.
type Pupil struct {
	Learner
	Class    ClassID
	Code     Code
	Login    Login
	listedAs string
}

func selectPupils(tx *sql.Tx, where string, args ...any) ([]Pupil, error) {
	return collect(tx, func(rows *sql.Rows, p *Pupil) error {
		err := rows.Scan(&p.ID, &p.Name, &p.Language, &p.Letters, &p.BoardStyle, &p.Class, &p.Code, &p.Login, &p.listedAs)
		p.Name = textfile.OneLine(p.Name)
		return err
	}, `SELECT id, name, language, letters, board_style, class_id, code, login, listed_as
		FROM pupil JOIN learner ON id = learner_id `+where+" ORDER BY id", args...)
}

func selectPupil[Key LearnerID | Code | Login](tx *sql.Tx, column string, key Key) (Pupil, error) {
	found, err := selectPupils(tx, "WHERE "+column+" = ?", key)
	if err != nil {
		return Pupil{}, err
	}
	if len(found) == 0 {
		return Pupil{}, ErrNoPupil
	}
	return found[0], nil
}

func readPupil[Key LearnerID | Code | Login](s *Store, column string, key Key) (pupil Pupil, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		pupil, err = selectPupil(tx, column, key)
		return err
	})
	if err == nil && pupil.ID == 0 {
		err = ErrNoPupil
	}
	return pupil, err
}

// Pupil returns the pupil with an id, or ErrNoPupil.
func (s *Store) Pupil(id LearnerID) (Pupil, error) { return readPupil(s, "id", id) }

// PupilWithCode returns whose card has a code, however it was typed, or ErrNoPupil.
func (s *Store) PupilWithCode(typed string) (Pupil, error) {
	return readPupil(s, "code", readCode(typed))
}

// Pupils lists a class in the order of [SortByName].
func (s *Store) Pupils(class ClassID) (pupils []Pupil, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		pupils, err = selectPupils(tx, "WHERE class_id = ?", class)
		return err
	})
	order := collate.New(language.Make("ga"))
	slices.SortStableFunc(pupils, func(a, b Pupil) int { return order.CompareString(a.Name, b.Name) })
	return pupils, err
}

// FindPupil is [Store.Find] within one class.
func (s *Store) FindPupil(class ClassID, who string) (Pupil, error) {
	pupils, err := s.Pupils(class)
	if err != nil {
		return Pupil{}, err
	}
	learners := make([]Learner, len(pupils))
	for i, p := range pupils {
		learners[i] = p.Learner
	}
	found, err := match(learners, who)
	if errors.Is(err, ErrNoLearner) {
		return Pupil{}, ErrNoPupil
	} else if err != nil {
		return Pupil{}, err
	}
	return pupils[slices.Index(learners, found)], nil
}

// AddPupil adds one pupil to a class, even if another there has the name.
func (s *Store) AddPupil(class ClassID, name string) (Pupil, error) {
	name, err := CleanName(name)
	if err != nil {
		return Pupil{}, err
	}
	var added []Pupil
	err = s.writeIn(class, func(tx *sql.Tx) (err error) {
		added, err = insertPupils(tx, class, []string{name})
		return err
	})
	if err != nil {
		return Pupil{}, err
	}
	return added[0], nil
}

func insertPupils(tx *sql.Tx, class ClassID, names []string) ([]Pupil, error) {
	outsiders, err := selectLearners(tx, "WHERE id NOT IN (SELECT learner_id FROM pupil)")
	if err != nil {
		return nil, err
	}
	called := map[string][]Learner{}
	for _, l := range outsiders {
		called[nameKey(l.Name)] = append(called[nameKey(l.Name)], l)
	}
	pupils := make([]Pupil, len(names))
	for i, name := range names {
		p := Pupil{Class: class, listedAs: nameKey(name)}
		if known := called[p.listedAs]; len(known) == 1 {
			delete(called, p.listedAs)
			p.Learner = Learner{known[0].ID, name, known[0].Preferences}
			_, err = tx.Exec("UPDATE learner SET name = ? WHERE id = ?", name, p.ID)
		} else {
			p.Learner, err = insertLearner(tx, name)
		}
		if err == nil {
			p.Code, p.Login, err = newCard(tx)
		}
		if err == nil {
			_, err = tx.Exec("INSERT INTO pupil (learner_id, class_id, listed_as, code, login) VALUES (?, ?, ?, ?, ?)",
				p.ID, class, p.listedAs, p.Code, p.Login)
		}
		if err != nil {
			return nil, err
		}
		pupils[i] = p
	}
	return pupils, nil
}
