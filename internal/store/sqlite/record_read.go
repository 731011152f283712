package sqlite

import (
	"database/sql"
	"errors"

	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
)

// packEvery is how many attempts may be read as rows before the record is packed again.
const packEvery = 100

// revision counts the saves of one learner's work.
type revision int64

// readRecord is a record as it was at a revision.
type readRecord struct {
	progress.Record
	revision revision
	// unpacked counts the attempts that were read as rows, since the record was last packed.
	unpacked int
}

// Record returns all of a learner's work, which is none if there is no such learner.
func (s *Store) Record(id profile.ID) (progress.Record, error) {
	records, err := s.recordsOf("learner WHERE id = ?", id)
	if records[id] == nil {
		return progress.Record{}, err
	}
	return *records[id], err
}

// Records returns the record of each pupil in a class.
func (s *Store) Records(class roster.ClassID) (map[profile.ID]*progress.Record, error) {
	return s.recordsOf("pupil JOIN learner ON id = learner_id WHERE class_id = ?", class)
}

// recordsOf takes the rest of a query for learners. It reads only the rows that are newer
// than the copy in memory or, failing that, than the packed one.
func (s *Store) recordsOf(learners string, args ...any) (records map[profile.ID]*progress.Record, err error) {
	var toPack map[profile.ID]*readRecord
	err = s.read(func(tx *sql.Tx) error {
		records, toPack = map[profile.ID]*progress.Record{}, map[profile.ID]*readRecord{}
		hasRevisions, err := hasVersion(tx, orderVersion)
		if err != nil {
			return err
		}
		if !hasRevisions {
			return selectOldRecords(tx, records, learners, args)
		}
		revisions, err := selectRevisions(tx, learners, args)
		if err != nil {
			return err
		}
		for id, latest := range revisions {
			read, err := catchUp(tx, id, s.records.get(id), latest)
			if err != nil {
				return err
			}
			if read.unpacked >= packEvery {
				read = &readRecord{Record: read.Record, revision: read.revision}
				toPack[id] = read
			}
			s.records.put(id, read)
			records[id] = &read.Record
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	s.pack(toPack)
	return records, nil
}

func selectRevisions(tx *sql.Tx, learners string, args []any) (map[profile.ID]revision, error) {
	var id profile.ID
	var latest revision
	revisions := map[profile.ID]revision{}
	return revisions, each(tx, []any{&id, &latest}, func() { revisions[id] = latest }, "SELECT id, revision FROM "+learners, args...)
}

func selectOldRecords(tx *sql.Tx, into map[profile.ID]*progress.Record, learners string, args []any) error {
	ids, err := collect(tx, func(rows *sql.Rows, id *profile.ID) error { return rows.Scan(id) }, "SELECT id FROM "+learners, args...)
	for i := 0; i < len(ids) && err == nil; i++ {
		into[ids[i]] = &progress.Record{}
		*into[ids[i]], err = selectRecord(tx, ids[i])
	}
	return err
}

// catchUp takes the copy in memory, which may be nil, or newer than this transaction.
func catchUp(tx *sql.Tx, id profile.ID, known *readRecord, latest revision) (read *readRecord, err error) {
	if known == nil || known.revision > latest {
		if known, err = selectPacked(tx, id, latest); err != nil {
			return nil, err
		}
	}
	rows := everyRowOf(id)
	switch {
	case known == nil:
		known = &readRecord{Record: progress.RecordOf(nil, nil)}
	case known.revision == latest:
		return known, nil
	default:
		rows = rowsChangedSince(id, known.revision)
	}
	attempts, places, err := currentColumns.selectWork(tx, rows)
	return &readRecord{known.With(attempts, places), latest, known.unpacked + len(attempts)}, err
}

// selectPacked returns nil if there is no copy that this release can read.
func selectPacked(tx *sql.Tx, id profile.ID, latest revision) (*readRecord, error) {
	var read readRecord
	var data []byte
	err := tx.QueryRow("SELECT revision, data FROM packed_record WHERE learner_id = ? AND revision <= ?", id, latest).Scan(&read.revision, &data)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	record, isSound := unpackRecord(data)
	if err != nil || !isSound {
		return nil, err
	}
	read.Record = record
	return &read, nil
}

// pack only saves time later, so it is no matter if it fails.
func (s *Store) pack(records map[profile.ID]*readRecord) {
	if len(records) == 0 {
		return
	}
	_ = s.writeIfFree(func(tx *sql.Tx) error {
		for id, read := range records {
			// The file may have been replaced since, or the learner erased.
			if s.records.get(id) != read {
				continue
			}
			_, err := tx.Exec("REPLACE INTO packed_record SELECT id, ?, ? FROM learner WHERE id = ?", read.revision, packRecord(&read.Record), id)
			if err != nil {
				return err
			}
		}
		return nil
	})
}
