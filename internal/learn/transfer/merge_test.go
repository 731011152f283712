package transfer

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"ficheall/internal/chess/game"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/learn/study"
	"ficheall/rules"
)

const rookFile = `format = 1
id = "club"
title.en = "Club"
step = [
  {kind = "stars", text.en = "Go", white = ["rook a1"], stars = ["a5", "e5"]},
  {kind = "stars", text.en = "Go", white = ["rook h1"], stars = ["h3"]},
  {kind = "stars", text.en = "Go", white = ["rook d1"], stars = ["d8"]},
  {kind = "stars", text.en = "Go", white = ["rook c2"], stars = ["g2"]},
]`

const wholeLesson = 100

func libraryWith(lesson string) *library.Library {
	return library.New(library.ReadPack(fstest.MapFS{"a.toml": {Data: []byte(lesson)}}))
}

var (
	withClub = libraryWith(rookFile)
	club     = withClub.Lesson("club")
)

// homeAndSchool share a clock, and both have the club's lesson.
func homeAndSchool(t *testing.T) (home, school *device) {
	c := newClock()
	home, school = inBrowser(t, c), atSchool(t, c)
	home.lib, school.lib = withClub, withClub
	return home, school
}

func (d *device) setAgain() progress.Order {
	equal(d.T, d.assign(assignment.Assignment{Kind: assignment.Lesson, Item: club.ID, Again: true, Set: d.now()}), nil)
	return d.task().After
}

func (d *device) task() assignment.Task {
	set := assignment.LookUp(d.lib, d.now(), must(d.store.AssignedTo(d.who.ID))...)
	tasks := assignment.Tasks(set, d.who.ID, d.record(), d.lib)
	return tasks[len(tasks)-1]
}

func TestAChildSeesTheSameAfterAMoveThereAndBack(t *testing.T) {
	for seed := range uint64(3) {
		lot, c := rand.New(rand.NewPCG(seed, 16)), newClock()
		devices := []*device{inMemory(t, c), atSchool(t, c), inBrowser(t, c)}
		if seed == 0 {
			devices[0].blunder()
		}
		for turn := range 4 {
			from, to := devices[turn%len(devices)], devices[(turn+1)%len(devices)]
			for range 12 {
				from.dabble(lot)
			}
			file := from.file()
			to.take(file)
			to.seesTheSameAs(from)
			to.takeNothingFrom(file)
			from.takeNothingFrom(to.file())
		}
	}
}

func TestWorkOnBothSidesIsAllKeptAndNothingIsLowered(t *testing.T) {
	for seed := range uint64(6) {
		lot, c := rand.New(rand.NewPCG(seed, 17)), newClock()
		both := []*device{inMemory(t, c), inBrowser(t, c)}
		var earlier []*File
		for range 3 {
			for range 14 {
				both[lot.IntN(2)].dabble(lot)
			}
			files := []*File{both[0].file(), both[1].file()}
			records := []*progress.Record{both[0].record(), both[1].record()}
			both[0].take(files[1])
			both[1].take(files[0])
			earlier = append(earlier, files...)
			for _, d := range both {
				d.hasAllOf(records...)
				for _, file := range earlier {
					d.takeNothingFrom(file)
				}
			}
			equal(t, len(both[0].record().Attempts), len(both[1].record().Attempts))
			equal(t, len(both[0].games()), len(both[1].games()))
			equal(t, must(both[0].store.Tally(both[0].who.ID)), must(both[1].store.Tally(both[1].who.ID)))
		}
	}
}

func (d *device) hasAllOf(records ...*progress.Record) {
	d.Helper()
	for _, record := range records {
		for _, was := range record.Course(course.Lessons()) {
			now := d.record().Standing(was.Lesson)
			for i, stars := range was.StepStars {
				if now.StepStars[i] < stars || was.Done && !now.Done {
					d.Fatalf("%s had %v, and has %v", was.Lesson.ID, was.StepStars, now.StepStars)
				}
			}
		}
	}
}

func slipsIn(record *progress.Record) (slips int) {
	for _, a := range record.Attempts {
		slips += len(a.Stumbles)
	}
	return slips
}

func TestAnAttemptThatGrewIsExtendedAndOneThatPartedIsKeptTwice(t *testing.T) {
	home, school := homeAndSchool(t)
	home.give(home.learner().Lesson(club, english), "a1b2")
	school.take(home.file())
	home.give(home.learner().Lesson(club, english), "a5")
	equal(t, school.take(home.file()), Added{Extended: 1, Places: 1})

	home.give(home.learner().Lesson(club, english), "e5")
	school.give(school.learner().Lesson(club, english), "a7")
	equal(t, school.take(home.file()).Attempts, 1)
	equal(t, school.record().Standing(club).StepStars, []int{3, 0, 0, 0})
	equal(t, slipsIn(school.record()), 1)

	third := inMemory(t, home.clock)
	equal(t, third.take(school.file()).Attempts, 2)
	equal(t, slipsIn(third.record()), 1)
}

func TestAGameThatGrewIsExtendedAndOneThatPartedIsKeptTwice(t *testing.T) {
	home, school := homeAndSchool(t)
	carryOn := func(d *device, move string) { d.give(d.learner().ResumeGame(t.Context(), english), move) }
	home.give(home.learner().Play(t.Context(), study.Setup{Start: rules.Start()}, english), "e4")
	school.take(home.file())
	carryOn(home, "e5")
	school.take(home.file())
	equal(t, len(school.games()), 1)

	carryOn(home, "Nf3")
	carryOn(school, "Nc3")
	equal(t, school.take(home.file()).Games, 1)
	var lastMoves []string
	for _, g := range school.games() {
		lastMoves = append(lastMoves, g.Inputs[2].Move.String())
	}
	equal(t, lastMoves, []string{"g1f3", "b1c3"}) // the later is still the one to carry on with
}

func TestOnlyWorkDoneAfterALessonWasSetAgainCountsForIt(t *testing.T) {
	for _, isSetInBrowser := range []bool{false, true} {
		away, here := homeAndSchool(t)
		if isSetInBrowser {
			away, here = here, away
		}
		here.setAgain()
		away.work(club, wholeLesson)
		here.wait(1)
		here.setAgain()
		here.take(away.file())
		equal(t, here.record().Standing(club).Done, true)
		equal(t, here.task().Solved, 0)

		away.work(club, wholeLesson)
		here.take(away.file())
		equal(t, here.task().Done, true)
	}
}

func TestHomeworkCountsWhateverTheClockAtHomeSaid(t *testing.T) {
	for _, daysOut := range []int{0, -4000, 4000} {
		home, school := homeAndSchool(t)
		school.work(club, wholeLesson)
		after := school.setAgain()
		home.clock = &clock{school.time.AddDate(0, 0, daysOut)}
		for _, solved := range []int{2, 4} {
			home.work(club, 2)
			work := home.file().work(withClub)
			work.After = after
			equal(t, must(Merge(school.store, school.who.ID, work)).Attempts, 2)
			equal(t, must(Merge(school.store, school.who.ID, work)).IsNothing(), true)
			equal(t, school.task().Solved, solved)
		}
	}
}

func TestOldTroubleDoesNotBecomeRecent(t *testing.T) {
	for _, hasRoom := range []bool{true, false} {
		home, school := homeAndSchool(t)
		note := func(order progress.Order) {
			if hasRoom {
				order = must(school.store.LatestOrder()).Next()
			}
			place := progress.Place{Lesson: "ri", Updated: school.now(), Ended: school.time, Order: order, EndOrder: order}
			place.Lesson += strings.Repeat("x", len(school.record().Places))
			equal(t, school.store.Save(school.who.ID, progress.Change{Place: &place}), nil)
		}
		note(1)
		home.give(home.learner().Lesson(club, english), "solution")
		home.wait(40)
		r := home.learner().LessonAt(club, "2", english)
		home.give(r, "solution")
		note(2)
		school.take(home.file())
		needs := school.record().Advice(withClub, school.now())
		equal(t, len(needs), 1)
		equal(t, needs[0].TooHard, []int{1})
	}
}

func TestTroubleThatWasSolvedSinceStaysOver(t *testing.T) {
	home, school := homeAndSchool(t)
	home.give(home.learner().Lesson(club, english), "solution")
	school.work(club, 1)
	school.take(home.file())
	equal(t, school.record().Advice(withClub, school.now()), nil)
	equal(t, school.record().UnfinishedStep(club, 0, 0), nil)
}

func TestAPlaceNeverMovesBack(t *testing.T) {
	home, school := homeAndSchool(t)
	school.work(club, 3)
	home.work(club, 1)
	fromHome, fromSchool := home.file(), school.file()
	school.take(fromHome)
	home.take(fromSchool)
	equal(t, school.record().Standing(club).Resume, 3)
	equal(t, home.record().Standing(club).Resume, 3)

	// A new go is no step back, and the old file does not undo it.
	home.solve(home.learner().Restart(club, english))
	school.take(home.file())
	school.takeNothingFrom(fromSchool)
	equal(t, school.record().Standing(club).Resume, 1)
}

func TestOldWorkDoesNotChangeTheLessonToCarryOnWith(t *testing.T) {
	home, school := homeAndSchool(t)
	home.work(course.Lessons()[0], 2)
	school.work(club, 1)
	school.take(home.file())
	equal(t, school.learner().Home().CarryOn.Lesson, club)
}

func TestWorkInALessonThatIsNotLoadedIsKept(t *testing.T) {
	home, school := homeAndSchool(t)
	home.work(club, wholeLesson)
	school.lib = course
	added := school.take(home.file())
	equal(t, strings.Contains(added.Words(inEnglish), "is kept: club."), true)
	school.lib = withClub
	school.seesTheSameAs(home)
}

func TestPreferencesFillOnlyWhatIsNotChosen(t *testing.T) {
	home, school := homeAndSchool(t)
	home.learner().Prefer(profile.Preferences{Language: "en", Letters: "en"})
	school.learner().Prefer(profile.Preferences{Language: "ga"})
	school.take(home.file())
	equal(t, must(learnerWith(school.store, school.who.ID)).Preferences, profile.Preferences{Language: "ga", Letters: "en"})
}

var errFull = errors.New("the disk is full")

// filling refuses every write after so many.
type filling struct {
	study.Store
	room int
}

func (f *filling) Save(id profile.ID, change progress.Change) error {
	f.room--
	if f.room < 0 {
		return errFull
	}
	return f.Store.Save(id, change)
}

func (f *filling) SaveGame(g *game.Record) error {
	f.room--
	if f.room < 0 {
		return errFull
	}
	return f.Store.SaveGame(g)
}

func TestAMergeThatFailedIsFinishedByRunningItAgain(t *testing.T) {
	lot, c := rand.New(rand.NewPCG(3, 18)), newClock()
	home, school := inMemory(t, c), inMemory(t, c)
	for range 20 {
		home.dabble(lot)
		school.dabble(lot)
	}
	school.play(school.learner(), lot)
	fromHome, fromSchool := home.file(), school.file()
	school.take(fromHome)
	for room, err := 0, errFull; err != nil; room++ {
		again := inMemory(t, c)
		again.take(fromSchool)
		_, err = fromHome.Into(&filling{again.store, room}, again.who.ID, course)
		again.take(fromHome)
		again.seesTheSameAs(school)
	}
}

func TestAFileThatIsSentTwiceAtOnceIsAddedOnce(t *testing.T) {
	home, school := homeAndSchool(t)
	home.work(club, wholeLesson)
	file := home.file()
	var both sync.WaitGroup
	for range 2 {
		both.Go(func() { school.take(file) })
	}
	both.Wait()
	equal(t, len(school.record().Attempts), len(club.Steps))
}

func TestAWrongClockIsNotBelieved(t *testing.T) {
	var stamps []stamp
	for at := range slices.Values([]int64{10, 9000, 20, 30, 1, 30, 40}) {
		stamps = append(stamps, stamp{at: at})
	}
	equal(t, believable(stamps), []int{0, 2, 3, 5, 6})
}
