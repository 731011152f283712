package sqlite

import (
	"database/sql"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
)

// rowsOf picks out a learner's attempts or places.
type rowsOf struct {
	where string
	args  []any
}

func everyRowOf(id profile.ID) rowsOf { return rowsOf{"learner_id = ?", []any{id}} }

// rowsChangedSince repeats the condition of the index attempt_revision, so that it is used.
func rowsChangedSince(id profile.ID, known revision) rowsOf {
	return rowsOf{"learner_id = ? AND revision > 0 AND revision > ?", []any{id, known}}
}

// selectRecord reads every row, and trusts no copy.
func selectRecord(tx *sql.Tx, id profile.ID) (progress.Record, error) {
	columns, err := columnsOf(tx)
	if err != nil {
		return progress.Record{}, err
	}
	attempts, places, err := columns.selectWork(tx, everyRowOf(id))
	return new(progress.Record).With(attempts, places), err
}

func (c *columns) selectWork(tx *sql.Tx, rows rowsOf) (attempts []progress.Attempt, places []progress.Place, err error) {
	if attempts, err = c.selectAttempts(tx, rows); err != nil {
		return nil, nil, err
	}
	places, err = collect(tx, scanPlace, "SELECT lesson, step_key, step_index, updated_at, ended_at, done, "+
		c.placeOrders+", "+c.latestGo+" FROM place WHERE "+rows.where+" ORDER BY place_order", rows.args...)
	return attempts, places, err
}

func scanPlace(rows *sql.Rows, p *progress.Place) error {
	return rows.Scan(&p.Lesson, &p.Step.Key, &p.Step.Index, moment{&p.Updated}, moment{&p.Ended}, &p.Done, &p.Order, &p.EndOrder, &p.Began, &p.Asked)
}

func (c *columns) selectAttempts(tx *sql.Tx, rows rowsOf) ([]progress.Attempt, error) {
	// The plus keeps SQLite from choosing an index for its order, and so reading the whole year.
	attempts, err := collect(tx, scanAttempt, `SELECT id, activity, item, step_key, step_index, difficulty, started_at, updated_at, day,
		mistakes, hints, revealed, stars, inputs, `+c.attemptOrder+", "+c.wording+" FROM attempt WHERE "+rows.where+" ORDER BY +id", rows.args...)
	if err != nil || len(attempts) == 0 {
		return nil, err
	}
	stumbles, err := c.selectStumbles(tx, rows)
	for i := range attempts {
		attempts[i].Stumbles = stumbles[attempts[i].ID]
	}
	return attempts, err
}

func scanAttempt(rows *sql.Rows, a *progress.Attempt) error {
	return rows.Scan(&a.ID, &a.Occasion, &a.Item, &a.Step.Key, &a.Step.Index, &a.Difficulty, moment{&a.Started},
		moment{&a.Updated}, &a.Day, &a.Mistakes, &a.Hints, &a.Revealed, &a.Stars, &a.Inputs, &a.Order, &a.Wording)
}

// selectStumbles leaves out a slip that was copied when two programs shared an attempt.
func (c *columns) selectStumbles(tx *sql.Tx, rows rowsOf) (map[int64][]progress.Stumble, error) {
	var attempt int64
	var s progress.Stumble
	var piece string
	byAttempt := map[int64][]progress.Stumble{}
	err := each(tx, []any{&attempt, &s.Number, moment{&s.At}, &s.Order, &s.Outcome, &s.Code, &s.Reason, &piece}, func() {
		s.Piece = progress.PieceNamed(piece)
		byAttempt[attempt] = append(byAttempt[attempt], s)
		s = progress.Stumble{}
	}, "SELECT id, number, at, "+c.inputOrder+", outcome, code, reason, piece FROM attempt CROSS JOIN input ON attempt_id = id WHERE "+
		rows.where+" AND (slip OR stars = 0 AND outcome IN ('hinted', 'revealed')) ORDER BY number", rows.args...)
	return byAttempt, err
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
	columns, err := columnsOf(tx)
	if err != nil {
		return nil, err
	}
	return collect(tx, scanInput, "SELECT at, "+columns.inputOrder+`, action, value, letters, outcome, code, reason, piece
		FROM attempt JOIN input ON attempt_id = id WHERE id = ? ORDER BY number`, attempt)
}

func scanInput(rows *sql.Rows, in *progress.Input) error {
	var words progress.InputWords
	err := rows.Scan(moment{&in.At}, &in.Order, &words.Action, &words.Value, &words.Letters, &in.Outcome, &in.Code, &in.Reason, &words.Piece)
	in.SetWords(words)
	return err
}
