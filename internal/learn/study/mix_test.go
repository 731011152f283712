package study

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/chess/tactic"
	"ficheall/internal/learn/assignment"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/profile"
	"ficheall/internal/store/memory"
	"ficheall/puzzles"
)

// withLessonsDone returns a learner who has done some lessons, for which short ones stand in.
func withLessonsDone(t *testing.T, ids ...string) (*computer, *Learner) {
	c, files := newComputer(t), fstest.MapFS{}
	for _, id := range ids {
		files[id+".toml"] = &fstest.MapFile{Data: []byte(strings.Replace(lessonFile, "caiseal", id, 1))}
	}
	if len(ids) > 0 {
		c.library = library.New(library.ReadPack(files))
	}
	learner := NewLearner(&memory.Store{}, profile.Profile{}, c.library, c.now)
	for _, id := range ids {
		c.play(learner.Lesson(c.library.Lesson(id), english), wholeLesson...)
	}
	return c, learner
}

// practised solves some puzzles, and counts them by their main themes. Mates are counted as "mate".
func (c *computer) practised(run Run, count int) map[puzzles.Theme]int {
	met := map[puzzles.Theme]int{}
	for range count {
		puzzle := c.library.Puzzle(run.Bookmark())
		if puzzlekind.Of(puzzle).IsMate() {
			met["mate"]++
		} else {
			met[puzzle.Themes[0]]++
		}
		c.solve(run)
		run.Next()
	}
	return met
}

func themesIn(met map[puzzles.Theme]int) []puzzles.Theme { return slices.Sorted(maps.Keys(met)) }

func TestAThemeJoinsPracticeWhenItsLessonIsDone(t *testing.T) {
	c, learner := withLessonsDone(t)
	learner.Lesson(c.library.Lesson("gabhal"), english).Next() // begun is not done
	equal(t, themesIn(c.practised(must(learner.Practice(library.Filter{}, english)), 6)), []puzzles.Theme{"mate"})

	c, learner = withLessonsDone(t, "gabhail", "gabhal")
	met := c.practised(must(learner.Practice(library.Filter{}, english)), 24)
	equal(t, themesIn(met), []puzzles.Theme{tactic.Fork, tactic.HangingPiece, "mate"})
	if met["mate"] > 12 {
		t.Errorf("most were mates: %v", met)
	}
}

func TestTacticsThatAreAskedForNeedNoLesson(t *testing.T) {
	c, learner := withLessonsDone(t)
	mixed := must(learner.Practice(library.Filter{Kind: puzzlekind.Tactic}, english))
	equal(t, themesIn(c.practised(mixed, 3)), []puzzles.Theme{tactic.HangingPiece})
	skewers := must(learner.Practice(library.Filter{Theme: tactic.Skewer}, english))
	equal(t, skewers.Screen(c.speaker()).Title, "Skewer · Puzzle "+skewers.Bookmark())
	equal(t, strings.HasPrefix(c.told(skewers), "**Win as many points as you can.**"), true)
}

func TestStoppingAMateWaitsForItsOwnLesson(t *testing.T) {
	_, learner := withLessonsDone(t, "cosaint")
	bank := learner.practiceBank(library.Filter{Kind: puzzlekind.Tactic}, learner.Record())
	equal(t, slices.ContainsFunc(bank, library.Filter{Theme: tactic.SavePiece}.Takes), true)
	equal(t, slices.ContainsFunc(bank, library.Filter{Theme: tactic.StopMate}.Takes), false)
}

func TestAMixtureGivesNoThemeAway(t *testing.T) {
	c := newComputer(t)
	run := must(NewClass(&memory.Store{}, c.library, c.now).Practice(library.Filter{Kind: puzzlekind.Tactic}, english))
	for _, theme := range tactic.Themes() {
		puzzle := c.library.Puzzles(library.Filter{Kind: puzzlekind.Tactic, Theme: theme})[0]
		run.GoTo(puzzle.ID)
		screen := run.Screen(c.speaker())
		equal(t, screen.Title, "Puzzle "+puzzle.ID)
		equal(t, strings.Replace(screen.Text, "black", "white", 1),
			"**Find the best move.** You have the white pieces. Can you win something, or are you in danger?")
		equal(t, len(screen.Facts), 1) // whose move it is, and not how many there are
	}
}

func TestADefenceAsksForSafety(t *testing.T) {
	c, learner := withLessonsDone(t)
	for theme, want := range map[puzzles.Theme]string{tactic.StopMate: "**Find the best way to stop checkmate.**", tactic.SavePiece: "**Keep your pieces safe.**"} {
		equal(t, c.told(must(learner.Practice(library.Filter{Theme: theme}, english)))[:len(want)], want)
	}
}

func TestTacticsStartEasyHoweverManyMatesAreSolved(t *testing.T) {
	c, learner := withLessonsDone(t)
	forks := library.Filter{Theme: tactic.Fork}
	first := must(learner.Practice(forks, english)).Bookmark()
	c.practised(must(learner.Practice(library.Filter{Kind: puzzlekind.MateIn(1)}, english)), 20)
	equal(t, must(learner.Practice(forks, english)).Bookmark(), first)
}

func TestFailingTacticsLeavesTheMatesAsTheyWere(t *testing.T) {
	c, learner := withLessonsDone(t)
	mates := library.Filter{Kind: puzzlekind.MateIn(1)}
	c.practised(must(learner.Practice(mates, english)), 12)
	next, before := must(learner.Practice(mates, english)).Bookmark(), learner.Record().Rating()
	run := must(learner.Practice(library.Filter{Theme: tactic.HangingPiece}, english))
	for range 3 {
		run.Do(t.Context(), exercise.Input{Action: exercise.Reveal})
		run.Next()
	}
	equal(t, learner.Record().Rating() < before, true)
	equal(t, must(learner.Practice(mates, english)).Bookmark(), next)
}

func TestSetTacticsEndAtTheirCount(t *testing.T) {
	c := newComputer(t)
	c.set(assignment.Drawn(library.Filter{Kind: puzzlekind.Tactic, Theme: tactic.Fork}, 2), assignment.Drawn(library.Filter{Kind: puzzlekind.Tactic}, 1))
	offers := c.start().Home().Offers
	equal(t, c.labels(offers)[:2], []string{"From your teacher: Fork (×2)", "From your teacher: Mixed tactics (×1)"})
	run := must(c.start().Start(offers[0], english))
	c.solve(run)
	equal(t, run.Next(), true)
	equal(t, run.Screen(c.speaker()).Title, "Fork (2/2)")
	c.solve(run)
	equal(t, run.Next(), false)
	equal(t, c.labels(c.start().Home().Offers)[0], "From your teacher: Mixed tactics (×1)")
}
