package sqlite

import (
	"cmp"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"ficheall/internal/learn/storage"
)

// applicationID marks a database as ours. It spells "Fich".
const applicationID = 0x46696368

// A file NNN_name.sql takes the schema from version NNN-1 to NNN. One that has
// been released never changes.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

// The first versions of the schema to have classes, and to keep finished games and goes at a lesson.
const (
	classVersion = 2
	gamesVersion = 3
	// From this version on, work has an order that does not depend on the clock.
	orderVersion = 4
	// From this version on, set work has a due date and a week.
	dueVersion = 5
	// From this version on, what badges and personal bests are earned by is kept.
	tallyVersion = 6
	// From this version on, there are clocks, games between classmates, and tournaments.
	playVersion = 7
	// From this version on, homework is handed in.
	homeworkVersion = 8
)

// hasVersion lets a backup, or a file that cannot be migrated, be read as it is.
func hasVersion(tx *sql.Tx, wanted int) (bool, error) {
	var version int
	err := tx.QueryRow("PRAGMA user_version").Scan(&version)
	return version >= wanted, err
}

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
	// Every transaction asks, and these are far quicker than one query of the pragmas' tables.
	err := cmp.Or(tx.QueryRow("PRAGMA user_version").Scan(&version), tx.QueryRow("PRAGMA application_id").Scan(&application))
	if err == nil && version == 0 {
		err = tx.QueryRow("SELECT count(*) FROM sqlite_schema").Scan(&tables)
	}
	switch {
	case err != nil:
		return 0, err
	case version == 0 && application == 0 && tables == 0:
		return 0, nil
	case version > len(m):
		return 0, &storage.Error{Problem: storage.Newer, Path: path}
	case application != applicationID || version < 1:
		return 0, &storage.Error{Problem: storage.Damaged, Path: path, Err: errors.New("not a Ficheall database")}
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
	return m.stamp(tx)
}

// stamp marks a database as ours, and of the latest version. It always writes.
func (m schema) stamp(tx *sql.Tx) error {
	_, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(m)))
	return err
}

// checkPages reads the whole file.
func checkPages(tx *sql.Tx, path string) error {
	var verdict string
	if err := tx.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return &storage.Error{Problem: storage.Damaged, Path: path, Err: errors.New(verdict)}
	}
	return nil
}

// fewPages is a megabyte, which is checked in a few milliseconds.
const fewPages = 256

// checkPagesIfFew leaves the damage in a large file to be found when it is met.
func checkPagesIfFew(tx *sql.Tx, path string) error {
	var pages int
	if err := tx.QueryRow("PRAGMA page_count").Scan(&pages); err != nil || pages > fewPages {
		return err
	}
	return checkPages(tx, path)
}
