package sqlite

import (
	"database/sql"
	"encoding/json"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
)

// Activity is the part of a pupil's record that a teacher's page needs. It is read
// for a whole class at once, and its cost does not grow with the rest.
type Activity struct {
	// Record has no Slips.
	progress.Record
	Answers []Answer
}

// Answer is what came of one input.
type Answer struct {
	Attempt int64
	At      time.Time
	Outcome exercise.Kind
	progress.Fault
}

// Each query gives the learner first, and takes the class as ?1.
const (
	attemptsOfClass = "SELECT learner_id, " + attemptColumns + " FROM pupil CROSS JOIN attempt USING (learner_id) WHERE class_id = ?1 AND "
	answersOfClass  = `SELECT learner_id, attempt_id, at, outcome, code, reason, piece
		FROM (SELECT learner_id FROM pupil WHERE class_id = ?1) p CROSS JOIN attempt USING (learner_id) CROSS JOIN input ON attempt_id = id WHERE `
	placesOfClass = "SELECT learner_id, " + placeColumns + " FROM pupil CROSS JOIN place USING (learner_id) WHERE class_id = ?1 AND "
	latestLesson  = "(SELECT lesson FROM place p WHERE p.learner_id = pupil.learner_id ORDER BY updated_at DESC LIMIT 1)"
	latestAttempt = "(SELECT id FROM attempt a WHERE a.learner_id = pupil.learner_id ORDER BY updated_at DESC, id DESC LIMIT 1)"
)

// Glance gives each pupil's latest attempt with up to so many of its last answers,
// and their latest place. With those come their work at some lessons or puzzles,
// and the puzzles that they have solved since a time.
func (s *Store) Glance(class ClassID, answers int, items []string, since time.Time) (map[LearnerID]*Activity, error) {
	list, _ := json.Marshal(items) // strings always can be
	return s.activity(func(g *gatherer) {
		g.attempts("SELECT learner_id, "+attemptColumns+" FROM attempt WHERE id IN (SELECT "+latestAttempt+" FROM pupil WHERE class_id = ?1)"+
			" UNION "+attemptsOfClass+"item IN (SELECT value FROM json_each(?2))"+
			" UNION "+attemptsOfClass+"updated_at > ?3 AND activity IN ('daily', 'practice') AND stars > 0 ORDER BY id", class, string(list), millis(since))
		g.places(placesOfClass+"lesson IN (SELECT value FROM json_each(?2)) UNION "+placesOfClass+"lesson = "+latestLesson+" ORDER BY updated_at", class, string(list))
		g.answers(`SELECT pupil.learner_id, attempt_id, at, outcome, input.code, reason, piece FROM pupil CROSS JOIN attempt ON id = `+latestAttempt+`
			CROSS JOIN input ON attempt_id = id AND number >= inputs - ?2 WHERE class_id = ?1 ORDER BY attempt_id, number`, class, answers)
	})
}

// Slips gives each pupil's attempts since a time, with their illegal moves and wrong answers.
func (s *Store) Slips(class ClassID, since time.Time) (map[LearnerID]*Activity, error) {
	return s.activity(func(g *gatherer) {
		g.attempts(attemptsOfClass+"updated_at >= ?2 ORDER BY id", class, millis(since))
		g.answers(answersOfClass+"updated_at >= ?2 AND at >= ?2 AND slip ORDER BY at", class, millis(since))
	})
}

func (s *Store) activity(queries func(*gatherer)) (all map[LearnerID]*Activity, err error) {
	err = s.read(func(tx *sql.Tx) error {
		g := &gatherer{tx: tx, all: map[LearnerID]*Activity{}}
		queries(g)
		all = g.all
		return g.err
	})
	return all, err
}

// gatherer sorts rows by learner, and does nothing after an error.
type gatherer struct {
	tx  *sql.Tx
	all map[LearnerID]*Activity
	err error
}

// each calls keep after each row has been scanned into fields.
func (g *gatherer) each(fields []any, keep func(*Activity), query string, args []any) {
	if g.err != nil {
		return
	}
	var id LearnerID
	fields = append([]any{&id}, fields...)
	_, g.err = collect(g.tx, func(rows *sql.Rows, _ *struct{}) error {
		err := rows.Scan(fields...)
		if g.all[id] == nil {
			g.all[id] = &Activity{}
		}
		keep(g.all[id])
		return err
	}, query, args...)
}

func (g *gatherer) attempts(query string, args ...any) {
	var a progress.Attempt
	g.each(attemptFields(&a), func(into *Activity) { into.Attempts, a = append(into.Attempts, a), progress.Attempt{} }, query, args)
}

func (g *gatherer) places(query string, args ...any) {
	var p progress.Place
	g.each(placeFields(&p), func(into *Activity) { into.Places, p = append(into.Places, p), progress.Place{} }, query, args)
}

func (g *gatherer) answers(query string, args ...any) {
	var a Answer
	var piece string
	g.each([]any{&a.Attempt, moment{&a.At}, &a.Outcome, &a.Code, &a.Reason, &piece}, func(into *Activity) {
		a.Piece = pieceNamed(piece)
		into.Answers, a = append(into.Answers, a), Answer{}
	}, query, args)
}
