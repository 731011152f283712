package sqlite

import (
	"database/sql"
	"fmt"
	"time"
)

// millis stores the zero time as 0.
func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

// moment scans what millis stored.
type moment struct{ into *time.Time }

func (m moment) Scan(value any) error {
	ms, ok := value.(int64)
	if !ok {
		return fmt.Errorf("%v is not a time", value)
	}
	if ms != 0 {
		*m.into = time.UnixMilli(ms)
	}
	return nil
}

// span scans a duration that was stored in milliseconds.
type span struct{ into *time.Duration }

func (s span) Scan(value any) error {
	ms, ok := value.(int64)
	if !ok {
		return fmt.Errorf("%v is not a duration", value)
	}
	*s.into = time.Duration(ms) * time.Millisecond
	return nil
}

// each scans every row of a query into the same fields, and calls keep after each.
func each(tx *sql.Tx, fields []any, keep func(), query string, args ...any) error {
	_, err := collect(tx, func(rows *sql.Rows, _ *struct{}) error {
		err := rows.Scan(fields...)
		keep()
		return err
	}, query, args...)
	return err
}
