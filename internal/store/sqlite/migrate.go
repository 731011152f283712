package sqlite

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
)

// applicationID marks a database as ours. It spells "Fich".
const applicationID = 0x46696368

// A file NNN_name.sql takes the schema from version NNN-1 to NNN. One that has
// been released never changes.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

// schema is the migrations in order, so its length is the latest version.
type schema []string

func builtInSchema() (migrations schema) {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // the pattern is sound
	for _, name := range names {
		text, _ := migrationFiles.ReadFile(name) // it has just been listed
		migrations = append(migrations, string(text))
	}
	return migrations
}

// version returns a database's version, which is 0 if it is empty.
func (m schema) version(tx *sql.Tx, path string) (int, error) {
	var version, application, tables int
	err := tx.QueryRow(`SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_user_version, pragma_application_id`).Scan(&version, &application, &tables)
	switch {
	case err != nil:
		return 0, err
	case version == 0 && application == 0 && tables == 0:
		return 0, nil
	case version > len(m):
		return 0, &Error{Problem: Newer, Path: path}
	case application != applicationID || version < 1:
		return 0, &Error{Damaged, path, errors.New("not a Ficheall database")}
	}
	return version, nil
}

// migrate runs in the transaction of the write that needs it, so of two programs
// that start at once, the second finds the work done.
func (m schema) migrate(tx *sql.Tx, path string) error {
	version, err := m.version(tx, path)
	if err != nil || version == len(m) {
		return err
	}
	for _, migration := range m[version:] {
		if _, err := tx.Exec(migration); err != nil {
			return err
		}
	}
	_, err = tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(m)))
	return err
}

// checkPages reads the whole file.
func checkPages(tx *sql.Tx, path string) error {
	var verdict string
	if err := tx.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return &Error{Damaged, path, errors.New(verdict)}
	}
	return nil
}
