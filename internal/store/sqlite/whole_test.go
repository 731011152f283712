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

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/storage"
)

// copyAlone copies a database as a user would, without its log.
func copyAlone(t *testing.T, s *Store) string {
	path := filepath.Join(t.TempDir(), FileName)
	expect.OK(t, os.WriteFile(path, expect.Must(os.ReadFile(s.Path())), 0o600))
	return path
}

func TestACopyOfTheOpenFileAloneIsSoundAndSoonWhole(t *testing.T) {
	s := open(t, t.TempDir())
	expect.Must(s.Add("Aoife"))
	expect.Equal(t, len(expect.Must(s.Inspect(copyAlone(t, s))).Learners), 1)

	expect.Must(s.Add("Cian"))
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
	expect.Must(open(t, s.folder()).Learners())
	expect.Must(s.Add("Cian"))
	expect.OK(t, s.Close())
	expect.Equal(t, len(expect.Must(s.Inspect(copyAlone(t, s))).Learners), 2)
}

func TestACopyWhoseTablesWereAllInItsLogIsNotCalledDamaged(t *testing.T) {
	s := Open(t.TempDir())
	execute(t, s.Path(), "PRAGMA journal_mode = WAL; CREATE TABLE learner (name)")
	_, err := s.Inspect(copyAlone(t, s))
	expect.Equal(t, storage.ProblemOf(err), storage.Partial)
}

func TestAFileCutToNothingKeepsItsLog(t *testing.T) {
	s := open(t, t.TempDir())
	killAfter(t, 5, s.folder())
	expect.OK(t, os.Truncate(s.Path(), 0))
	log := expect.Must(os.ReadFile(s.Path() + logSuffix))
	_, err := s.Learners()
	expect.Equal(t, storage.ProblemOf(err), storage.Empty)
	expect.Equal(t, storage.ProblemOf(s.Prepare()), storage.Empty)
	expect.Equal(t, expect.Must(os.ReadFile(s.Path()+logSuffix)), log)
}

func TestAFirstStartThatWasKilledIsCarriedOn(t *testing.T) {
	s := open(t, t.TempDir())
	expect.OK(t, markIfNew(s.Path()))
	expect.OK(t, os.WriteFile(s.Path(), nil, 0o600))
	expect.Equal(t, expect.Must(s.Learners()), nil)
	expect.Must(s.Add("Aoife"))
	expect.OK(t, s.Close())
	expect.Equal(t, len(files(t, s.folder())), 1)
}

// damagedDeepInside returns a large, closed database, and the one attempt that is spoiled.
func damagedDeepInside(t *testing.T) (s *Store, attempt int64) {
	s = filled(t)
	other := expect.Must(s.Add("Cian")).ID
	work := answer(slices.Repeat([]string{strings.Repeat("x", 400)}, 4000)...)
	work.Inputs[2000] = illegal("the spot")
	expect.OK(t, s.Save(other, work))
	expect.OK(t, s.Close())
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
	expect.OK(t, s.Save(1, answer("b2")))
	_, err := restorer.Restore(backup, noon)
	expect.Equal(t, storage.ProblemOf(err), storage.InUse)
	expect.Equal(t, s.Asides(), nil)
	expect.OK(t, s.Close())
	expect.Must(restorer.Restore(backup, noon))
	expect.OK(t, restorer.Check())
}

func TestDamageInALargeFileIsFoundWhenItIsMet(t *testing.T) {
	s, attempt := damagedDeepInside(t)
	// A start that read every page would fail here.
	expect.OK(t, s.Glance())
	expect.OK(t, s.Prepare())
	expect.OK(t, s.Close())
	for _, use := range []func(*Store) error{
		(*Store).Check,
		func(s *Store) error { _, err := s.Inputs(attempt); return err },
		func(s *Store) error { _, err := s.Copy(); return err },
		func(s *Store) error { _, err := s.Inspect(s.Path()); return err },
		func(s *Store) error { return s.Backup(filepath.Join(t.TempDir(), "copy.db")) },
		func(s *Store) error { return s.Erase(1) },
	} {
		expect.Equal(t, storage.ProblemOf(use(open(t, s.folder()))), storage.Damaged)
	}
}

func TestEveryConnectionAsksMacOSForAFullSync(t *testing.T) {
	s := filled(t)
	expect.OK(t, s.Prepare())
	for _, db := range []*sql.DB{s.reader, s.writer} {
		for _, setting := range []string{"fullfsync", "checkpoint_fullfsync"} {
			var on bool
			expect.OK(t, db.QueryRow("PRAGMA "+setting).Scan(&on))
			expect.Equal(t, on, true)
		}
	}
}

func TestACopyInMemoryTakesWorkAndIsABackup(t *testing.T) {
	s := filled(t)
	copied := expect.Must(s.Copy())
	expect.OK(t, copied.Save(1, answer("b2")))
	var backup bytes.Buffer
	expect.Equal(t, expect.Must(copied.WriteTo(&backup)), expect.Must(copied.Size()))
	expect.OK(t, copied.Close())
	expect.Equal(t, len(expect.Must(s.Record(1)).Attempts), 20)

	expect.Must(s.Restore(expect.Must(s.Receive(&backup)), noon))
	expect.Equal(t, len(expect.Must(s.Record(1)).Attempts), 21)
}

func TestErasingReachesDraftsAndAReceivedBackup(t *testing.T) {
	s := filled(t)
	data := expect.Must(os.ReadFile(s.Path()))
	expect.OK(t, s.Prepare())
	expect.Must(s.Receive(bytes.NewReader(data)))
	left, then := filepath.Join(s.folder(), ".ficheall-4021775923"), time.Now().Add(-time.Minute)
	expect.OK(t, os.WriteFile(left, data, 0o600))
	expect.OK(t, os.Chtimes(left, then, then))
	expect.OK(t, s.Erase(1))
	expect.OK(t, s.Close())
	expect.Equal(t, len(expect.Must(os.ReadDir(s.folder()))), 1)
}
