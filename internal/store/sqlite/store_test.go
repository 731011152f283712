package sqlite

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/progress"
	"ficheall/rules"
)

var noon = time.UnixMilli(1_797_768_000_000)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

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
		Fault: progress.Fault{Reason: rules.WrongShape, Code: exercise.Explained, Piece: rules.Rook},
	}
}

func answer(texts ...string) Work {
	work := Work{Attempt: &progress.Attempt{Activity: progress.InLesson, Item: "caiseal", Step: progress.Step{Key: "k", Index: 2}}}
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
	for _, entry := range must(os.ReadDir(folder)) {
		contents[entry.Name()] = string(must(os.ReadFile(filepath.Join(folder, entry.Name()))))
	}
	return contents
}

func TestReadingCreatesNothing(t *testing.T) {
	parent := t.TempDir()
	s := open(t, filepath.Join(parent, "data"))
	equal(t, must(s.Learners()), nil)
	equal(t, must(s.Record(1)), progress.Record{})
	ok(t, s.Check())
	ok(t, s.Close())
	equal(t, len(files(t, parent)), 0)

	must(s.Add("Aoife"))
	ok(t, s.Close())
	before := files(t, filepath.Dir(s.Path()))
	equal(t, len(before), 1)
	equal(t, len(must(s.Learners())), 1)
	ok(t, s.Close())
	equal(t, files(t, filepath.Dir(s.Path())), before)
}

func TestWorkComesBackAsItWasSaved(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "Ó Sé #1 100% & a=b")
	s := open(t, folder)
	id := must(s.Unnamed()).ID
	work := answer("b2")
	ok(t, s.Save(id, work))
	for _, in := range []exercise.Input{
		exercise.Moved(uci("e7e8n")), exercise.Picked(rules.SquareAt(4, 3)), exercise.Chose(2), {Action: exercise.Hint},
		{Action: exercise.Undo}, {Action: exercise.Reset}, {Action: exercise.Reveal}, {Action: exercise.Resign}, {Action: exercise.OfferDraw},
	} {
		work.Inputs = append(work.Inputs, progress.Input{Input: in, At: noon, Outcome: exercise.Noted})
	}
	work.Attempt.Note(exercise.Score{Mistakes: 2, Hints: 1, Revealed: true, Stars: 1}, noon.Add(time.Minute))
	work.Place = &progress.Place{Lesson: "caiseal", Step: progress.Step{Key: "next", Index: 3}, Updated: noon}
	ok(t, s.Save(id, work))
	game := &Game{Start: rules.Start(), Moves: []rules.Move{uci("e2e4")}, Side: rules.Black, Level: 3, Coach: true, Seed: 1<<63 + 5}
	ok(t, s.SaveGame(id, game))
	ok(t, s.Prefer(id, Preferences{Language: "en", Letters: "ga"}))
	ok(t, s.Prefer(id, Preferences{BoardStyle: "ascii"}))
	ok(t, s.Close())

	s = open(t, folder)
	equal(t, must(s.Learners()), []Learner{{id, "", Preferences{"en", "ga", "ascii"}}})
	equal(t, must(s.Record(id)), progress.Record{
		Attempts: []progress.Attempt{*work.Attempt}, Places: []progress.Place{*work.Place},
		Slips: []progress.Slip{{At: noon, Fault: work.Inputs[0].Fault}},
	})
	equal(t, must(s.Inputs(work.Attempt.ID)), work.Inputs)
	equal(t, must(s.Game(id)), game)
	ok(t, s.SaveGame(id, nil))
	equal(t, must(s.Game(id)), nil)
}

func TestTwoCopiesOnOneAttemptKeepBoth(t *testing.T) {
	folder := t.TempDir()
	first, second := open(t, folder), open(t, folder)
	id := must(first.Unnamed()).ID
	mine := answer("b2")
	ok(t, first.Save(id, mine))
	theirs := Work{Attempt: &must(second.Record(id)).Attempts[0], Inputs: must(second.Inputs(mine.Attempt.ID))}

	mine.Inputs, mine.Attempt.Stars = append(mine.Inputs, illegal("c3")), 3
	mine.Place = &progress.Place{Lesson: "caiseal", Updated: noon, Ended: noon, Done: true}
	ok(t, first.Save(id, mine))
	theirs.Inputs = append(theirs.Inputs, illegal("d4"))
	theirs.Place = &progress.Place{Lesson: "caiseal", Updated: noon}
	ok(t, second.Save(id, theirs))

	record := must(first.Record(id))
	equal(t, record.Attempts[0].Stars, 3)
	equal(t, record.Places[0], *mine.Place)
	equal(t, must(first.Inputs(mine.Attempt.ID)), mine.Inputs)
	equal(t, must(first.Inputs(theirs.Attempt.ID)), theirs.Inputs)
	equal(t, len(record.Slips), 3) // b2 counts once
}

func TestFindingALearner(t *testing.T) {
	s := open(t, t.TempDir())
	for _, name := range []string{"Seán", "Órla", "Orla", "Aoife", "aoife", "Tadhg O’Neill"} {
		must(s.Add(name))
	}
	for who, want := range map[string]LearnerID{
		"seán": 1, "Sea\u0301n": 1, " sean ": 1, "Órla": 2, "orla": 3, "id:5": 5, "tadhg  o'neill": 6,
	} {
		equal(t, must(s.FindOrAdd(who)).ID, want)
	}
	_, err := s.FindOrAdd("AOIFE")
	ambiguous, _ := errors.AsType[*AmbiguousError](err)
	equal(t, ambiguous.Learners, []Learner{{ID: 4, Name: "Aoife"}, {ID: 5, Name: "aoife"}})
	for who, want := range map[string]error{"id:99": ErrNoLearner, "\x1b": ErrBadName, strings.Repeat("é", 81): ErrBadName} {
		_, err := s.FindOrAdd(who)
		equal(t, err, want)
	}
	equal(t, must(s.FindOrAdd("'); DROP TABLE learner\x1b[2J")), Learner{ID: 7, Name: "'); DROP TABLE learner[2J"})

	unnamed := must(s.Unnamed())
	equal(t, must(s.Unnamed()), unnamed)
	ok(t, s.Rename(unnamed.ID, "Cian"))
	equal(t, must(s.Find("cian")).ID, unnamed.ID)
}

func TestManyGoroutines(t *testing.T) {
	s := open(t, t.TempDir())
	var group sync.WaitGroup
	for range 30 {
		group.Go(func() {
			id := must(s.Add("dalta")).ID
			for n := range 5 {
				if err := s.Save(id, answer("b2")); err != nil || len(must(s.Record(id)).Attempts) != n+1 {
					t.Errorf("answer %d is not there: %v", n, err)
				}
			}
		})
	}
	group.Wait()
}

func TestMigrationsAreNumberedInOrder(t *testing.T) {
	for i, entry := range must(migrationFiles.ReadDir("migrations")) {
		equal(t, strings.TrimLeft(entry.Name()[:4], "0"), strconv.Itoa(i+1)+"_")
	}
}

func TestAMigrationKeepsDataOrChangesNothing(t *testing.T) {
	folder := t.TempDir()
	old := open(t, folder)
	aoife := must(old.Add("Aoife"))

	broken := open(t, folder)
	broken.schema = append(broken.schema, "DELETE FROM learner; NONSENSE")
	equal(t, ProblemOf(broken.Prepare()), Failed)
	equal(t, must(old.Learners()), []Learner{aoife})

	next := open(t, folder)
	next.schema = append(next.schema, "CREATE TABLE later (n); INSERT INTO later VALUES (7)")
	var n int
	ok(t, next.read(func(tx *sql.Tx) error { return tx.QueryRow("SELECT n FROM later").Scan(&n) }))
	equal(t, n, 7)
	equal(t, must(next.Learners()), []Learner{aoife})
	equal(t, ProblemOf(old.Save(aoife.ID, answer("b2"))), Newer)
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
		equal(t, must(folder(c.given, c.system, env, home)), filepath.FromSlash(c.want))
	}
}
