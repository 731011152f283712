package sqlite

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/storage"
)

// filled returns a closed database of some pages, with one learner.
func filled(t testing.TB) *Store {
	s := open(t, t.TempDir())
	id := expect.Must(s.Add("Aoife")).ID
	for range 20 {
		expect.OK(t, s.Save(id, answer(strings.Repeat("b2 ", 100), "c3")))
	}
	expect.OK(t, s.Close())
	return s
}

func execute(t testing.TB, path, statement string) *sql.DB {
	db := connect(path, "")
	t.Cleanup(func() { _ = db.Close() })
	expect.Must(db.Exec(statement))
	return db
}

func rewrite(change func([]byte) []byte) func(testing.TB, string) {
	return func(t testing.TB, path string) {
		expect.OK(t, os.WriteFile(path, change(expect.Must(os.ReadFile(path))), 0o600))
	}
}

var spoilers = map[string]struct {
	spoil func(t testing.TB, path string)
	want  storage.Problem
}{
	"text":           {rewrite(func([]byte) []byte { return []byte("ainm,rang\nAoife,3\n") }), storage.Damaged},
	"cut short":      {rewrite(func(data []byte) []byte { return data[:len(data)/2] }), storage.Damaged},
	"cut to nothing": {rewrite(func([]byte) []byte { return nil }), storage.Empty},
	"cut to a byte":  {rewrite(func(data []byte) []byte { return data[:1] }), storage.Damaged},
	"last page": {rewrite(func(data []byte) []byte {
		return append(data[:len(data)-4096], bytes.Repeat([]byte{0xee}, 4096)...)
	}), storage.Damaged},
	"another program's": {func(t testing.TB, path string) {
		expect.OK(t, os.Remove(path))
		expect.OK(t, execute(t, path, "CREATE TABLE recipes (name)").Close())
	}, storage.Damaged},
	"newer": {func(t testing.TB, path string) { expect.OK(t, execute(t, path, "PRAGMA user_version = 999").Close()) }, storage.Newer},
	"newer, killed with its log unmerged": {func(t testing.TB, path string) {
		db := execute(t, path, "PRAGMA user_version = 999")
		left := files(t, filepath.Dir(path))
		expect.OK(t, db.Close())
		for name, data := range left {
			expect.OK(t, os.WriteFile(filepath.Join(filepath.Dir(path), name), []byte(data), 0o600))
		}
	}, storage.Newer},
}

// contents leaves out the log's index, which holds no data.
func contents(t testing.TB, s *Store) map[string]string {
	all := files(t, filepath.Dir(s.Path()))
	delete(all, FileName+indexSuffix)
	return all
}

func TestAnUnusableFileIsNamedAndLeftAlone(t *testing.T) {
	for name, c := range spoilers {
		t.Run(name, func(t *testing.T) {
			s := filled(t)
			c.spoil(t, s.Path())
			before := contents(t, s)
			for _, use := range []func(*Store) error{
				(*Store).Check, (*Store).Glance, (*Store).Prepare,
				func(s *Store) error { _, err := s.Copy(); return err },
				func(s *Store) error { return s.Save(1, answer("b2")) },
				func(s *Store) error { return s.Erase(1) },
				func(s *Store) error { return s.Backup(filepath.Join(t.TempDir(), "copy.db")) },
			} {
				fresh := Open(filepath.Dir(s.Path()))
				err := use(fresh)
				if storage.ProblemOf(err) != c.want || !strings.Contains(err.Error(), s.Path()) {
					t.Errorf("got %v, want %s", err, c.want)
				}
				expect.OK(t, fresh.Close())
			}
			if !reflect.DeepEqual(contents(t, s), before) {
				t.Error("the files were changed")
			}
		})
	}
}

func TestAnUnusableBackupChangesNothing(t *testing.T) {
	for name, c := range spoilers {
		t.Run(name, func(t *testing.T) {
			backup, s := filled(t), filled(t)
			c.spoil(t, backup.Path())
			before, backupBefore := contents(t, s), contents(t, backup)
			_, err := s.Restore(backup.Path(), noon)
			expect.Equal(t, storage.ProblemOf(err), c.want)
			if !reflect.DeepEqual(contents(t, s), before) || !reflect.DeepEqual(contents(t, backup), backupBefore) {
				t.Error("the files were changed")
			}
		})
	}
}

func TestRestoringOverAnUnusableFileKeepsIt(t *testing.T) {
	for name, c := range spoilers {
		t.Run(name, func(t *testing.T) {
			backup, s := filled(t), filled(t)
			c.spoil(t, s.Path())
			before := contents(t, s)
			expect.Equal(t, storage.ProblemOf(s.Check()), c.want)
			aside := filepath.Base(expect.Must(s.Restore(backup.Path(), noon)))
			after := contents(t, s)
			if after[aside] != before[FileName] || after[aside+logSuffix] != before[FileName+logSuffix] {
				t.Error("the old file was not kept as it was")
			}
			expect.OK(t, s.Save(1, answer("b2")))
			expect.Equal(t, len(expect.Must(s.Record(1)).Attempts), 21)
		})
	}
}

func TestAFullDatabaseLosesNothingAndCatchesUp(t *testing.T) {
	s := filled(t)
	expect.OK(t, s.Prepare())
	expect.Must(s.writer.Exec("PRAGMA max_page_count = 1"))
	work := answer(slices.Repeat([]string{strings.Repeat("x", 400)}, 50)...)
	expect.Equal(t, storage.ProblemOf(s.Save(1, work)), storage.Full)
	expect.Equal(t, len(expect.Must(s.Record(1)).Attempts), 20)

	expect.Must(s.writer.Exec("PRAGMA max_page_count = 100000"))
	expect.OK(t, s.Save(1, work))
	expect.Equal(t, len(stumblesIn(expect.Must(s.Record(1)))), 90)
}

func TestAFileInPlaceOfTheFolder(t *testing.T) {
	s := open(t, filled(t).Path())
	expect.Equal(t, expect.Must(s.Learners()), nil)
	expect.Equal(t, storage.ProblemOf(s.Prepare()), storage.Failed)
}
