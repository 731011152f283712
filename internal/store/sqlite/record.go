package sqlite

import (
	"database/sql"
	"errors"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

// Save stores a change, and sets its attempt's ID and Inputs to match. If it fails,
// the same change, or more, can be given again.
func (s *Store) Save(id profile.ID, change progress.Change) error {
	var attemptID int64
	err := s.write(func(tx *sql.Tx) error {
		save, err := beginSave(tx, id, change.Order())
		if err == nil && change.Attempt != nil {
			attemptID, err = save.attempt(change.Attempt, change.Inputs)
		}
		if err == nil && change.Place != nil {
			err = save.place(change.Place)
		}
		return err
	})
	if err == nil && change.Attempt != nil {
		change.Attempt.ID, change.Attempt.Inputs = attemptID, len(change.Inputs)
	}
	return err
}

// firstOrder is where the table sequence starts. It comes after any time in milliseconds,
// which is what orders the work that was saved before orderVersion.
const firstOrder progress.Order = 1 << 50

// LatestOrder is no less than the order of any work that is stored.
func (s *Store) LatestOrder() (progress.Order, error) {
	latest := firstOrder
	err := s.read(func(tx *sql.Tx) error {
		if has, err := hasVersion(tx, orderVersion); err != nil || !has {
			return err
		}
		return tx.QueryRow("SELECT latest FROM sequence").Scan(&latest)
	})
	return latest, err
}

// saving is one revision of a learner's record.
type saving struct {
	tx       *sql.Tx
	learner  profile.ID
	revision revision
}

func beginSave(tx *sql.Tx, learner profile.ID, order progress.Order) (saving, error) {
	s := saving{tx: tx, learner: learner}
	err := tx.QueryRow("UPDATE learner SET revision = revision + 1 WHERE id = ? RETURNING revision", learner).Scan(&s.revision)
	if errors.Is(err, sql.ErrNoRows) {
		return s, profile.ErrNoLearner
	}
	if err == nil {
		_, err = tx.Exec("UPDATE sequence SET latest = max(latest, ?)", order)
	}
	return s, err
}

// attempt adds to an attempt, unless another program has done so first. Then
// it makes a new one from the same beginning, so that both can be replayed.
func (s saving) attempt(a *progress.Attempt, inputs []progress.Input) (int64, error) {
	id, from := a.ID, a.Inputs
	err := execOne(s.tx, sql.ErrNoRows, `UPDATE attempt SET activity = ?, updated_at = ?, sequence = ?, day = ?, mistakes = ?, hints = ?,
		revealed = ?, stars = ?, inputs = ?, revision = ? WHERE id = ? AND learner_id = ? AND inputs = ?`,
		a.Occasion, millis(a.Updated), a.Order, a.Day, a.Mistakes, a.Hints, a.Revealed, a.Stars, len(inputs), s.revision, a.ID, s.learner, a.Inputs)
	if errors.Is(err, sql.ErrNoRows) {
		from = 0
		err = s.tx.QueryRow(`INSERT INTO attempt (learner_id, activity, item, step_key, step_index, wording, difficulty, started_at, updated_at,
			sequence, day, mistakes, hints, revealed, stars, inputs, revision) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			s.learner, a.Occasion, a.Item, a.Step.Key, a.Step.Index, a.Wording, a.Difficulty, millis(a.Started), millis(a.Updated),
			a.Order, a.Day, a.Mistakes, a.Hints, a.Revealed, a.Stars, len(inputs), s.revision).Scan(&id)
	}
	for n := from; n < len(inputs) && err == nil; n++ {
		in := &inputs[n]
		words := in.Words()
		_, err = s.tx.Exec(`INSERT INTO input (attempt_id, number, at, sequence, action, value, letters, outcome, code, reason, piece, slip)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			id, n, millis(in.At), in.Order, words.Action, words.Value, words.Letters, in.Outcome, in.Code, in.Reason, words.Piece,
			in.IsSlip() && n >= a.Inputs)
	}
	return id, err
}

// place does as [progress.MergePlaces] does: it never takes back the start or the end
// of a go, which another program may have seen.
func (s saving) place(p *progress.Place) error {
	const endIsLater = "iif(end_sequence, end_sequence, ended_at) > excluded.end_sequence"
	_, err := s.tx.Exec(`INSERT INTO place (learner_id, lesson, step_key, step_index, updated_at, sequence, ended_at, end_sequence, done, began_at, asked, revision)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET step_key = excluded.step_key, step_index = excluded.step_index,
		updated_at = excluded.updated_at, sequence = excluded.sequence, revision = excluded.revision, done = max(done, excluded.done),
		ended_at = iif(`+endIsLater+`, ended_at, excluded.ended_at), end_sequence = iif(`+endIsLater+`, end_sequence, excluded.end_sequence),
		began_at = max(began_at, excluded.began_at), asked = iif(began_at > excluded.began_at, asked, excluded.asked)`,
		s.learner, p.Lesson, p.Step.Key, p.Step.Index, millis(p.Updated), p.Order, millis(p.Ended), p.EndOrder, p.Done, p.Began, p.Asked, s.revision)
	return err
}
