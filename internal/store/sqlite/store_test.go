package sqlite

import (
	"database/sql"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/skill"
	"ficheall/internal/learn/storage"
	"ficheall/internal/learn/study"
	"ficheall/internal/store/storetest"
	"ficheall/rules"
)

var noon = time.UnixMilli(1_797_768_000_000)

func open(t testing.TB, folder string) *Store {
	s := Open(folder)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func uci(text string) rules.Move {
	m, _ := rules.ParseUCI(text)
	return m
}

func illegal(text string) progress.Input {
	return progress.Input{
		Input: exercise.Typed(text), At: noon, Letters: rules.IrishLetters, Outcome: exercise.Illegal,
		Fault: skill.Fault{Reason: rules.WrongShape, Code: exercise.Explained, Piece: rules.Rook},
	}
}

func answer(texts ...string) progress.Change {
	work := progress.Change{Attempt: &progress.Attempt{Occasion: progress.InLesson, Item: "caiseal", Step: progress.Step{Key: "k", Index: 2}}}
	work.Attempt.Note(exercise.Score{}, noon)
	for _, text := range texts {
		work.Inputs = append(work.Inputs, illegal(text))
	}
	return work
}

// files maps the names in a folder to their contents.
func files(t testing.TB, folder string) map[string]string {
	t.Helper()
	contents := map[string]string{}
	for _, entry := range expect.Must(os.ReadDir(folder)) {
		contents[entry.Name()] = string(expect.Must(os.ReadFile(filepath.Join(folder, entry.Name()))))
	}
	return contents
}

func TestReadingCreatesNothing(t *testing.T) {
	parent := t.TempDir()
	s := open(t, filepath.Join(parent, "data"))
	expect.Equal(t, expect.Must(s.Learners()), nil)
	expect.Equal(t, expect.Must(s.Record(1)), progress.Record{})
	expect.OK(t, s.Check())
	expect.OK(t, s.Close())
	expect.Equal(t, len(files(t, parent)), 0)

	expect.Must(s.Add("Aoife"))
	expect.OK(t, s.Close())
	before := files(t, filepath.Dir(s.Path()))
	expect.Equal(t, len(before), 1)
	expect.Equal(t, len(expect.Must(s.Learners())), 1)
	expect.OK(t, s.Close())
	expect.Equal(t, files(t, filepath.Dir(s.Path())), before)
}

func TestMigrationsAreNumberedInOrder(t *testing.T) {
	for i, entry := range expect.Must(migrationFiles.ReadDir("migrations")) {
		expect.Equal(t, strings.TrimLeft(entry.Name()[:4], "0"), strconv.Itoa(i+1)+"_")
	}
}

func TestAMigrationKeepsDataOrChangesNothing(t *testing.T) {
	folder := t.TempDir()
	old := open(t, folder)
	aoife := expect.Must(old.Add("Aoife"))

	broken := open(t, folder)
	broken.schema = append(broken.schema, "DELETE FROM learner; NONSENSE")
	expect.Equal(t, storage.ProblemOf(broken.Prepare()), storage.Failed)
	expect.Equal(t, expect.Must(old.Learners()), []profile.Profile{aoife})

	next := open(t, folder)
	next.schema = append(next.schema, "CREATE TABLE later (n); INSERT INTO later VALUES (7)")
	var n int
	expect.OK(t, next.read(func(tx *sql.Tx) error { return tx.QueryRow("SELECT n FROM later").Scan(&n) }))
	expect.Equal(t, n, 7)
	expect.Equal(t, expect.Must(next.Learners()), []profile.Profile{aoife})
	expect.Equal(t, storage.ProblemOf(old.Save(aoife.ID, answer("b2"))), storage.Newer)
}

func TestFolder(t *testing.T) {
	base := t.TempDir()
	home := func() (string, error) { return "home", nil }
	for _, c := range []struct{ given, system, variable, want string }{
		{"mine", "linux", "FICHEALL_DATA", "mine"},
		{"", "windows", "FICHEALL_DATA", base},
		{"", "linux", "", "home/.local/share/ficheall"},
		{"", "linux", "XDG_DATA_HOME", base + "/ficheall"},
		{"", "darwin", "XDG_DATA_HOME", "home/Library/Application Support/Ficheall"},
		{"", "windows", "LOCALAPPDATA", base + "/Ficheall"},
	} {
		env := func(name string) string { return map[string]string{c.variable: base}[name] }
		expect.Equal(t, expect.Must(folder(c.given, c.system, env, home)), filepath.FromSlash(c.want))
	}
}

// TestTheContract reads through a second Store, as another program or the next day's would.
func TestTheContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) (study.Store, study.Store) {
		folder := filepath.Join(t.TempDir(), "Ó Sé #1 100% & a=b")
		return open(t, folder), open(t, folder)
	})
}

// gameOf is a game of one move. An id of 0 is a guest.
func gameOf(white, black profile.ID) *game.Record {
	return &game.Record{
		Match:  game.Match{Start: rules.Start(), Players: [2]game.Player{{Learner: int64(white)}, {Learner: int64(black)}}},
		Inputs: []game.Input{{Action: game.Move, Move: uci("e2e4"), At: noon}}, Result: game.Result{Outcome: game.Unfinished},
	}
}

func TestAGameOutlastsOneOfItsLearnersButNotBoth(t *testing.T) {
	s := open(t, t.TempDir())
	kept, gone := expect.Must(s.Add("Aoife")).ID, expect.Must(s.Add("Cian")).ID
	played := gameOf(kept, gone)
	expect.OK(t, s.SaveGame(played))
	expect.OK(t, s.Erase(gone))
	played.Players[rules.Black] = game.Player{}
	expect.Equal(t, expect.Must(s.Games(kept, everyGame)), []game.Record{*played})
	expect.OK(t, s.Erase(kept))
	var rows int
	expect.OK(t, s.read(func(tx *sql.Tx) error {
		return tx.QueryRow("SELECT (SELECT count(*) FROM game) + (SELECT count(*) FROM player) + (SELECT count(*) FROM game_input)").Scan(&rows)
	}))
	expect.Equal(t, rows, 0)
}
