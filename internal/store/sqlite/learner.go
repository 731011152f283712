package sqlite

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"ficheall/internal/textfile"
)

// LearnerID tells apart learners who share a name.
type LearnerID int64

const idPrefix = "id:"

// String returns the id as [Store.Find] takes it: "id:7".
func (id LearnerID) String() string { return idPrefix + strconv.FormatInt(int64(id), 10) }

// Learner is one person. The zero Learner is the unnamed one before their first save.
type Learner struct {
	ID LearnerID
	// Name is empty for the one learner who has given none.
	Name string
	Preferences
}

// Is reports whether a text is the learner's id, or their name in any case.
func (l Learner) Is(who string) bool {
	who = norm.NFC.String(textfile.OneLine(who))
	return l.ID.String() == who || strings.EqualFold(l.Name, who)
}

// Preferences are what a learner has chosen. Each is empty until they do.
type Preferences struct {
	// Language and Letters are "ga" or "en".
	Language, Letters string
	BoardStyle        BoardStyle
}

// BoardStyle is how a terminal shows a position.
type BoardStyle string

// These are stored, so they never change.
const (
	BoardSymbols BoardStyle = "symbols"
	BoardASCII   BoardStyle = "ascii"
	BoardInWords BoardStyle = "words"
)

// AmbiguousError is a name that several learners have.
type AmbiguousError struct {
	Name     string
	Learners []Learner
}

func (e *AmbiguousError) Error() string {
	return fmt.Sprintf("%d learners are called %s", len(e.Learners), e.Name)
}

// LongestName is in characters.
const LongestName = 80

// CleanName returns a name as it is stored, or ErrBadName.
func CleanName(name string) (string, error) {
	name = norm.NFC.String(textfile.OneLine(name))
	if name == "" || utf8.RuneCountInString(name) > LongestName || strings.HasPrefix(name, idPrefix) {
		return "", ErrBadName
	}
	return name, nil
}

// Learners lists everyone, in the order in which they came.
func (s *Store) Learners() (all []Learner, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		all, err = selectLearners(tx, "")
		return err
	})
	return all, err
}

func selectLearners(tx *sql.Tx, where string, args ...any) ([]Learner, error) {
	return collect(tx, func(rows *sql.Rows, l *Learner) error {
		err := rows.Scan(&l.ID, &l.Name, &l.Language, &l.Letters, &l.BoardStyle)
		l.Name = textfile.OneLine(l.Name) // a restored file may come from anywhere
		return err
	}, "SELECT id, name, language, letters, board_style FROM learner "+where+" ORDER BY id", args...)
}

func selectLearner(tx *sql.Tx, id LearnerID) (Learner, error) {
	found, err := selectLearners(tx, "WHERE id = ?", id)
	if err != nil {
		return Learner{}, err
	}
	if len(found) == 0 {
		return Learner{}, ErrNoLearner
	}
	return found[0], nil
}

// Learner returns the learner with an id, or ErrNoLearner.
func (s *Store) Learner(id LearnerID) (learner Learner, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		learner, err = selectLearner(tx, id)
		return err
	})
	if err == nil && learner.ID == 0 {
		err = ErrNoLearner
	}
	return learner, err
}

// Find returns the learner with a name, or with an id written as "id:7". Its
// errors include ErrNoLearner and *AmbiguousError.
func (s *Store) Find(who string) (Learner, error) {
	all, err := s.Learners()
	if err != nil {
		return Learner{}, err
	}
	return match(all, who)
}

// match ignores case. A name typed without fadas also finds one that has them,
// if nobody is called just that.
func match(all []Learner, who string) (Learner, error) {
	who = norm.NFC.String(textfile.OneLine(who))
	tests := []func(Learner) bool{
		func(l Learner) bool { return l.Is(who) },
		func(l Learner) bool {
			return textfile.Fold(l.Name) == strings.ReplaceAll(strings.ToLower(who), "’", "'")
		},
	}
	for _, test := range tests {
		found := slices.DeleteFunc(slices.Clone(all), func(l Learner) bool { return who == "" || !test(l) })
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return Learner{}, &AmbiguousError{who, found}
		}
	}
	return Learner{}, ErrNoLearner
}

// FindOrAdd is Find, but adds a name that is new. It never adds an id.
func (s *Store) FindOrAdd(who string) (Learner, error) {
	learner, err := s.Find(who)
	if !errors.Is(err, ErrNoLearner) || strings.HasPrefix(who, idPrefix) {
		return learner, err
	}
	if who, err = CleanName(who); err != nil {
		return learner, err
	}
	err = s.write(func(tx *sql.Tx) error {
		// Another program may have added the name since.
		all, err := selectLearners(tx, "")
		if err != nil {
			return err
		}
		if learner, err = match(all, who); errors.Is(err, ErrNoLearner) {
			learner, err = insertLearner(tx, who)
		}
		return err
	})
	return saved(learner, err)
}

// Add adds a learner, even if another has the name.
func (s *Store) Add(name string) (learner Learner, err error) {
	if name, err = CleanName(name); err != nil {
		return learner, err
	}
	err = s.write(func(tx *sql.Tx) (err error) {
		learner, err = insertLearner(tx, name)
		return err
	})
	return saved(learner, err)
}

// Unnamed returns the learner who has no name, adding them if need be.
func (s *Store) Unnamed() (learner Learner, err error) {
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
func saved(learner Learner, err error) (Learner, error) {
	if err != nil {
		return Learner{}, err
	}
	return learner, nil
}

func insertLearner(tx *sql.Tx, name string) (Learner, error) {
	learner := Learner{Name: name}
	err := tx.QueryRow("INSERT INTO learner (name) VALUES (?) RETURNING id", name).Scan(&learner.ID)
	return learner, err
}

// writeFor is write, for a learner who must still exist.
func (s *Store) writeFor(id LearnerID, change func(*sql.Tx) error) error {
	return s.write(func(tx *sql.Tx) error {
		if _, err := selectLearner(tx, id); err != nil {
			return err
		}
		return change(tx)
	})
}

func (s *Store) execFor(id LearnerID, statement string, args ...any) error {
	return s.writeFor(id, func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}

// Rename changes a learner's name, or gives the unnamed one theirs.
func (s *Store) Rename(id LearnerID, name string) error {
	name, err := CleanName(name)
	if err != nil {
		return err
	}
	return s.execFor(id, "UPDATE learner SET name = ? WHERE id = ?", name, id)
}

// Prefer remembers the preferences that are set, and leaves the others.
func (s *Store) Prefer(id LearnerID, p Preferences) error {
	return s.execFor(id, `UPDATE learner SET language = coalesce(nullif(?, ''), language),
		letters = coalesce(nullif(?, ''), letters), board_style = coalesce(nullif(?, ''), board_style) WHERE id = ?`,
		p.Language, p.Letters, p.BoardStyle, id)
}

// SortByName puts learners in the order of an Irish roll book, where a fada does not move a name.
func SortByName(learners []Learner) {
	order := collate.New(language.Make("ga"))
	slices.SortStableFunc(learners, func(a, b Learner) int { return order.CompareString(a.Name, b.Name) })
}
