package sqlite

import (
	"bytes"
	"database/sql"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/storage"
)

func TestBackupAndRestore(t *testing.T) {
	s := filled(t)
	expect.OK(t, s.Save(1, answer("still in the log")))
	backup := filepath.Join(t.TempDir(), "cúltaca.db")
	expect.OK(t, s.Backup(backup))
	expect.Equal(t, len(files(t, filepath.Dir(backup))), 1)
	expect.Equal(t, storage.ProblemOf(s.Backup(backup)), storage.Exists)
	want := expect.Must(s.Record(1))
	expect.Must(s.Add("Cian"))

	other := open(t, filepath.Dir(s.Path()))
	expect.Must(other.Learners())
	_, err := s.Restore(backup, noon)
	expect.Equal(t, storage.ProblemOf(err), storage.InUse)
	expect.OK(t, other.Close())

	aside := expect.Must(s.Restore(backup, noon))
	expect.Equal(t, len(expect.Must(s.Learners())), 1)
	sameWork(t, expect.Must(s.Record(1)), want)
	again := expect.Must(s.Restore(aside, noon))
	expect.Equal(t, len(expect.Must(s.Learners())), 2)
	expect.Equal(t, s.Asides(), []string{again, aside})

	elsewhere := open(t, filepath.Join(t.TempDir(), "new"))
	expect.Equal(t, storage.ProblemOf(elsewhere.Backup(backup+"2")), storage.Missing)
	expect.Equal(t, expect.Must(elsewhere.Restore(backup, noon)), "")
	sameWork(t, expect.Must(elsewhere.Record(1)), want)
}

func TestWhatIsNoBackup(t *testing.T) {
	empty, gutted := filepath.Join(t.TempDir(), "empty.db"), filled(t).Path()
	expect.OK(t, os.WriteFile(empty, nil, 0o600))
	expect.OK(t, execute(t, gutted, "DROP TABLE place").Close())
	for path, want := range map[string]storage.Problem{empty: storage.Empty, gutted: storage.Damaged, t.TempDir(): storage.Damaged, empty + "x": storage.Missing} {
		_, err := Open(t.TempDir()).Inspect(path)
		expect.Equal(t, storage.ProblemOf(err), want)
	}
}

func TestErasingLeavesNoTrace(t *testing.T) {
	s := open(t, t.TempDir())
	kept, gone := expect.Must(s.Add("Aoife")), expect.Must(s.Add("Zebedee"))
	for n := range 150 {
		expect.OK(t, s.Save(kept.ID, answer(fmt.Sprint("mine", n))))
		expect.OK(t, s.Save(gone.ID, answer(fmt.Sprint("Zebedee typed ", n))))
	}
	expect.OK(t, s.SaveGame(gameOf(gone.ID, 0)))
	want := expect.Must(s.Record(kept.ID))
	onlooker := open(t, filepath.Dir(s.Path()))
	expect.Must(onlooker.Learners())
	traces := func() (n int) {
		for _, data := range files(t, filepath.Dir(s.Path())) {
			n += strings.Count(data, "Zebedee") + strings.Count(data, "rnbqkbnr")
		}
		return n
	}
	if traces() == 0 {
		t.Fatal("the search cannot see what is there")
	}

	expect.Equal(t, s.Erase(gone.ID, 99), profile.ErrNoLearner)
	expect.Equal(t, len(expect.Must(s.Learners())), 2)
	expect.OK(t, s.Erase(gone.ID))
	expect.Equal(t, traces(), 0)
	sameWork(t, expect.Must(s.Record(kept.ID)), want)
	if expect.Must(s.Add("Cian")).ID == gone.ID {
		t.Error("the id was used again")
	}
	expect.Equal(t, onlooker.Save(gone.ID, answer("b2")), profile.ErrNoLearner)
}

func TestErasingReachesEveryTable(t *testing.T) {
	expect.OK(t, filled(t).read(func(tx *sql.Tx) error {
		loose, err := collect(tx, func(rows *sql.Rows, name *string) error { return rows.Scan(name) },
			`SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE c.name IN ('learner_id', 'attempt_id', 'game_id')
			AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_list(t.name) k WHERE k."from" = c.name AND k.on_delete = iif(t.name || '.' || c.name IN ('player.learner_id', 'entrant.learner_id', 'board.game_id'), 'SET NULL', 'CASCADE'))`)
		expect.Equal(t, loose, nil)
		return err
	}))
}

func TestExportedTextStaysText(t *testing.T) {
	s := open(t, t.TempDir())
	id := expect.Must(s.Add("=SUM(1)")).ID
	expect.OK(t, s.Save(id, answer("\t@x", "a;+1", "Ó \"Sé\", é\x1b")))
	expect.OK(t, s.Save(expect.Must(s.Add("Cian")).ID, answer("not theirs")))
	var sheet, object bytes.Buffer
	export := expect.Must(s.Export(id))
	expect.OK(t, export.WriteCSV(&sheet))
	expect.OK(t, export.WriteJSON(&object))

	var cells []string
	for _, row := range expect.Must(csv.NewReader(&sheet).ReadAll()) {
		cells = append(cells, row[0], row[8])
	}
	expect.Equal(t, cells, []string{"\uFEFFname", "value", "'=SUM(1)", "'@x", "'=SUM(1)", "a;'+1", "'=SUM(1)", `Ó "Sé", é`})
	if text := object.String(); !strings.Contains(text, `"name":"=SUM(1)"`) || strings.Count(text, `"reason":"wrong-shape"`) != 3 {
		t.Error(text)
	}
}

func TestABackupThatCannotBeLookedForIsNotSaidToExist(t *testing.T) {
	const tooLong = 300
	err := filled(t).Backup(filepath.Join(t.TempDir(), strings.Repeat("a", tooLong)+".db"))
	if err == nil || storage.ProblemOf(err) == storage.Exists {
		t.Errorf("got %v, want the reason why the name cannot be used", err)
	}
}
