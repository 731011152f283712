package sqlite

import (
	"crypto/rand"
	"database/sql"

	"ficheall/internal/learn/profile"
	"ficheall/internal/school/roster"
)

func newCard(tx *sql.Tx) (roster.Code, roster.Login, error) {
	for {
		code, taken := roster.NewCode(), false
		if err := tx.QueryRow("SELECT count(*) FROM pupil WHERE code = ?", code).Scan(&taken); err != nil || !taken {
			return code, roster.Login(rand.Text()), err
		}
	}
}

// ReplaceCard gives a pupil a new code. The old one stops working, and so does
// every login that was made with it.
func (s *Store) ReplaceCard(id profile.ID) (pupil roster.Pupil, err error) {
	err = s.write(func(tx *sql.Tx) (err error) {
		if pupil, err = selectPupil(tx, "id", id); err != nil {
			return err
		}
		if pupil.Code, pupil.Login, err = newCard(tx); err == nil {
			_, err = tx.Exec("UPDATE pupil SET code = ?, login = ? WHERE learner_id = ?", pupil.Code, pupil.Login, id)
		}
		return err
	})
	return pupil, err
}
