package classroom

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/roster"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
	"ficheall/puzzles"
	"ficheall/rules"
)

const drill = `format = 1
id = "drill"
title.en = "Drill"
step = [
  {kind = "stars", text.en = "Go.", white = ["rook a1"], stars = ["a5"]},
  {kind = "stars", text.en = "Go.", white = ["knight b1"], stars = ["c3"]},
]`

const mates = `format = 1
puzzle = [
  {id = "p1", fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", mate = 1},
  {id = "p2", fen = "6k1/5ppp/8/8/8/8/8/1R2K3 w - - 0 1", mate = 1},
  {id = "t1", fen = "r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1", line = ["d5c7", "e8d7", "c7a8"], themes = ["fork"]},
]`

var english = present.Presenter{Catalogue: locales.For(locales.English)}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

// room is class 1, whose clock moves on a little each time that it is read.
type room struct {
	*School
	store *sqlite.Store
	t     testing.TB
	clock time.Time
}

func newRoom(t testing.TB, names ...string) *room {
	pack := library.ReadPack(fstest.MapFS{"a.toml": {Data: []byte(drill)}, "b.toml": {Data: []byte(mates)}})
	equal(t, len(pack.Faults), 0)
	pack.Name = "club"
	r, s := &room{t: t, clock: time.Date(2027, time.March, 2, 9, 0, 0, 0, time.Local)}, sqlite.Open(t.TempDir())
	t.Cleanup(func() { _ = s.Close() })
	r.store = s
	r.School = New(s, library.New(pack), func() time.Time { r.pass(time.Millisecond); return r.clock })
	must(s.Enrol("A", names))
	return r
}

func (r *room) pass(d time.Duration) { r.clock = r.clock.Add(d) }

func (r *room) learner(name string) *study.Learner {
	return study.NewLearner(r.store, must(r.store.Find(name)), r.library, r.now)
}

// does takes up a lesson or puzzle. ">" goes on, and "?" and "!" ask for a hint and the solution.
func (r *room) does(name, item, inputs string) {
	var run study.Run
	if lesson := r.library.Lesson(item); lesson != nil {
		run = r.learner(name).Lesson(lesson, rules.Notation{})
	} else {
		run = r.learner(name).Puzzles([]*puzzles.Puzzle{r.library.Puzzle(item)}, rules.Notation{})
	}
	for text := range strings.FieldsSeq(inputs) {
		if action, isHelp := map[string]exercise.Action{"?": exercise.Hint, "!": exercise.Reveal}[text]; isHelp {
			run.Do(r.t.Context(), exercise.Input{Action: action})
		} else if text == ">" {
			run.Next()
		} else {
			run.Do(r.t.Context(), exercise.Typed(text))
		}
	}
}

func (r *room) set(work ...assignment.Assignment) { equal(r.t, r.Assign(1, work...), nil) }

// tasks also checks that the grid agrees.
func (r *room) tasks(name string) (all []string) {
	r.t.Helper()
	entry := must(r.Entry(must(r.store.FindPupil(1, name))))
	for _, task := range entry.Tasks {
		all = append(all, fmt.Sprintf("%d/%d %v", task.Solved, task.Total, task.Done))
	}
	for _, cell := range must(r.Grid(1)) {
		if cell.Name == name {
			equal(r.t, cell.Tally, assignment.TallyOf(assignment.Current(entry.Tasks)))
		}
	}
	return all
}

func TestALessonThatIsSetAgainMustBeDoneAgain(t *testing.T) {
	r := newRoom(t, "Aoife", "Tom", "Úna")
	r.does("Aoife", "drill", "a1a5 > b1c3 >")
	r.does("Tom", "drill", "a1a5 > b1c3 >")
	r.does("Úna", "drill", "a1a5 >")
	r.pass(48 * time.Hour)
	r.set(assignment.Assignment{Kind: assignment.Lesson, Item: "DRILL"})
	r.set(assignment.Assignment{Kind: assignment.Lesson, Item: "drill", Again: true, Only: []profile.ID{1, 3}})
	equal(t, r.tasks("Tom"), []string{"2/2 true"})
	equal(t, r.tasks("Aoife"), []string{"0/2 false"})
	r.does("Aoife", "drill", "a1a5 > b1c3")
	equal(t, r.tasks("Aoife"), []string{"2/2 true"})
	r.does("Úna", "drill", "b1c3")
	equal(t, r.tasks("Úna"), []string{"2/2 true"})
}

func TestPuzzlesThatAreSet(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.does("Aoife", "p1", "a1a8")
	r.set(assignment.Assignment{Kind: assignment.Puzzle, Item: "p1"}, assignment.Assignment{Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: 2}, assignment.Assignment{Kind: assignment.Daily, Level: 1})
	equal(t, r.tasks("Aoife"), []string{"1/1 true", "0/2 false", "0/1 false"})
	r.does("Aoife", "p2", "b1b8")
	r.does("Aoife", "p2", "b1b8")
	equal(t, r.tasks("Aoife")[1], "1/2 false")
	r.does("Aoife", "p1", "a1a8")
	solveDaily := func(level int) {
		puzzle := must(library.Daily(level, r.now()))
		equal(t, r.store.Save(1, progress.Change{Attempt: &progress.Attempt{Occasion: progress.InDaily, Item: puzzle.ID, Step: progress.PuzzleStep(puzzle), Stars: 3, Updated: r.now(), Day: progress.DayOf(r.now())}}), nil)
	}
	solveDaily(2)
	equal(t, r.tasks("Aoife")[2], "0/1 false")
	solveDaily(1)
	equal(t, r.tasks("Aoife"), []string{"1/1 true", "2/2 true", "1/1 true"})
	r.pass(24 * time.Hour)
	equal(t, r.tasks("Aoife"), []string{"1/1 true", "2/2 true", "0/1 false"})

	r.library = library.New() // the pack is not loaded
	equal(t, english.WorkTitle(&must(r.Work(1))[0]), "p1 (in a pack that is not open)")
	equal(t, r.tasks("Aoife"), []string{"1/1 true", "2/2 true", "0/1 false"})
}

func TestWorkThatCannotBeDoneIsNotSet(t *testing.T) {
	r := newRoom(t, "Aoife")
	for want, work := range map[string]assignment.Assignment{
		`There is no lesson or puzzle called "x".`: {Kind: assignment.Lesson, Item: "x"},
		"Choose a number of puzzles from 1 to 2.":  {Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: 3},
		"Choose a level from 0 to 3.":              {Kind: assignment.Daily, Level: 4},
		english.Text("puzzle.none"):                {Kind: assignment.Mates, Mates: puzzlekind.MateIn(9), Count: 1},
	} {
		err := r.Assign(1, assignment.Assignment{Kind: assignment.Lesson, Item: "drill"}, work)
		_, typed := errors.AsType[*WorkError](err)
		equal(t, typed, true)
		equal(t, Explain(english, err), want)
	}
	equal(t, len(must(r.Work(1))), 0)
}

func TestTheGridShowsWhoIsStuck(t *testing.T) {
	r := newRoom(t, "A", "B", "C", "D", "E", "F", "G")
	grid := func() (all []string) {
		for _, cell := range must(r.Grid(1)) {
			text := fmt.Sprint(cell.State, " ", cell.Where(english))
			if cell.Point != nil {
				text += " " + english.Point(*cell.Point)
			}
			all = append(all, strings.TrimSpace(text))
		}
		return all
	}
	r.set(assignment.Assignment{Kind: assignment.Lesson, Item: "drill"})
	r.does("A", "drill", "a1b2 a1c3 ?")
	r.does("B", "drill", "a1b2 a1c3")
	r.does("C", "drill", "a1b2 a1c3 a1d4 a1a5")
	r.does("D", "drill", "a1b2 a1c3 a1d4 >")
	r.does("E", "drill", "a1a5 > b1c3")
	r.does("F", "drill", "a1b2")
	r.does("F", "p1", "a1a2")
	stuck := "stuck Drill (1/2) The rook moves in one straight line: up, down or across."
	equal(t, grid(), []string{
		stuck, "working Drill (1/2)", "working Drill (2/2)", "working Drill (2/2)", "finished Drill (the end)", "working " + english.MateIn(1), "absent",
	})
	r.pass(quietAfter)
	equal(t, grid()[:2], []string{stuck, "quiet Drill (1/2)"})
	r.pass(stuckFor)
	equal(t, grid()[0], "quiet Drill (1/2)")
	r.pass(24 * time.Hour)
	equal(t, grid()[0], "absent")
}

func TestWanderingAndSkippingAreStuckToo(t *testing.T) {
	r := newRoom(t, "A", "B", "C")
	r.does("A", "drill", strings.Repeat("a1b1 b1a1 ", 8))
	r.does("B", "drill", strings.Repeat("a1b1 b1a1 ", 3))
	r.does("C", "drill", "> >")
	var states []State
	for _, cell := range must(r.Grid(1)) {
		states = append(states, cell.State)
	}
	equal(t, states, []State{Stuck, Working, Stuck})
}

func TestALessonFinishedBetweenTwoDevicesIsNotSkipped(t *testing.T) {
	r := newRoom(t, "A")
	r.set(assignment.Assignment{Kind: assignment.Lesson, Item: "drill"})
	tablet := r.learner("A").Lesson(r.library.Lesson("drill"), rules.Notation{})
	r.does("A", "drill", "a1a5")
	r.pass(time.Second)
	tablet.Next()
	tablet.Do(t.Context(), exercise.Typed("b1c3"))
	tablet.Next()
	equal(t, must(r.Grid(1))[0].State, Finished)
}

func (r *room) topics(days int) (all []string) {
	labels := LabelsOf(english, must(r.store.Pupils(1)))
	for _, topic := range must(r.Report(1, days)).Topics {
		text := fmt.Sprint(topic.Lesson.ID, " ", topic.Slips, " ", labels.Of(topic.NeedHelp), labels.Of(topic.Slipped))
		for _, f := range topic.Hurdles {
			text += fmt.Sprint(" step ", strings.Trim(fmt.Sprint(f.Steps), "[]")+" ", labels.Of(f.Pupils))
		}
		all = append(all, text)
	}
	return all
}

func TestTheReportPutsFirstWhatMostPupilsNeed(t *testing.T) {
	r := newRoom(t, "Úna", "Aoife", "Tom", "Pól")
	must(r.store.Enrol("B", []string{"Other"}))
	r.does("Other", "drill", "a1b2 a1b2 a1b2")
	r.does("Tom", "drill", strings.Repeat("a1b2 ", 9))
	r.does("Úna", "drill", "a1a5 > b1b2 b1b3 b1b4 b1c3")
	r.does("Aoife", "drill", "a1b2 a1a5 > b1b2 b1b3 b1b4")
	r.does("Pól", "drill", "nonsense c3c4 a1a1") // slips of the finger
	equal(t, r.topics(1), []string{
		"drill 0 [Aoife Pól Tom] [] step 1 [Pól Tom] step 2 [Aoife]", "ridire 6 [Aoife Úna] []", "caiseal 10 [Tom] [Aoife]",
	})
	point := must(r.Report(1, 1)).Topics[2].Points[0]
	equal(t, point.Tally(english), "mistakes: 10; 2 pupils")

	r.pass(24 * time.Hour)
	r.does("Pól", "drill", "!")
	r.does("Tom", "p1", "a1a2 a1a3")
	equal(t, r.topics(1), []string{"marbhshainn 2 [Tom] [] step 0 [Tom]", "drill 0 [Pól] [] step 1 [Pól]"})
	equal(t, len(r.topics(2)), 4)
	r.does("Pól", "drill", "a1a5 > b1c3 >")
	r.does("Pól", "drill", "a1a5")
	equal(t, len(r.topics(1)), 1)
}

// BenchmarkGrid is one poll of a very large class that has had a lesson a week for twenty weeks.
func BenchmarkGrid(b *testing.B) {
	const pupils, attemptsEach = 300, 200
	var names []string
	for i := range pupils {
		names = append(names, fmt.Sprint("Dalta ", i))
	}
	r := newRoom(b, names...)
	course := r.library.Lessons()
	for i := range attemptsEach {
		if i%10 == 0 {
			r.pass(7 * 24 * time.Hour)
		}
		lesson := course[i/10]
		step := progress.Steps(lesson)[i%len(lesson.Steps)]
		for id := range profile.ID(pupils) {
			attempt := progress.Attempt{Occasion: progress.InLesson, Item: lesson.ID, Step: step, Updated: r.now(), Stars: 3}
			place := progress.Place{Lesson: lesson.ID, Step: step, Updated: r.now()}
			equal(b, r.store.Save(id+1, progress.Change{Attempt: &attempt, Inputs: make([]progress.Input, 1), Place: &place}), nil)
		}
	}
	r.set(assignment.Assignment{Kind: assignment.Lesson, Item: course[5].ID}, assignment.Assignment{Kind: assignment.Lesson, Item: course[6].ID})
	for b.Loop() {
		must(r.Grid(1))
	}
}

func TestWorkThatAMovedPupilHadDoneStaysDone(t *testing.T) {
	r := newRoom(t, "Aoife")
	r.set(assignment.Assignment{Kind: assignment.Mates, Mates: puzzlekind.MateIn(1), Count: 1, Only: []profile.ID{1}})
	r.does("Aoife", "p1", "a1a8")
	next := must(r.store.Move(1, roster.Class{Name: "B"}, 1))
	equal(t, must(r.Roll(next.ID))[0].TasksDone(), 1)
}
