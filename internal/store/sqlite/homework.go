package sqlite

import (
	"database/sql"
	"errors"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
)

// readHomework passes over a file that has no homework, and cannot be migrated.
func (s *Store) readHomework(queries func(*sql.Tx) error) error {
	return s.read(func(tx *sql.Tx) error {
		if has, err := hasVersion(tx, homeworkVersion); err != nil || !has {
			return err
		}
		return queries(tx)
	})
}

// HomeworkKeys lists the secrets that open hand-ins, in the order in which they were added.
func (s *Store) HomeworkKeys() (keys [][]byte, err error) {
	err = s.readHomework(func(tx *sql.Tx) (err error) {
		keys, err = selectHomeworkKeys(tx)
		return err
	})
	return keys, err
}

func selectHomeworkKeys(tx *sql.Tx) ([][]byte, error) {
	return collect(tx, func(rows *sql.Rows, key *[]byte) error { return rows.Scan(key) }, "SELECT secret FROM homework_key ORDER BY id")
}

// AddHomeworkKeys adds those that are new, after the others.
func (s *Store) AddHomeworkKeys(keys ...[]byte) error {
	return s.write(func(tx *sql.Tx) (err error) {
		for i := 0; i < len(keys) && err == nil; i++ {
			_, err = tx.Exec("INSERT INTO homework_key (secret) VALUES (?) ON CONFLICT DO NOTHING", keys[i])
		}
		return err
	})
}

// Site returns the address of the school's offline edition, or "".
func (s *Store) Site() (address string, err error) {
	err = s.readHomework(func(tx *sql.Tx) error {
		return tx.QueryRow("SELECT coalesce((SELECT address FROM homework_site), '')").Scan(&address)
	})
	return address, err
}

// SetSite keeps that address in place of any other.
func (s *Store) SetSite(address string) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("REPLACE INTO homework_site VALUES (1, ?)", address)
		return err
	})
}

// NoteHandIn keeps what a hand-in was for and its earmarks, but for work that is no longer set. It becomes the pupil's
// latest only if it has new work or was made later, so that taking an old one again changes nothing.
func (s *Store) NoteHandIn(id profile.ID, h roster.HandIn) error {
	return s.write(func(tx *sql.Tx) error {
		if _, err := selectLearner(tx, id); err != nil {
			return err
		}
		_, err := tx.Exec(`INSERT INTO hand_in VALUES (?, ?, ?) ON CONFLICT DO UPDATE
			SET made_at = max(made_at, excluded.made_at), collected_at = excluded.collected_at WHERE ? OR excluded.made_at > made_at`,
			id, millis(h.Made), millis(h.Collected), h.HasNewWork)
		for i := 0; i < len(h.Work) && err == nil; i++ {
			_, err = tx.Exec("INSERT OR IGNORE INTO handed_work SELECT id, ? FROM assignment WHERE id = ?", id, h.Work[i])
		}
		for i := 0; i < len(h.Earmarks) && err == nil; i++ {
			_, err = tx.Exec(`INSERT OR IGNORE INTO earmark SELECT assignment.id, attempt.id, learner_id, ? FROM assignment, attempt
				WHERE assignment.id = ? AND attempt.id = ? AND learner_id = ?`,
				progress.DayOf(h.Collected), h.Earmarks[i].Assignment, h.Earmarks[i].Attempt, id)
		}
		return err
	})
}

// HandedIn returns when each pupil's latest hand-in was collected, and leaves out those who have none.
func (s *Store) HandedIn(class roster.ClassID) (map[profile.ID]time.Time, error) {
	var id profile.ID
	var at time.Time
	collected := map[profile.ID]time.Time{}
	return collected, s.readHomework(func(tx *sql.Tx) error {
		return each(tx, []any{&id, moment{&at}}, func() { collected[id] = at },
			"SELECT learner_id, collected_at FROM hand_in JOIN pupil USING (learner_id) WHERE class_id = ?", class)
	})
}

// HandedInFor returns, by the id of each piece of a class's work, the pupils who have handed it in.
func (s *Store) HandedInFor(class roster.ClassID) (map[int64][]profile.ID, error) {
	var work int64
	var pupil profile.ID
	handed := map[int64][]profile.ID{}
	return handed, s.readHomework(func(tx *sql.Tx) error {
		return each(tx, []any{&work, &pupil}, func() { handed[work] = append(handed[work], pupil) },
			"SELECT id, learner_id FROM handed_work JOIN assignment ON id = assignment_id WHERE class_id = ?", class)
	})
}

// selectHandedIn returns the zero time for a learner who has never handed in.
func selectHandedIn(tx *sql.Tx, id profile.ID) (at time.Time, err error) {
	if has, err := hasVersion(tx, homeworkVersion); err != nil || !has {
		return at, err
	}
	err = tx.QueryRow("SELECT collected_at FROM hand_in WHERE learner_id = ?", id).Scan(moment{&at})
	if errors.Is(err, sql.ErrNoRows) {
		return at, nil
	}
	return at, err
}

// addEarmarks gives some work the earmarks that meet a condition.
func addEarmarks[Key profile.ID | roster.ClassID](tx *sql.Tx, work []assignment.Assignment, condition string, key Key) error {
	if has, err := hasVersion(tx, homeworkVersion); err != nil || !has || len(work) == 0 {
		return err
	}
	var id, attempt int64
	var day progress.Day
	earmarks := map[int64]map[int64]progress.Day{}
	err := each(tx, []any{&id, &attempt, &day}, func() {
		if earmarks[id] == nil {
			earmarks[id] = map[int64]progress.Day{}
		}
		earmarks[id][attempt] = day
	}, "SELECT assignment_id, attempt_id, day FROM earmark WHERE "+condition, key)
	for i := range work {
		work[i].Earmarks = earmarks[work[i].ID]
	}
	return err
}
