package sqlite

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
	"ficheall/internal/textfile"
)

const (
	stumbleColumns = "attempt_id, number, at, outcome, input.code, reason, piece"
	// isStumble leaves out a slip that was copied when two programs shared an attempt.
	isStumble = "(slip OR outcome IN ('hinted', 'revealed'))"

	// These take the class as ?1.
	attemptsOfClass = "SELECT learner_id, " + attemptColumns + " FROM pupil CROSS JOIN attempt USING (learner_id) WHERE class_id = ?1 AND "
	placesOfClass   = "FROM pupil CROSS JOIN place USING (learner_id) WHERE class_id = ?1"
)

// Records returns a part of the record of each pupil in a class. Its cost does not
// grow with the rest.
func (s *Store) Records(class roster.ClassID, part progress.Part) (records map[profile.ID]*progress.Record, err error) {
	err = s.read(func(tx *sql.Tx) error {
		g := newGatherer(tx)
		g.places(placesOfClass, class)
		items, _ := json.Marshal(g.spellings(slices.Concat(part.Items, g.maybeSkipped(part.Since)))) // strings always can be
		g.attempts(attemptsOfClass+"updated_at >= ?2"+
			" UNION "+attemptsOfClass+"item IN (SELECT value FROM json_each(?3))"+
			" UNION "+attemptsOfClass+"updated_at > ?4 AND updated_at < ?2 AND activity IN ('daily', 'practice') AND stars > 0 ORDER BY id",
			class, millis(part.Since), string(items), millis(part.PuzzlesSince))
		g.stumbles("SELECT learner_id, "+stumbleColumns+" FROM pupil CROSS JOIN attempt USING (learner_id) CROSS JOIN input ON attempt_id = id"+
			" WHERE class_id = ?1 AND updated_at >= ?2 AND (inputs > 1 OR stars = 0) AND at >= ?2 AND "+isStumble+" ORDER BY at, number",
			class, millis(part.Since))
		records = g.records
		return g.err
	})
	return records, err
}

// gatherer sorts rows into the records of their learners, and does nothing after an error.
type gatherer struct {
	tx      *sql.Tx
	records map[profile.ID]*progress.Record
	// lessons holds each spelling of a lesson's id that has been read.
	lessons map[string]bool
	err     error
}

func newGatherer(tx *sql.Tx) *gatherer {
	return &gatherer{tx: tx, records: map[profile.ID]*progress.Record{}, lessons: map[string]bool{}}
}

func (g *gatherer) recordOf(id profile.ID) *progress.Record {
	if g.records[id] == nil {
		g.records[id] = &progress.Record{}
	}
	return g.records[id]
}

// maybeSkipped lists the lessons in which anyone may have skipped exercises since a time.
func (g *gatherer) maybeSkipped(since time.Time) (lessons []string) {
	for _, record := range g.records {
		for _, place := range record.Places {
			if place.MayHaveSkipped(since) && !slices.Contains(lessons, place.Lesson) {
				lessons = append(lessons, place.Lesson)
			}
		}
	}
	return lessons
}

// spellings adds to some ids the other ways in which the places have them.
func (g *gatherer) spellings(ids []string) []string {
	all := append([]string{}, ids...)
	for lesson := range g.lessons {
		if slices.ContainsFunc(ids, func(id string) bool { return textfile.SameID(id, lesson) }) {
			all = append(all, lesson)
		}
	}
	return all
}

// each scans a row's learner and then its fields, and calls keep.
func (g *gatherer) each(fields []any, keep func(*progress.Record), query string, args []any) {
	if g.err != nil {
		return
	}
	var id profile.ID
	fields = append([]any{&id}, fields...)
	_, g.err = collect(g.tx, func(rows *sql.Rows, _ *struct{}) error {
		err := rows.Scan(fields...)
		keep(g.recordOf(id))
		return err
	}, query, args...)
}

func (g *gatherer) attempts(query string, args ...any) {
	var a progress.Attempt
	g.each(attemptFields(&a), func(into *progress.Record) {
		into.Attempts = append(into.Attempts, a)
		a = progress.Attempt{}
	}, query, args)
}

func (g *gatherer) stumbles(query string, args ...any) {
	var s progress.Stumble
	var piece string
	g.each([]any{&s.Attempt, &s.Number, moment{&s.At}, &s.Outcome, &s.Code, &s.Reason, &piece}, func(into *progress.Record) {
		s.Piece = progress.PieceNamed(piece)
		into.Stumbles = append(into.Stumbles, s)
		s = progress.Stumble{}
	}, query, args)
}

// places takes its query from FROM on, since the columns depend on the file's version.
func (g *gatherer) places(from string, args ...any) {
	hasGoes, err := hasVersion(g.tx, gamesVersion)
	g.err = cmp.Or(g.err, err)
	latestGo := "began_at, asked"
	if !hasGoes {
		latestGo = "iif(done AND step_key <> '', ended_at, 0), 0"
	}
	var p progress.Place
	fields := []any{&p.Lesson, &p.Step.Key, &p.Step.Index, moment{&p.Updated}, moment{&p.Ended}, &p.Done, moment{&p.Began}, &p.Asked}
	g.each(fields, func(into *progress.Record) {
		g.lessons[p.Lesson] = true
		into.SetPlace(p)
		p = progress.Place{}
	}, "SELECT learner_id, lesson, step_key, step_index, updated_at, ended_at, done, "+latestGo+" "+from+" ORDER BY updated_at", args)
}
