package inbox

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"testing/fstest"
	"time"

	"ficheall/internal/dev/expect"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/homework"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/internal/school/classroom"
	"ficheall/internal/school/roster"
	"ficheall/internal/store/browser"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
	"ficheall/rules"
)

const (
	twoSteps = `format = 1
id = "two"
title.en = "Two"
step = [
  {kind = "read", text.en = "Read."},
  {kind = "stars", text.en = "Go.", white = ["rook a1"], stars = ["a5"]},
  {kind = "stars", text.en = "Go.", white = ["knight b1"], stars = ["c3"]},
]`
	onlyReading = `format = 1
id = "read"
title.en = "Read"
step = [{kind = "read", text.en = "One."}, {kind = "read", text.en = "Two."}]`
	clubPuzzles = `format = 1
puzzle = [
  {id = "p1", fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", mate = 1},
  {id = "p2", fen = "6k1/5ppp/8/8/8/8/8/1R2K3 w - - 0 1", mate = 1},
]`
)

// theClass is the only one in a test's school.
const theClass roster.ClassID = 1

var (
	english  = present.Presenter{Catalogue: locales.For(locales.English)}
	withClub = libraryOf(twoSteps, onlyReading, clubPuzzles)
	tuesday  = time.Date(2027, time.March, 2, 12, 0, 0, 0, time.Local)
)

const aDay = 24 * time.Hour

func libraryOf(texts ...string) *library.Library {
	files := fstest.MapFS{}
	for i, text := range texts {
		files[fmt.Sprintf("%d.toml", i)] = &fstest.MapFile{Data: []byte(text)}
	}
	pack := library.ReadPack(files)
	if len(pack.Faults) > 0 {
		panic(fmt.Sprintf("%+v", pack.Faults))
	}
	pack.Name, pack.IsKept = "club", true
	return library.New(pack)
}

// school has one class. Its clock moves only when someone works.
type school struct {
	*Inbox
	t      testing.TB
	db     *sqlite.Store
	room   *classroom.School
	pupils []roster.Pupil
	clock  time.Time
}

func newSchool(t testing.TB, names ...string) *school {
	s := openSchool(t, t.TempDir())
	expect.Must(s.db.Enrol("Rang 4", names))
	s.pupils = expect.Must(s.db.Pupils(theClass))
	return s
}

func openSchool(t testing.TB, folder string) *school {
	s := &school{t: t, db: sqlite.Open(folder), clock: tuesday}
	t.Cleanup(func() { _ = s.db.Close() })
	now := func() time.Time { return s.clock }
	s.Inbox, s.room = New(s.db, withClub, now), classroom.New(s.db, withClub, now)
	return s
}

func (s *school) pass(d time.Duration) { s.clock = s.clock.Add(d) }

func (s *school) tick() time.Time {
	s.pass(1237 * time.Millisecond)
	return s.clock
}

// set returns the ids of the work.
func (s *school) set(work ...assignment.Assignment) (ids []int64) {
	s.tick()
	expect.OK(s.t, s.room.Assign(theClass, work...))
	all := expect.Must(s.db.Assignments(theClass))
	for _, a := range all[len(all)-len(work):] {
		ids = append(ids, a.ID)
	}
	return ids
}

func (s *school) link(ids ...int64) string { return expect.Must(s.Link(theClass, ids...)).Text }

func (s *school) atDesk(pupil roster.Pupil) *study.Learner {
	return study.NewLearner(s.db, pupil.Profile, withClub, s.tick)
}

func (s *school) collect(text string) Receipt {
	s.t.Helper()
	receipts := s.Take(s.t.Context(), File{Name: "a.txt", Data: []byte(text)})
	expect.Equal(s.t, len(receipts), 1)
	return receipts[0]
}

func (s *school) status(text string) Status { return new(s.collect(text)).Status() }

func (s *school) record(pupil roster.Pupil) *progress.Record {
	return new(expect.Must(s.db.Record(pupil.ID)))
}

func (s *school) tasks(pupil roster.Pupil) []assignment.Task {
	return assignment.Tasks(expect.Must(s.room.Work(theClass)), pupil.ID, s.record(pupil), s.library)
}

// device is a child at home.
type device struct {
	*homework.Bag
	t       testing.TB
	store   *browser.Store
	learner *study.Learner
	code    roster.Code
}

// device has a clock that is wrong by so much.
func (s *school) device(pupil roster.Pupil, lib *library.Library, wrongBy time.Duration) *device {
	store := browser.New(&browser.Memory{})
	who := expect.Must(store.Add(pupil.Name))
	now := func() time.Time { return s.tick().Add(wrongBy) }
	return &device{homework.NewBag(store, who, lib, now), s.t, store, study.NewLearner(store, who, lib, now), pupil.Code}
}

func (d *device) open(link string) homework.Taken {
	return expect.Must(d.Take(expect.Must(homework.ReadLink(link))))
}

func (d *device) folder() homework.Folder { return expect.Must(d.Folders())[0] }

func (d *device) handIn() string {
	folder := d.folder()
	if !folder.HasCode {
		expect.OK(d.t, d.UseCode(folder.Teacher, d.code))
	}
	text := expect.Must(d.HandIn(folder.Teacher))
	expect.OK(d.t, d.NoteHandedIn(folder.Teacher, folder.Latest))
	return text
}

// doesAll does every task, with the slips that a seed gives.
func (d *device) doesAll(seed uint64) {
	c := child{d.t, rand.New(rand.NewPCG(seed, 0))}
	for _, task := range d.folder().Tasks {
		c.does(d.learner, task.ID, endless)
	}
}

// child answers rightly in the end, after some slips and hints.
type child struct {
	t   testing.TB
	lot *rand.Rand
}

const endless = 1000

var irishNotation = rules.Notation{Letters: rules.IrishLetters, Words: locales.For(locales.Irish).Vocabulary()}

func (c child) does(l *study.Learner, work int64, inputs int) {
	task, isShown := l.Task(work)
	isGone := task.Kind == assignment.Daily && task.IsPast() // home does not offer it
	if isShown && !task.Done && !isGone {
		c.plays(expect.Must(l.StartTask(task, irishNotation)), inputs)
	}
}

// plays gives up to so many inputs, and may stop in the middle of an exercise.
func (c child) plays(run study.Run, inputs int) {
	for inputs > 0 {
		if run.State().Solved {
			if !run.Next() {
				return
			}
			continue
		}
		run.Do(c.t.Context(), c.input(run))
		inputs--
	}
}

func (c child) input(run study.Run) exercise.Input {
	if state := run.State(); state.IsLost() {
		return exercise.Input{Action: exercise.Reset}
	}
	switch c.lot.IntN(12) {
	case 0:
		return exercise.Input{Action: exercise.Hint}
	case 1:
		return exercise.Typed("ridire go h8")
	case 2:
		return exercise.Typed("Bd4")
	}
	answer, err := run.Exercise().Answer(c.t.Context())
	if err != nil {
		return exercise.Input{Action: exercise.Reset}
	}
	return answer
}

func lesson(id string) assignment.Assignment {
	return assignment.Assignment{Kind: assignment.Lesson, Item: id}
}

func again(a assignment.Assignment) assignment.Assignment {
	a.Again = true
	return a
}

func inWeek(week int, a assignment.Assignment) assignment.Assignment {
	a.Week = week
	return a
}
