package sqlite

import (
	"database/sql"
	"slices"

	"ficheall/internal/learn/progress"
	"ficheall/rules"
)

// Work is what is saved together after an input or a change of step.
type Work struct {
	// Attempt may be nil. Inputs are all of its inputs, saved or not.
	Attempt *progress.Attempt
	Inputs  []progress.Input
	// Place may be nil.
	Place *progress.Place
}

// Save stores work, and sets the attempt's ID and Inputs to match. If it fails,
// the same work, or more, can be given again.
func (s *Store) Save(id LearnerID, work Work) error {
	var attemptID int64
	err := s.writeFor(id, func(tx *sql.Tx) (err error) {
		if work.Attempt != nil {
			attemptID, err = saveAttempt(tx, id, work.Attempt, work.Inputs)
		}
		if err == nil && work.Place != nil {
			err = savePlace(tx, id, work.Place)
		}
		return err
	})
	if err == nil && work.Attempt != nil {
		work.Attempt.ID, work.Attempt.Inputs = attemptID, len(work.Inputs)
	}
	return err
}

// saveAttempt adds to an attempt, unless another program has done so first. Then
// it makes a new one from the same beginning, so that both can be replayed.
func saveAttempt(tx *sql.Tx, learner LearnerID, a *progress.Attempt, inputs []progress.Input) (int64, error) {
	result, err := tx.Exec(`UPDATE attempt SET activity = ?, updated_at = ?, day = ?, mistakes = ?, hints = ?, revealed = ?,
		stars = ?, inputs = ? WHERE id = ? AND learner_id = ? AND inputs = ?`,
		a.Activity, millis(a.Updated), a.Day, a.Mistakes, a.Hints, a.Revealed, a.Stars, len(inputs), a.ID, learner, a.Inputs)
	if err != nil {
		return 0, err
	}
	id, from := a.ID, a.Inputs
	if changed, _ := result.RowsAffected(); changed == 0 { // SQLite always knows
		from = 0
		err = tx.QueryRow(`INSERT INTO attempt (learner_id, activity, item, step_key, step_index, difficulty, started_at,
			updated_at, day, mistakes, hints, revealed, stars, inputs) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			learner, a.Activity, a.Item, a.Step.Key, a.Step.Index, a.Difficulty, millis(a.Started),
			millis(a.Updated), a.Day, a.Mistakes, a.Hints, a.Revealed, a.Stars, len(inputs)).Scan(&id)
	}
	for n := from; n < len(inputs) && err == nil; n++ {
		in := &inputs[n]
		action, value := encodeInput(in.Input)
		_, err = tx.Exec(`INSERT INTO input (attempt_id, number, at, action, value, letters, outcome, code, reason, piece, slip)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			id, n, millis(in.At), action, value, letterNames[in.Letters], in.Outcome, in.Code, in.Reason, pieceName(in.Piece),
			in.IsSlip() && n >= a.Inputs)
	}
	return id, err
}

// savePlace never takes back a lesson's end, which another program may have seen.
func savePlace(tx *sql.Tx, learner LearnerID, p *progress.Place) error {
	_, err := tx.Exec(`INSERT INTO place (learner_id, lesson, step_key, step_index, updated_at, ended_at, done)
		VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET step_key = excluded.step_key, step_index = excluded.step_index,
		updated_at = excluded.updated_at, ended_at = max(ended_at, excluded.ended_at), done = max(done, excluded.done)`,
		learner, p.Lesson, p.Step.Key, p.Step.Index, millis(p.Updated), millis(p.Ended), p.Done)
	return err
}

// Record returns all of a learner's work, which is none if there is no such learner.
func (s *Store) Record(id LearnerID) (record progress.Record, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		record, err = selectRecord(tx, id)
		return err
	})
	return record, err
}

func selectRecord(tx *sql.Tx, id LearnerID) (r progress.Record, err error) {
	r.Attempts, err = collect(tx, func(rows *sql.Rows, a *progress.Attempt) error { return rows.Scan(attemptFields(a)...) },
		"SELECT "+attemptColumns+" FROM attempt WHERE learner_id = ? ORDER BY id", id)
	if err != nil {
		return r, err
	}
	r.Slips, err = collect(tx, func(rows *sql.Rows, slip *progress.Slip) error {
		var piece string
		err := rows.Scan(moment{&slip.At}, &slip.Code, &slip.Reason, &piece)
		slip.Piece = pieceNamed(piece)
		return err
	}, `SELECT at, code, reason, piece FROM attempt JOIN input ON attempt_id = id WHERE learner_id = ? AND slip ORDER BY at`, id)
	if err != nil {
		return r, err
	}
	r.Places, err = collect(tx, func(rows *sql.Rows, p *progress.Place) error { return rows.Scan(placeFields(p)...) },
		"SELECT "+placeColumns+" FROM place WHERE learner_id = ? ORDER BY updated_at", id)
	return r, err
}

const attemptColumns = `id, activity, item, step_key, step_index, difficulty, started_at, updated_at, day, mistakes, hints,
	revealed, stars, inputs`

func attemptFields(a *progress.Attempt) []any {
	return []any{
		&a.ID, &a.Activity, &a.Item, &a.Step.Key, &a.Step.Index, &a.Difficulty, moment{&a.Started},
		moment{&a.Updated}, &a.Day, &a.Mistakes, &a.Hints, &a.Revealed, &a.Stars, &a.Inputs,
	}
}

const placeColumns = "lesson, step_key, step_index, updated_at, ended_at, done"

func placeFields(p *progress.Place) []any {
	return []any{&p.Lesson, &p.Step.Key, &p.Step.Index, moment{&p.Updated}, moment{&p.Ended}, &p.Done}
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
		var action, value, letters, piece string
		err := rows.Scan(moment{&in.At}, &action, &value, &letters, &in.Outcome, &in.Code, &in.Reason, &piece)
		in.Input, in.Piece = decodeInput(action, value), pieceNamed(piece)
		in.Letters = rules.Letters(max(slices.Index(letterNames, letters), 0))
		return err
	}, `SELECT at, action, value, letters, outcome, code, reason, piece FROM input WHERE attempt_id = ? ORDER BY number`, attempt)
}
