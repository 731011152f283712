package sqlite

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"ficheall/internal/chess/game"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/lessons"
	"ficheall/rules"
)

// fixtureLesson is the lesson that was taken to make the fixture.
const fixtureLesson = `format = 1
id = "caisliu"
title.en = "Castling"
step = [
  {kind = "stars", text.en = "Go.", white = ["rook a1"], stars = ["a5", "e5"]},
  {kind = "stars", text.en = "Go.", white = ["rook h1"], stars = ["h3"]},
]`

// openFixture opens an earlier version's file, both in place and as a backup.
// Every release must read these, so they are never made again.
func openFixture(t *testing.T, name string) []*Store {
	t.Helper()
	fixture := filepath.Join("testdata", name)
	copied, restored := open(t, t.TempDir()), open(t, t.TempDir())
	expect.OK(t, os.WriteFile(copied.Path(), expect.Must(os.ReadFile(fixture)), 0o600))
	expect.Must(restored.Restore(fixture, noon))
	return []*Store{copied, restored}
}

func TestTheFirstBadgesAndDrillsStillOpen(t *testing.T) {
	for _, s := range openFixture(t, "version-6.db") {
		tally := expect.Must(s.Tally(1))
		expect.Equal(t, []int{tally[progress.FirstMate], tally[progress.LongestDrill], tally[progress.FirstWin]}, []int{1, 1, 0})
		drilled := expect.Must(s.Record(1)).Attempts[0]
		expect.Equal(t, []string{string(drilled.Occasion), drilled.Item}, []string{string(progress.InDrill), "marbhshainn"})
		expect.Equal(t, drilled.Stars, progress.MostStars)
	}
}

func TestTheFirstDueDatesStillOpen(t *testing.T) {
	for _, s := range openFixture(t, "version-5.db") {
		work := expect.Must(s.Assignments(1))
		expect.Equal(t, []assignment.Kind{work[0].Kind, work[1].Kind}, []assignment.Kind{assignment.Pack, assignment.Drill})
		expect.Equal(t, work[0].PackPuzzles, []string{"club-1", "club-2"})
		expect.Equal(t, work[1].DueDate(), "2027-01-08")
		expect.Equal(t, []int{work[1].Count, work[1].Week}, []int{3, 2})
	}
}

func TestTheFirstOrderedWorkStillOpens(t *testing.T) {
	quiz := func(question, answer string) string {
		return fmt.Sprintf("[[step]]\nkind = 'choice'\ntext.en = %q\noption = [{text.en = %q, right = true}, {text.en = 'Two', why.en = 'No.'}]\n", question, answer)
	}
	swapped, _ := lessons.Read("a.toml", []byte("format = 1\nid = 'quiz'\ntitle.en = 'Quiz'\n"+quiz("A queen?", "Nine")+quiz("A rook?", "Five")))
	for _, s := range openFixture(t, "version-4.db") {
		record := expect.Must(s.Record(1))
		sameWork(t, record, fromRows(t, s, 1))
		expect.Equal(t, len(record.Attempts), 101)
		expect.Equal(t, record.Standing(swapped).StepStars, []int{0, 2})
		work := expect.Must(s.Assignments(1))
		expect.Equal(t, []progress.Order{work[0].After, work[1].After}, []progress.Order{firstOrder, record.LatestAttempt().Order})
		expect.Equal(t, expect.Must(s.Export(1)).Opened.Item, "m1-0100")
	}
}

func TestTheFirstKeptGamesStillOpen(t *testing.T) {
	for _, s := range openFixture(t, "version-3.db") {
		games := expect.Must(s.Games(1, everyGame))
		expect.Equal(t, len(games), 2)
		expect.Equal(t, games[0].Result, game.Result{Outcome: game.BlackWon, Reason: "checkmate"})
		expect.Equal(t, games[1].Players, [2]game.Player{{Computer: 2}, {Learner: 1}})
		expect.Equal(t, games[1].Inputs[3].Action, game.TakeBack)
		expect.Equal(t, game.Replay(games[1]).Board().Moves()[1], uci("h7h6"))
		expect.Equal(t, new(expect.Must(s.Record(1))).Place("caiseal").Began > 0, true)

		exported := expect.Must(s.Export(1))
		expect.Equal(t, []string{exported.Game.Side, exported.Games[0].Side, exported.Games[0].Moves}, []string{"black", "both", "f2f3 e7e5 g2g4 d8h4"})
	}
}

func TestTheFirstClassesStillOpen(t *testing.T) {
	for _, s := range openFixture(t, "version-2.db") {
		class := expect.Must(s.Classes())[0]
		expect.Equal(t, class.Name, "Rang 4")
		expect.Equal(t, expect.Must(s.PupilWithCode("RC68 PJ69")).Name, "Aoife Ní Bhriain")
		expect.Equal(t, expect.Must(s.PupilWithCode("XT87 PM35")).Profile, profile.Profile{ID: 2, Name: "Seán Ó Sé", Preferences: profile.Preferences{Language: "en"}})
		work := expect.Must(s.Assignments(class.ID))
		for i := range work {
			expect.Equal(t, int64(work[i].After), millis(work[i].Set))
			work[i].Set, work[i].After = time.Time{}, 0
		}
		expect.Equal(t, work, []assignment.Assignment{
			{ID: 1, Kind: assignment.Lesson, Item: "caiseal"},
			{ID: 2, Kind: assignment.Mates, Mates: puzzlekind.MateIn(2), Count: 3, Only: []profile.ID{2}},
			{ID: 3, Kind: assignment.Daily, Level: 2},
		})
		aoife, sean := expect.Must(s.Record(1)), expect.Must(s.Record(2))
		expect.Equal(t, aoife.Standing(library.New().Lesson("caiseal")).Stars, 3)
		expect.Equal(t, sean.PuzzleStars(expect.Must(library.Daily(1, time.Date(2026, 12, 25, 12, 0, 0, 0, time.Local)))), 3)
		expect.Equal(t, game.Replay(expect.Must(s.Games(3, 1))[0]).Board().Moves(), []rules.Move{uci("e2e4"), uci("g8f6")})

		// The same list is still known for what it is.
		expect.Must(s.Enrol("Rang 4", []string{"Aoife Ní Bhriain", "Seán Ó Sé", "Seán Ó Sé"}))
		expect.Equal(t, len(expect.Must(s.Pupils(class.ID))), 3)
	}
}

func TestTheFirstVersionStillOpens(t *testing.T) {
	lesson, _ := lessons.Read("a.toml", []byte(fixtureLesson))
	for _, s := range openFixture(t, "version-1.db") {
		expect.Equal(t, expect.Must(s.Learners()), []profile.Profile{{ID: 1}, {ID: 2, Name: "Seán Ó Sé", Preferences: profile.Preferences{Language: "en", Letters: "ga", BoardStyle: "ascii"}}})
		unnamed, sean := expect.Must(s.Record(1)), expect.Must(s.Record(2))
		expect.Equal(t, unnamed.Standing(lesson).StepStars, []int{3, 3})
		expect.Equal(t, unnamed.Place("caisliu").Done, true)
		expect.Equal(t, sean.PuzzlesSolved(), 1)
		slips := slices.DeleteFunc(stumblesIn(sean), func(s progress.Stumble) bool { return !s.IsSlip() })
		expect.Equal(t, sean.Attempts[0].Day.String(), "2026-12-25")
		expect.Equal(t, []string{slips[0].Gap().Lesson, slips[1].Gap().Lesson}, []string{"caisliu", "marbhshainn"})
		expect.Equal(t, expect.Must(s.Games(2, everyGame)), []game.Record{{
			ID: 2, Saved: 2, Result: game.Result{Outcome: game.Unfinished},
			Match:  game.Match{Start: rules.Start(), Players: [2]game.Player{{Learner: 2}, {Computer: 2}}, Coach: true, Seed: 7},
			Inputs: []game.Input{{By: rules.White, Action: game.Move, Move: uci("e2e4")}, {By: rules.Black, Action: game.Move, Move: uci("e7e5")}},
		}})

		e := exercise.New(&lesson.Steps[0], rules.Notation{Letters: rules.IrishLetters})
		unfinished := sean.UnfinishedStep(lesson, 0, 0)
		expect.Equal(t, progress.Replay(t.Context(), e, expect.Must(s.Inputs(unfinished.ID))), true)
		expect.Equal(t, e.State().Last, uci("a1a5"))
		expect.OK(t, s.Save(2, answer("b2")))
	}
}

// A file that cannot be migrated is read as it is, and must give what its migration would.
func TestEveryOldGameAndGoIsMigrated(t *testing.T) {
	const blackToMove = "4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 1"
	old := open(t, t.TempDir())
	old.schema = old.schema[:gamesVersion-1]
	expect.OK(t, old.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO learner (name) VALUES ('A'), ('B'), ('C'), ('D');
			INSERT INTO game VALUES (1, ?1, 'e7e5 e2e4 e8e7', 'both', 1, 0, -5), (2, ?2, 'e2e4', 'black', 5, 1, 9), (4, ?1, '', 'white', 3, 0, 0);
			INSERT INTO place VALUES (1, 'a', 'k', 1, 9, 5, 1), (1, 'b', '', 0, 10, 10, 1), (1, 'c', 'k', 1, 11, 5, 0)`, blackToMove, new(rules.Start()).FEN())
		return err
	}))
	read := func(s *Store) (games []game.Record, began []int64) {
		for id := range profile.ID(5) {
			games = append(games, expect.Must(s.Games(id, everyGame))...)
		}
		for _, place := range expect.Must(s.Record(1)).Places {
			began = append(began, int64(place.Began))
		}
		return games, began
	}
	unmigrated, unmigratedBegan := read(old)
	expect.OK(t, old.Close())
	s := open(t, filepath.Dir(old.Path()))
	games, began := read(s)
	expect.Equal(t, games, unmigrated)
	expect.Equal(t, [][]int64{began, unmigratedBegan}, [][]int64{{5, 0, 0}, {5, 0, 0}})
	expect.Equal(t, games[0].Players, [2]game.Player{{}, {Learner: 1}})
	expect.Equal(t, games[1].Players, [2]game.Player{{Computer: 5}, {Learner: 2}})
	expect.Equal(t, game.Replay(games[0]).Board().Position().FEN(), "8/4k3/8/4p3/4P3/8/8/4K3 w - - 1 3")
	expect.Equal(t, len(games[2].Inputs), 0)

	games[1].Inputs = append(games[1].Inputs, game.Input{By: rules.Black, Action: game.Resign, At: noon})
	games[1].Result = game.Replay(games[1]).Result()
	expect.OK(t, s.SaveGame(&games[1]))
	expect.OK(t, s.SaveGame(gameOf(3, 0)))
	expect.Equal(t, expect.Must(s.Games(2, everyGame)), games[1:2])
	expect.Equal(t, expect.Must(s.Games(3, 1))[0].ID, 5)
}
