package sqlite

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ficheall/internal/learn/storage"
)

// copyAlone copies a database as a user would, without its log.
func copyAlone(t *testing.T, s *Store) string {
	path := filepath.Join(t.TempDir(), FileName)
	ok(t, os.WriteFile(path, must(os.ReadFile(s.Path())), 0o600))
	return path
}

func TestACopyOfTheOpenFileAloneIsSoundAndSoonWhole(t *testing.T) {
	s := open(t, t.TempDir())
	must(s.Add("Aoife"))
	equal(t, len(must(s.Inspect(copyAlone(t, s))).Learners), 1)

	must(s.Add("Cian"))
	for tries := 0; ; tries++ {
		if contents, _ := s.Inspect(copyAlone(t, s)); len(contents.Learners) == 2 {
			break
		}
		if tries == 600 {
			t.Fatal("the log was never folded in")
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func TestClosingLeavesTheFileWholeWhileAnotherProgramHasItOpen(t *testing.T) {
	s := filled(t)
	must(open(t, s.folder()).Learners())
	must(s.Add("Cian"))
	ok(t, s.Close())
	equal(t, len(must(s.Inspect(copyAlone(t, s))).Learners), 2)
}

func TestACopyWhoseTablesWereAllInItsLogIsNotCalledDamaged(t *testing.T) {
	s := Open(t.TempDir())
	execute(t, s.Path(), "PRAGMA journal_mode = WAL; CREATE TABLE learner (name)")
	_, err := s.Inspect(copyAlone(t, s))
	equal(t, storage.ProblemOf(err), storage.Partial)
}

func TestAFileCutToNothingKeepsItsLog(t *testing.T) {
	s := open(t, t.TempDir())
	killAfter(t, 5, s.folder())
	ok(t, os.Truncate(s.Path(), 0))
	log := must(os.ReadFile(s.Path() + logSuffix))
	_, err := s.Learners()
	equal(t, storage.ProblemOf(err), storage.Empty)
	equal(t, storage.ProblemOf(s.Prepare()), storage.Empty)
	equal(t, must(os.ReadFile(s.Path()+logSuffix)), log)
}

func TestAFirstStartThatWasKilledIsCarriedOn(t *testing.T) {
	s := open(t, t.TempDir())
	ok(t, markIfNew(s.Path()))
	ok(t, os.WriteFile(s.Path(), nil, 0o600))
	equal(t, must(s.Learners()), nil)
	must(s.Add("Aoife"))
	ok(t, s.Close())
	equal(t, len(files(t, s.folder())), 1)
}

// damagedDeepInside returns a large, closed database, and the one attempt that is spoiled.
func damagedDeepInside(t *testing.T) (s *Store, attempt int64) {
	s = filled(t)
	other := must(s.Add("Cian")).ID
	work := answer(slices.Repeat([]string{strings.Repeat("x", 400)}, 4000)...)
	work.Inputs[2000] = illegal("the spot")
	ok(t, s.Save(other, work))
	ok(t, s.Close())
	rewrite(func(data []byte) []byte {
		page := bytes.Index(data, []byte("the spot")) / firstPageSize * firstPageSize
		copy(data[page:], bytes.Repeat([]byte{0xee}, firstPageSize))
		return data
	})(t, s.Path())
	return s, work.Attempt.ID
}

func TestADamagedFileIsNotReplacedUnderAProgramThatIsUsingIt(t *testing.T) {
	s, _ := damagedDeepInside(t)
	backup, restorer := filled(t).Path(), open(t, s.folder())
	ok(t, s.Save(1, answer("b2")))
	_, err := restorer.Restore(backup, noon)
	equal(t, storage.ProblemOf(err), storage.InUse)
	equal(t, s.Asides(), nil)
	ok(t, s.Close())
	must(restorer.Restore(backup, noon))
	ok(t, restorer.Check())
}

func TestDamageInALargeFileIsFoundWhenItIsMet(t *testing.T) {
	s, attempt := damagedDeepInside(t)
	// A start that read every page would fail here.
	ok(t, s.Glance())
	ok(t, s.Prepare())
	ok(t, s.Close())
	for _, use := range []func(*Store) error{
		(*Store).Check,
		func(s *Store) error { _, err := s.Inputs(attempt); return err },
		func(s *Store) error { _, err := s.Copy(); return err },
		func(s *Store) error { _, err := s.Inspect(s.Path()); return err },
		func(s *Store) error { return s.Backup(filepath.Join(t.TempDir(), "copy.db")) },
		func(s *Store) error { return s.Erase(1) },
	} {
		equal(t, storage.ProblemOf(use(open(t, s.folder()))), storage.Damaged)
	}
}

func TestEveryConnectionAsksMacOSForAFullSync(t *testing.T) {
	s := filled(t)
	ok(t, s.Prepare())
	for _, db := range []*sql.DB{s.reader, s.writer} {
		for _, setting := range []string{"fullfsync", "checkpoint_fullfsync"} {
			var on bool
			ok(t, db.QueryRow("PRAGMA "+setting).Scan(&on))
			equal(t, on, true)
		}
	}
}

func TestACopyInMemoryTakesWorkAndIsABackup(t *testing.T) {
	s := filled(t)
	copied := must(s.Copy())
	ok(t, copied.Save(1, answer("b2")))
	var backup bytes.Buffer
	equal(t, must(copied.WriteTo(&backup)), must(copied.Size()))
	ok(t, copied.Close())
	equal(t, len(must(s.Record(1)).Attempts), 20)

	must(s.Restore(must(s.Receive(&backup)), noon))
	equal(t, len(must(s.Record(1)).Attempts), 21)
}

func TestErasingReachesDraftsAndAReceivedBackup(t *testing.T) {
	s := filled(t)
	data := must(os.ReadFile(s.Path()))
	ok(t, s.Prepare())
	must(s.Receive(bytes.NewReader(data)))
	left, then := filepath.Join(s.folder(), ".ficheall-4021775923"), time.Now().Add(-time.Minute)
	ok(t, os.WriteFile(left, data, 0o600))
	ok(t, os.Chtimes(left, then, then))
	ok(t, s.Erase(1))
	ok(t, s.Close())
	equal(t, len(must(os.ReadDir(s.folder()))), 1)
}
