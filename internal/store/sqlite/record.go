package sqlite

import (
	"database/sql"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

// Save stores a change, and sets its attempt's ID and Inputs to match. If it fails,
// the same change, or more, can be given again.
func (s *Store) Save(id profile.ID, change progress.Change) error {
	var attemptID int64
	err := s.writeFor(id, func(tx *sql.Tx) (err error) {
		if change.Attempt != nil {
			attemptID, err = saveAttempt(tx, id, change.Attempt, change.Inputs)
		}
		if err == nil && change.Place != nil {
			err = savePlace(tx, id, change.Place)
		}
		return err
	})
	if err == nil && change.Attempt != nil {
		change.Attempt.ID, change.Attempt.Inputs = attemptID, len(change.Inputs)
	}
	return err
}

// saveAttempt adds to an attempt, unless another program has done so first. Then
// it makes a new one from the same beginning, so that both can be replayed.
func saveAttempt(tx *sql.Tx, learner profile.ID, a *progress.Attempt, inputs []progress.Input) (int64, error) {
	result, err := tx.Exec(`UPDATE attempt SET activity = ?, updated_at = ?, day = ?, mistakes = ?, hints = ?, revealed = ?,
		stars = ?, inputs = ? WHERE id = ? AND learner_id = ? AND inputs = ?`,
		a.Occasion, millis(a.Updated), a.Day, a.Mistakes, a.Hints, a.Revealed, a.Stars, len(inputs), a.ID, learner, a.Inputs)
	if err != nil {
		return 0, err
	}
	id, from := a.ID, a.Inputs
	if changed, _ := result.RowsAffected(); changed == 0 { // SQLite always knows
		from = 0
		err = tx.QueryRow(`INSERT INTO attempt (learner_id, activity, item, step_key, step_index, difficulty, started_at,
			updated_at, day, mistakes, hints, revealed, stars, inputs) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			learner, a.Occasion, a.Item, a.Step.Key, a.Step.Index, a.Difficulty, millis(a.Started),
			millis(a.Updated), a.Day, a.Mistakes, a.Hints, a.Revealed, a.Stars, len(inputs)).Scan(&id)
	}
	for n := from; n < len(inputs) && err == nil; n++ {
		in := &inputs[n]
		words := in.Words()
		_, err = tx.Exec(`INSERT INTO input (attempt_id, number, at, action, value, letters, outcome, code, reason, piece, slip)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			id, n, millis(in.At), words.Action, words.Value, words.Letters, in.Outcome, in.Code, in.Reason, words.Piece,
			in.IsSlip() && n >= a.Inputs)
	}
	return id, err
}

// savePlace does as [progress.Record.SetPlace] does: it never takes back the start
// or the end of a go, which another program may have seen.
func savePlace(tx *sql.Tx, learner profile.ID, p *progress.Place) error {
	_, err := tx.Exec(`INSERT INTO place (learner_id, lesson, step_key, step_index, updated_at, ended_at, done, began_at, asked)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET step_key = excluded.step_key, step_index = excluded.step_index,
		updated_at = excluded.updated_at, ended_at = max(ended_at, excluded.ended_at), done = max(done, excluded.done),
		began_at = max(began_at, excluded.began_at), asked = iif(began_at > excluded.began_at, asked, excluded.asked)`,
		learner, p.Lesson, p.Step.Key, p.Step.Index, millis(p.Updated), millis(p.Ended), p.Done, millis(p.Began), p.Asked)
	return err
}

// Record returns all of a learner's work, which is none if there is no such learner.
func (s *Store) Record(id profile.ID) (record progress.Record, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		record, err = selectRecord(tx, id)
		return err
	})
	return record, err
}

func selectRecord(tx *sql.Tx, id profile.ID) (progress.Record, error) {
	g := newGatherer(tx)
	g.attempts("SELECT learner_id, "+attemptColumns+" FROM attempt WHERE learner_id = ? ORDER BY id", id)
	g.stumbles("SELECT learner_id, "+stumbleColumns+" FROM attempt JOIN input ON attempt_id = id WHERE learner_id = ? AND "+isStumble+" ORDER BY at, number", id)
	g.places("FROM place WHERE learner_id = ?", id)
	return *g.recordOf(id), g.err
}

const attemptColumns = `id, activity, item, step_key, step_index, difficulty, started_at, updated_at, day, mistakes, hints,
	revealed, stars, inputs`

func attemptFields(a *progress.Attempt) []any {
	return []any{
		&a.ID, &a.Occasion, &a.Item, &a.Step.Key, &a.Step.Index, &a.Difficulty, moment{&a.Started},
		moment{&a.Updated}, &a.Day, &a.Mistakes, &a.Hints, &a.Revealed, &a.Stars, &a.Inputs,
	}
}

// Inputs returns what was done in an attempt, in order.
func (s *Store) Inputs(attempt int64) (inputs []progress.Input, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		inputs, err = selectInputs(tx, attempt)
		return err
	})
	return inputs, err
}

func selectInputs(tx *sql.Tx, attempt int64) ([]progress.Input, error) {
	return collect(tx, func(rows *sql.Rows, in *progress.Input) error {
		var words progress.InputWords
		err := rows.Scan(moment{&in.At}, &words.Action, &words.Value, &words.Letters, &in.Outcome, &in.Code, &in.Reason, &words.Piece)
		in.SetWords(words)
		return err
	}, `SELECT at, action, value, letters, outcome, code, reason, piece FROM input WHERE attempt_id = ? ORDER BY number`, attempt)
}
