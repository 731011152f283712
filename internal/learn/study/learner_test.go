package study

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/store/memory"
	"ficheall/internal/store/sqlite"
	"ficheall/lessons"
	"ficheall/rules"
)

// The lesson takes the place of the rook's, so that advice can lead to it.
const lessonFile = `format = 1
id = "caiseal"
title.en = "Rook"
step = [
  {kind = "read", text.en = "Hello"},
  {kind = "stars", text.en = "Go", white = ["rook a1"], stars = ["a5", "e5"]},
  {kind = "stars", text.en = "Go", white = ["rook h1"], stars = ["h3"]},
  {kind = "read", text.en = "Goodbye"},
]`

var english = rules.Notation{Letters: rules.EnglishLetters}

// computer is a data folder and a clock.
type computer struct {
	*testing.T
	folder  string
	library *library.Library
	lesson  *lessons.Lesson
	time    time.Time
}

func newComputer(t *testing.T) *computer {
	pack := library.ReadPack(fstest.MapFS{"a.toml": {Data: []byte(lessonFile)}})
	if len(pack.Faults) > 0 {
		t.Fatal(pack.Faults)
	}
	friday := time.Date(2027, time.March, 19, 10, 0, 0, 0, time.Local)
	return &computer{t, filepath.Join(t.TempDir(), "data"), library.New(pack), pack.Lessons[0], friday}
}

func (c *computer) now() time.Time {
	c.time = c.time.Add(time.Second)
	return c.time
}

// start is the program starting again, without the last one having closed anything.
func (c *computer) start() *Learner {
	s := c.open()
	everyone, _ := s.Learners()
	who, _ := Usual(everyone)
	return NewLearner(s, who, c.library, c.now)
}

func (c *computer) open() *sqlite.Store {
	s := sqlite.Open(c.folder)
	c.Cleanup(func() { _ = s.Close() })
	return s
}

// give takes a command's English word, or else text to type.
func (c *computer) give(a Activity, lines ...string) {
	for _, line := range lines {
		in, isCommand := present.Command(line).Input()
		if !isCommand {
			in = exercise.Typed(line)
		}
		a.Do(c.Context(), in)
	}
}

func (c *computer) play(r Run, lines ...string) Run {
	for _, line := range lines {
		if line == "next" {
			r.Next()
		} else {
			c.give(r, line)
		}
	}
	return r
}

func (c *computer) solve(r Run) {
	for !r.Exercise().State().Solved {
		in, err := r.Exercise().Answer(c.Context())
		if err != nil {
			c.Fatal(err)
		}
		r.Do(c.Context(), in)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func TestALessonIsTakenUpWhereItWasLeft(t *testing.T) {
	for _, stored := range []bool{true, false} {
		c := newComputer(t)
		start, unsaved := c.start, NewLearner(&memory.Store{}, profile.Profile{}, c.library, c.now)
		if !stored {
			start = func() *Learner { return unsaved }
		}
		first := c.play(start().Lesson(c.lesson, english), "next", "hint", "b2", "a5")

		second := start().Lesson(c.lesson, english)
		equal(t, second.index, 1)
		equal(t, second.Resumed(), true)
		equal(t, second.Exercise().State(), first.Exercise().State())
		c.play(second, "e5")

		third := start().Lesson(c.lesson, english)
		equal(t, third.index, 2)
		equal(t, c.play(third, "h3", "next").Done(), true)
		home := start().Home()
		equal(t, []int{home.LessonsDone, home.Stars, home.Streak, len(start().Record().Attempts[0].Stumbles)}, []int{1, 5, 1, 1})

		again := start().Lesson(c.lesson, english)
		equal(t, again.index, 0)
		equal(t, again.Done(), false)
		c.play(again, "next", "a5", "e5")
		equal(t, start().Home().Stars, 6)
	}
}

func TestComingBackForASkippedStep(t *testing.T) {
	c := newComputer(t)
	c.play(c.start().Lesson(c.lesson, english), "next", "next", "h3", "next")
	equal(t, c.start().Home().LessonsDone, 0)
	back := c.start().Lesson(c.lesson, english)
	equal(t, back.index, 1)
	equal(t, c.play(back, "a5", "e5").Done(), true)
	equal(t, c.start().Lesson(c.lesson, english).index, 0)
	equal(t, c.start().Home().LessonsDone, 1)
}

func TestLookingSavesNothing(t *testing.T) {
	c := newComputer(t)
	l := c.start()
	l.Assume(profile.Preferences{Language: "en"})
	l.Home()
	run := l.Lesson(c.lesson, english)
	if _, err := os.Stat(c.folder); err == nil {
		t.Fatal("the folder was made")
	}
	run.Next()
	p, board := c.start().Settings(profile.Preferences{Letters: "ga"})
	equal(t, []string{string(p.Language()), p.Letters.Of(rules.Rook), string(board)}, []string{"en", "C", "symbols"})
}

func TestUnsavedWorkIsToldOfAndSavedLater(t *testing.T) {
	c := newComputer(t)
	if err := os.WriteFile(c.folder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	l := c.start()
	p, _ := l.Settings(profile.Preferences{Language: "en"})
	run := c.play(l.Lesson(c.lesson, english), "next", "a5", "e5", "next")
	if warning := l.Warning(p); !strings.Contains(warning, "not being saved") || !strings.Contains(warning, c.folder) {
		t.Fatal(warning)
	}
	equal(t, l.Home().Stars, 3)

	if err := os.Remove(c.folder); err != nil {
		t.Fatal(err)
	}
	c.play(run, "h3")
	equal(t, l.Warning(p), "")
	equal(t, c.start().Home().Stars, 6)
}

func TestAdviceFromAGameIsFollowed(t *testing.T) {
	c := newComputer(t)
	l := c.start()
	g := l.Play(t.Context(), Setup{Start: rules.Start()}, english)
	for _, text := range []string{"a1b3", "a1c3", "nonsense", "a1d4"} {
		equal(t, len(l.Home().Advice), 0)
		c.give(g, text)
	}
	equal(t, c.start().Home().Advice[0].Lesson, c.lesson)
	c.play(l.Lesson(c.lesson, english), "next", "a5", "e5", "next", "h3", "next")
	equal(t, len(c.start().Home().Advice), 0)
}

func TestTheDailyPuzzleAndTheStreak(t *testing.T) {
	c := newComputer(t)
	daily := func(day time.Time) {
		run, err := c.start().Daily(1, day, english)
		if err != nil {
			t.Fatal(err)
		}
		c.solve(run)
	}
	daily(c.time)
	c.time = c.time.AddDate(0, 0, 3)
	daily(c.time.AddDate(0, 0, -1))
	equal(t, c.start().Home().DailyDone, false)
	daily(c.time)
	home := c.start().Home()
	equal(t, home.DailyDone, true)
	equal(t, []int{home.Streak, home.PuzzlesSolved, home.Recent[13].Solved, home.Recent[10].Solved}, []int{2, 3, 2, 1})
}

func TestPracticeClimbsAndBringsBackAFailure(t *testing.T) {
	c := newComputer(t)
	practise := func() Run { return must(c.start().Practice(library.Filter{Kind: puzzlekind.MateIn(1)}, english)) }
	run := practise()
	failed := c.library.Puzzle(run.Bookmark())
	c.give(run, "solution")
	for range 20 {
		c.solve(run)
		run.Next()
	}
	if last := c.library.Puzzle(run.Bookmark()); last.Difficulty < failed.Difficulty+200 {
		t.Errorf("from %d only to %d", failed.Difficulty, last.Difficulty)
	}
	equal(t, practise().Bookmark(), run.Bookmark())
	c.time = c.time.AddDate(0, 0, 3)
	equal(t, practise().Bookmark(), failed.ID)
	_, err := c.start().Practice(library.Filter{Theme: "none"}, english)
	equal(t, err, ErrNoPuzzles)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
