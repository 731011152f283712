package study

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/skill"
	"ficheall/internal/store/sqlite"
	"ficheall/locales"
	"ficheall/rules"
)

func (c *computer) speaker() present.Presenter {
	return present.Presenter{Catalogue: c.library.Catalogue(locales.English), Letters: rules.EnglishLetters}
}

func (c *computer) labels(offers []Offer) (labels []string) {
	for _, offer := range offers {
		labels = append(labels, offer.Label(c.speaker()))
	}
	return labels
}

// set makes the one learner a pupil, and sets them work.
func (c *computer) set(work ...assignment.Assignment) {
	s := c.open()
	class := must(s.Enrol("A", []string{"Aoife"})).Class
	for i := range work {
		work[i].Set = c.now()
	}
	equal(c.T, s.Assign(class.ID, work...), nil)
}

func (c *computer) told(a Activity) string {
	screen := a.Screen(c.speaker())
	for _, remark := range screen.Remarks {
		screen.Text += " " + remark.Text
	}
	return screen.Text
}

var wholeLesson = []string{"next", "a5", "e5", "next", "h3", "next", "next"}

func TestHomeOffersSetWorkFirstAndNoLessonTwice(t *testing.T) {
	c := newComputer(t)
	c.set(assignment.Assignment{Kind: assignment.Lesson, Item: "caiseal"}, assignment.Assignment{Kind: assignment.Daily, Level: 2})
	run := c.play(must(c.start().Start(c.start().Home().Offers[0], english)), "next", "b2", "c3", "d4", "a5", "e5")
	offers := c.labels(c.start().Home().Offers)
	equal(t, offers[:3], []string{"From your teacher: Rook (1 out of 2)", "From your teacher: Puzzle of the day: Mate in two moves", "Puzzle of the day: Capture a piece"})
	equal(t, strings.Count(fmt.Sprint(offers), "Rook"), 1)

	c.play(run, "next", "h3", "next", "next")
	equal(t, c.labels(c.start().Ending(c.lesson).Offers)[0], offers[1])
	offers = c.labels(c.start().Home().Offers)
	equal(t, offers[len(offers)-2:], []string{"This lesson will help you: Rook", "You have done: Rook"})
}

func TestAnEndingScoresThisGoAndOffersEachLessonOnce(t *testing.T) {
	c := newComputer(t)
	c.play(c.start().Lesson(c.lesson, english), wholeLesson...)
	c.play(c.start().Lesson(c.lesson, english), "next", "hint", "a5", "e5", "next", "h3", "next", "next")
	equal(t, new(c.start().Ending(c.lesson)).Summary(c.speaker()), "You have finished the lesson: Rook\nStars: 5 out of 6.")
	equal(t, c.start().Home().Stars, 6)

	board := c.library.Lesson("clar")
	run := c.start().Lesson(board, english)
	for misses := 0; ; {
		e := run.Exercise()
		for _, in := range e.Candidates() {
			if misses < 4 && skill.Of(exercise.Wrong, skill.Fault{Code: e.Try(t.Context(), in)[0].Code}) != nil && in.Action == exercise.Pick {
				run.Do(t.Context(), in)
				misses++
			}
		}
		c.solve(run)
		if !run.Next() {
			break
		}
	}
	ending := run.Ending()
	equal(t, ending.Advice, c.library.LessonAfter(board))
	equal(t, c.labels(ending.Offers), []string{"This lesson will help you: " + ending.Advice.Title.EN, "Do this lesson again", "That is all for now"})
}

func TestALessonThatIsSetAgainStartsAtItsFirstStep(t *testing.T) {
	c := newComputer(t)
	c.set()
	c.play(c.start().Lesson(c.lesson, english), wholeLesson...)
	c.play(c.start().Lesson(c.lesson, english), "next", "a5", "e5")
	c.set(assignment.Assignment{Kind: assignment.Lesson, Item: "caiseal", Again: true})

	run := c.start().Lesson(c.lesson, english)
	equal(t, run.Bookmark(), "1")
	c.play(run, "next", "next", "h3", "next", "next")
	ending, task := run.Ending(), c.start().Home().Offers[0].Task
	equal(t, []bool{ending.Done, task.Done}, []bool{false, false})
	equal(t, []int{ending.Solved, task.Solved}, []int{1, 1})
	equal(t, c.start().Lesson(c.lesson, english).Bookmark(), "2")

	rest := c.play(must(c.start().Start(ending.Offers[0], english)), "a5", "e5")
	done, _ := c.start().Task(task.ID)
	equal(t, []bool{rest.Done(), c.start().Ending(c.lesson).Done, done.Done}, []bool{true, true, true})
}

func TestANewGoOutlastsARestartAtItsFirstStep(t *testing.T) {
	c := newComputer(t)
	c.play(c.start().Lesson(c.lesson, english), wholeLesson...)
	equal(t, c.start().LessonAt(c.lesson, "4", english).Done(), true)
	c.play(c.start().LessonAt(c.lesson, "1", english), "next", "a5", "e5", "next", "next", "next")
	ending := c.start().Ending(c.lesson)
	equal(t, ending.Solved, 1)
	equal(t, []bool{ending.Done, ending.StillToDo}, []bool{false, false})
}

func TestStartingAgainEarnsStarsAsComingBackDoes(t *testing.T) {
	const rule = "you will get three stars"
	c := newComputer(t)
	run := c.play(c.start().Lesson(c.lesson, english), "next", "hint", "again", "a5", "e5")
	equal(t, run.State().Earned, 2)
	equal(t, strings.Contains(c.told(run), rule), true)
	c.play(run, "again", "a5", "e5")
	equal(t, []int{run.State().Earned, c.start().Home().Stars}, []int{3, 3})
	equal(t, strings.Contains(c.told(run), rule), false)
}

func TestCommandsFollowTheStep(t *testing.T) {
	c := newComputer(t)
	run := c.start().Lesson(c.lesson, english)
	equal(t, fmt.Sprint(run.Commands()), "[next]")
	equal(t, fmt.Sprint(c.play(run, "next").Commands()), "[hint undo again solution back next]")
	equal(t, fmt.Sprint(c.play(run, "a5", "e5").Commands()), "[again back next]")
	equal(t, fmt.Sprint(must(c.start().Daily(1, c.time, english)).Commands()), "[hint undo again solution]")
}

func TestAnUnfinishedDailyPuzzleIsNotPractice(t *testing.T) {
	for level := 1; level <= library.DailyLevels; level++ {
		c := newComputer(t)
		usual := must(c.start().Practice(library.Filter{}, english)).Bookmark()
		c.play(must(c.start().Daily(level, c.time, english)), "hint")
		equal(t, must(c.start().Practice(library.Filter{}, english)).Bookmark(), usual)
		equal(t, must(c.start().Daily(level, c.time, english)).Resumed(), true)
	}
}

func TestLettersOfTheOtherLanguageAreMarked(t *testing.T) {
	c := newComputer(t)
	irish := rules.Notation{Letters: rules.IrishLetters}
	run := c.start().LessonAt(c.library.Lesson("pluchta"), "8", irish)
	equal(t, strings.Contains(c.told(run), "Bg8+") && strings.Contains(c.told(run), "Irish letters: R king, B queen"), true)
	run.UseLetters(rules.EnglishLetters)
	equal(t, strings.Contains(c.told(run), "Qg8+") && !strings.Contains(c.told(run), "letters"), true)

	g := c.start().Play(t.Context(), Setup{Start: rules.Start()}, irish)
	c.give(g, "e4")
	equal(t, strings.Contains(c.told(g), "letters"), false)
	c.give(g, "Df6")
	equal(t, strings.Contains(c.told(g), "(Df6) (Irish letters)"), true)
}

func TestAPacksSpellingOfAnIDLosesNothing(t *testing.T) {
	c := newComputer(t)
	c.set(assignment.Assignment{Kind: assignment.Lesson, Item: "caiseal"})
	c.play(c.start().Lesson(c.lesson, english), "next", "b2", "c3", "d4", "a5", "e5")
	respelt := library.ReadPack(fstest.MapFS{"a.toml": {Data: []byte(strings.Replace(lessonFile, `"caiseal"`, `"Cáiseal"`, 1))}})
	c.library, c.lesson = library.New(respelt), respelt.Lessons[0]
	home := c.start().Home()
	equal(t, []int{home.Stars, home.CarryOn.Resume, home.Offers[0].Task.Solved}, []int{3, 2, 1})
	equal(t, home.Advice[0].Lesson, c.lesson)
	equal(t, c.play(c.start().Lesson(c.lesson, english), "h3", "next", "next").Done(), true)
	equal(t, c.start().Home().LessonsDone, 1)
}

func TestEveryNewcomerIsToldThatNothingIsSaved(t *testing.T) {
	c := newComputer(t)
	equal(t, os.MkdirAll(c.folder, 0o700), nil)
	equal(t, os.WriteFile(filepath.Join(c.folder, sqlite.FileName), bytes.Repeat([]byte("damaged "), 999), 0o600), nil)
	l := c.start()
	for _, name := range []string{"Aoife", "Cian", "Aoife"} {
		l = must(l.Add(name, locales.English))
		equal(t, strings.Contains(l.Warning(c.speaker()), "not being saved"), true)
	}
}

func TestANewcomerWhoIsSavedLateIsNotTakenForANamesake(t *testing.T) {
	c := newComputer(t)
	equal(t, os.WriteFile(c.folder, nil, 0o600), nil)
	late := must(c.start().Add("Aoife", locales.English))
	equal(t, os.Remove(c.folder), nil)
	first := must(c.open().Add("Aoife"))
	c.play(late.Lesson(c.lesson, english), "next")
	equal(t, []profile.ID{first.ID, late.Who().ID}, []profile.ID{1, 2})
}

func TestAFinishedRunKeepsItsEndingWhenAnotherGoBegins(t *testing.T) {
	c := newComputer(t)
	l := c.start()
	first := c.play(l.Lesson(c.lesson, english), wholeLesson...)
	equal(t, first.Done(), true)
	second := c.play(l.Restart(c.lesson, english), "next", "a5", "e5")
	equal(t, []bool{first.Done(), second.Done()}, []bool{true, false})
}

func TestALessonCanBeDoneAgainAfterTheClockIsPutBack(t *testing.T) {
	c := newComputer(t)
	c.play(c.start().Lesson(c.lesson, english), wholeLesson...)
	c.time = c.time.Add(-time.Hour)
	c.play(c.start().Lesson(c.lesson, english), "next", "a5", "e5")
	again := c.start().Lesson(c.lesson, english)
	equal(t, again.Bookmark(), "3")
	equal(t, c.play(again, "h3", "next", "next").Done(), true)
}

func TestAnEndingOffersADrillOnceWhenItIsAlsoSet(t *testing.T) {
	c := newComputer(t)
	c.set(assignment.Assignment{Kind: assignment.Drill, Item: "caiseal", Count: 5})
	c.play(c.start().Lesson(c.lesson, english), wholeLesson...)
	offers := c.labels(c.start().Ending(c.lesson).Offers)
	equal(t, strings.Count(fmt.Sprint(offers), "Drill"), 1)
}
