package sqlite

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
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
	ok(t, os.WriteFile(copied.Path(), must(os.ReadFile(fixture)), 0o600))
	must(restored.Restore(fixture, noon))
	return []*Store{copied, restored}
}

func TestTheFirstClassesStillOpen(t *testing.T) {
	for _, s := range openFixture(t, "version-2.db") {
		class := must(s.Classes())[0]
		equal(t, class.Name, "Rang 4")
		equal(t, must(s.PupilWithCode("RC68 PJ69")).Name, "Aoife Ní Bhriain")
		equal(t, must(s.PupilWithCode("XT87 PM35")).Learner, Learner{2, "Seán Ó Sé", Preferences{Language: "en"}})
		work := must(s.Assignments(class.ID))
		for i := range work {
			work[i].Set = time.Time{}
		}
		equal(t, work, []Assignment{
			{ID: 1, Kind: LessonWork, Item: "caiseal"},
			{ID: 2, Kind: MatesWork, Mate: 2, Count: 3, Only: []LearnerID{2}},
			{ID: 3, Kind: DailyWork, Mate: 2},
		})
		aoife, sean := must(s.Record(1)), must(s.Record(2))
		equal(t, aoife.Standing(library.New().Lesson("caiseal")).Stars, 3)
		equal(t, sean.PuzzleStars(must(library.Daily(1, time.Date(2026, 12, 25, 12, 0, 0, 0, time.Local)))), 3)
		equal(t, must(s.Game(3)).Moves, []rules.Move{uci("e2e4"), uci("g8f6")})

		// The same list is still known for what it is.
		must(s.Enrol("Rang 4", []string{"Aoife Ní Bhriain", "Seán Ó Sé", "Seán Ó Sé"}))
		equal(t, len(must(s.Pupils(class.ID))), 3)
	}
}

func TestTheFirstVersionStillOpens(t *testing.T) {
	lesson, _ := lessons.Read("a.toml", []byte(fixtureLesson))
	for _, s := range openFixture(t, "version-1.db") {
		equal(t, must(s.Learners()), []Learner{{ID: 1}, {2, "Seán Ó Sé", Preferences{"en", "ga", "ascii"}}})
		unnamed, sean := must(s.Record(1)), must(s.Record(2))
		equal(t, unnamed.Standing(lesson).StepStars, []int{3, 3})
		equal(t, unnamed.Place("caisliu").Done, true)
		equal(t, sean.PuzzlesSolved(), 1)
		equal(t, sean.Attempts[0].Day.String(), "2026-12-25")
		equal(t, []string{sean.Slips[0].Lesson(), sean.Slips[1].Lesson()}, []string{"caisliu", "marbhshainn"})
		equal(t, must(s.Game(2)), &Game{Start: rules.Start(), Moves: []rules.Move{uci("e2e4"), uci("e7e5")}, Level: 2, Coach: true, Seed: 7})

		e := exercise.New(&lesson.Steps[0], rules.Notation{Letters: rules.IrishLetters})
		unfinished := sean.UnfinishedStep("caisliu", progress.Steps(lesson)[0])
		equal(t, progress.Replay(t.Context(), e, must(s.Inputs(unfinished.ID))), true)
		equal(t, e.State().Last, uci("a1a5"))
		ok(t, s.Save(2, answer("b2")))
	}
}
