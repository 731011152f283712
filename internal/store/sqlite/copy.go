package sqlite

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"io"

	"ficheall/internal/learn/storage"
)

// memoryCopy is a store whose one connection is to a database in memory.
type memoryCopy struct{ *Store }

// Copy checks the database and copies it into memory, so it needs no room on any disk.
func (s *Store) Copy() (storage.Copy, error) {
	if err := s.checkForCopying(); err != nil {
		return nil, err
	}
	// Connections share such a database by its name, and it lasts while any is open.
	address := "file:/" + rand.Text() + "?vfs=memdb"
	db, _ := sql.Open("sqlite", address+"&"+everyConnection+"&"+writersOptions) // fails only for an unknown driver
	db.SetMaxOpenConns(1)
	err := db.Ping()
	if err == nil {
		err = s.look(func(source *sql.DB) error {
			_, err := source.Exec("VACUUM INTO ?", address)
			return err
		})
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	copied := Open(s.folder())
	copied.reader, copied.writer = db, db
	return memoryCopy{copied}, nil
}

func (c memoryCopy) Size() (size int64, err error) {
	err = c.reader.QueryRow("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&size)
	return size, err
}

// WriteTo goes a page at a time, so that the database is not in memory twice.
func (c memoryCopy) WriteTo(w io.Writer) (written int64, err error) {
	pages, err := c.reader.Query("SELECT data FROM sqlite_dbpage ORDER BY pgno")
	if err != nil {
		return 0, err
	}
	defer func() { _ = pages.Close() }() // Err reports the same
	for pages.Next() {
		var page sql.RawBytes
		if err := pages.Scan(&page); err != nil {
			return written, err
		}
		n, err := w.Write(page)
		written += int64(n)
		if err != nil {
			return written, err
		}
	}
	return written, pages.Err()
}
