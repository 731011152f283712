package classroom

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/school/roster"
	"ficheall/rules"
)

// needsHelp returns the titles of the lessons with which a pupil needs help, once the
// pupil's page, the grid, the report, the CSV and the pupil's own home agree on them.
func (r *room) needsHelp(name string) string {
	r.t.Helper()
	pupil := must(r.store.FindPupil(1, name))
	isThem := func(p roster.Pupil) bool { return p.ID == pupil.ID }
	entry := must(r.Entry(pupil))
	onPage := LessonTitles(english, entry.Advice)
	equal(r.t, LessonTitles(english, r.learner(name).Home().Advice), onPage)

	cells := must(r.Grid(1))
	cell := cells[slices.IndexFunc(cells, func(s Cell) bool { return isThem(s.Pupil) })]
	equal(r.t, LessonTitles(english, cell.Advice), onPage)
	if cell.State == Stuck && onPage == "" {
		r.t.Fatalf("%s is stuck but needs no help", name)
	}

	var sheet bytes.Buffer
	equal(r.t, WriteCSV(&sheet, english, []Entry{entry}), nil)
	rows := must(csv.NewReader(&sheet).ReadAll())
	equal(r.t, rows[1][slices.Index(rows[0], english.Text("class.column.advice"))], onPage)

	var inReport []string
	for _, topic := range must(r.Report(1, progress.RecentDays)).Topics {
		if slices.ContainsFunc(topic.NeedHelp, isThem) {
			inReport = append(inReport, english.Authored(topic.Lesson.Title))
		}
	}
	equal(r.t, strings.Join(slices.Sorted(slices.Values(inReport)), " / "), strings.Join(slices.Sorted(strings.SplitSeq(onPage, " / ")), " / "))
	return onPage
}

func (r *room) titleOf(lesson string) string { return r.library.Lesson(lesson).Title.EN }

func TestEveryViewAgreesOnWhoNeedsHelp(t *testing.T) {
	r := newRoom(t, "Slips", "Solutions", "Fine")
	r.does("Fine", "drill", "a1b2 a1a5 > ? b1c3 >")
	equal(t, r.needsHelp("Fine"), "")

	r.does("Slips", "drill", "a1b2 a1c3 a1d4 a1a5 > b1c3 >")
	equal(t, r.needsHelp("Slips"), r.titleOf("caiseal"))
	r.does("Solutions", "drill", "! a1a5 > ! b1c3 >")
	equal(t, r.needsHelp("Solutions"), "Drill")

	r.pass(7 * 24 * time.Hour)
	equal(t, r.needsHelp("Solutions"), "Drill")
	for _, name := range []string{"Slips", "Solutions"} {
		r.does(name, "drill", "a1a5 > b1c3 >")
		equal(t, r.needsHelp(name), "")
	}
}

func TestTheReportNamesThoseWhoOnlyHintSkipOrWander(t *testing.T) {
	r := newRoom(t, "Hints", "Skips", "Wanders")
	r.does("Hints", "drill", "? ? ?")
	r.does("Wanders", "drill", strings.Repeat("a1b1 b1a1 ", 8))
	r.does("Skips", "drill", "a1a5")
	r.pass(progress.RecentDays * 24 * time.Hour) // their first step is solved, however long ago
	r.does("Hints", "drill", "? ? ?")
	r.does("Wanders", "drill", "a1b1")
	r.does("Skips", "drill", ">")
	for _, cell := range must(r.Grid(1)) {
		equal(t, cell.State, Stuck)
		equal(t, r.needsHelp(cell.Name), "Drill")
	}
	report := must(r.Report(1, 1))
	equal(t, report.Active, 3)
	equal(t, r.topics(1), []string{"drill 0 [Hints Skips Wanders] [] step 1 [Hints Wanders] step 2 [Skips]"})
	equal(t, report.Topics[0].Hurdles[1].Title(english), "Step 2 was skipped:")
}

func TestAWrongAnswerToAnAuthorsQuestionIsReportedWithTheQuestion(t *testing.T) {
	const quiz = `format = 1
id = "quiz"
title.en = "Quiz"
step = [{kind = "choice", text.en = "Who moves **first**?", option = [{text.en = "White", right = true}, {text.en = "Black", why.en = "No."}]}]`
	r := newRoom(t, "Aoife")
	r.library = library.New(library.ReadPack(fstest.MapFS{"a.toml": {Data: []byte(quiz)}}))
	r.learner("Aoife").Lesson(r.library.Lesson("quiz"), rules.Notation{}).Do(t.Context(), exercise.Chose(1))
	equal(t, english.Point(must(r.Report(1, 1)).Topics[0].Points[0].Point), `Wrong answers at step 1: "Who moves first?"`)
}

func TestAFailedTacticIsReportedUnderItsLesson(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.does("Aoife", "t1", "!")
	equal(t, r.needsHelp("Aoife"), r.titleOf("gabhal"))
}

func TestOnePuzzleCountsTowardsOneTask(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.set(
		assignment.Assignment{Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: 2},
		assignment.Assignment{Kind: assignment.Puzzle, Item: "P1"},
		assignment.Assignment{Kind: assignment.Daily, Level: 1},
	)
	r.does("Aoife", "p1", "a1a8")
	daily := must(r.learner("Aoife").Daily(1, r.now(), rules.Notation{}))
	daily.Do(t.Context(), must(daily.Exercise().Answer(t.Context())))
	equal(t, r.tasks("Aoife"), []string{"0/2 false", "1/1 true", "1/1 true"})
	r.pass(30 * 24 * time.Hour)
	r.does("Aoife", "p2", "b1b8")
	r.pass(30 * 24 * time.Hour)
	equal(t, r.tasks("Aoife"), []string{"1/2 false", "1/1 true", "0/1 false"})
	for i, work := range must(r.Progress(1)) {
		equal(t, len(work.Done) == 1, i == 1)
	}
}

func TestTheGridFindsWorkUnderAnotherSpellingOfItsID(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.does("Aoife", "drill", "a1a5")
	r.pass(30 * 24 * time.Hour)
	r.library = library.New(library.ReadPack(fstest.MapFS{"a.toml": {Data: []byte(strings.Replace(drill, `"drill"`, `"Dríll"`, 1))}}))
	r.does("Aoife", "drill", "b1c3 >")
	r.set(assignment.Assignment{Kind: assignment.Lesson, Item: "DRILL", Again: true})
	equal(t, r.tasks("Aoife"), []string{"0/2 false"})
	r.set(assignment.Assignment{Kind: assignment.Lesson, Item: "drill"})
	equal(t, r.tasks("Aoife"), []string{"2/2 true"})
}

func TestSkippingAFinishedLessonCountsOnlyIfItWasSetAgain(t *testing.T) {
	r := newRoom(t, "Asked", "Leafs")
	for _, name := range []string{"Asked", "Leafs"} {
		r.does(name, "drill", "a1a5 > b1c3 >")
	}
	r.set(assignment.Assignment{Kind: assignment.Lesson, Item: "drill", Again: true, Only: []profile.ID{1}})
	equal(t, r.needsHelp("Asked"), "")
	r.does("Asked", "drill", "> >")
	r.does("Leafs", "drill", "> >")
	cells := must(r.Grid(1))
	equal(t, []State{cells[0].State, cells[1].State}, []State{Stuck, Working})
	equal(t, []string{r.needsHelp("Asked"), r.needsHelp("Leafs")}, []string{"Drill", ""})
	equal(t, must(r.Report(1, 1)).Topics[0].Hurdles[0].Title(english), "Steps that were skipped (1, 2):")
	r.does("Asked", "drill", "a1a5 > b1c3 >")
	equal(t, r.needsHelp("Asked"), "")
}

func TestSettingMoreWorkUndoesNone(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.set(assignment.Assignment{Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: 2})
	r.does("Aoife", "p1", "a1a8")
	daily := must(r.learner("Aoife").Daily(1, r.now(), rules.Notation{}))
	daily.Do(t.Context(), must(daily.Exercise().Answer(t.Context())))
	r.set(assignment.Assignment{Kind: assignment.Daily, Level: 1}, assignment.Assignment{Kind: assignment.Puzzle, Item: "p1"})
	equal(t, r.tasks("Aoife"), []string{"2/2 true", "1/1 true", "1/1 true"})
	r.pass(24 * time.Hour)
	equal(t, r.tasks("Aoife"), []string{"2/2 true", "0/1 false", "1/1 true"})
}
