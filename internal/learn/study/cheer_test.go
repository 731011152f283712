package study

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"ficheall/internal/chess/engine"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/profile"
	"ficheall/internal/learn/progress"
	"ficheall/internal/store/memory"
	"ficheall/rules"
)

const cheeringLesson = `format = 1
id = "cheers"
title.en = "Cheers"
step = [
  {kind = "square", text.en = "Find it.", white = ["rook a1"], goal = "named", squares = "e4"},
  {kind = "stars", text.en = "Go", white = ["rook h1"], stars = ["h3"]},
  {kind = "play", text.en = "Race", white = ["pawn a7"], black = ["pawn h7"], goal = "promote"},
  {kind = "mate", text.en = "Mate", fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", mate = 1},
]`

func cheeringLibrary(t *testing.T) *library.Library {
	pack := library.ReadPack(fstest.MapFS{"a.toml": {Data: []byte(cheeringLesson)}})
	equal(t, pack.Faults, nil)
	return library.New(pack)
}

func (c *computer) cheerOf(a Activity) present.Cheer { return a.Screen(c.speaker()).Cheer }

func (c *computer) cheersOfLesson(l *Learner) (cheers []present.Cheer) {
	run := l.Restart(c.library.Lesson("cheers"), english)
	for more := true; more; more = run.Next() {
		equal(c.T, c.cheerOf(run), present.Cheer{})
		c.solve(run)
		cheers = append(cheers, c.cheerOf(run))
	}
	return cheers
}

func TestASuccessIsCheeredInProportionAndAFirstOnlyOnce(t *testing.T) {
	c := newComputer(t)
	c.library = cheeringLibrary(t)
	equal(t, c.cheersOfLesson(c.start()), []present.Cheer{
		{Degree: present.Quiet}, {Degree: present.Pleased},
		{Degree: present.Jubilant, Words: "You won for the first time!", News: []string{"New badge! First win"}},
		{Degree: present.Jubilant, Words: "You gave checkmate for the first time!", News: []string{"New badge! First checkmate"}},
	})
	proud := present.Cheer{Degree: present.Proud, Words: "Brilliant!"}
	usual := []present.Cheer{{Degree: present.Quiet}, {Degree: present.Pleased}, proud, proud}
	equal(t, c.cheersOfLesson(c.start()), usual)
	equal(t, c.cheersOfLesson(NewClass(&memory.Store{}, c.library, c.now)), usual)
}

func (c *computer) winGame(l *Learner) *Game {
	setup := UsualSetup().Against(engine.Ladder()[0])
	setup.Start = must(rules.ParseFEN("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"))
	g := l.Play(c.Context(), setup, english)
	c.give(g, "Ra8")
	return g
}

func badgeIDs(l *Learner) (ids []string) {
	for _, badge := range new(l.Home()).Collection().Badges() {
		ids = append(ids, badge.ID())
	}
	return ids
}

func TestAWinThatIsTakenBackStaysEarned(t *testing.T) {
	c := newComputer(t)
	g := c.winGame(c.start())
	equal(t, c.cheerOf(g).Degree, present.Jubilant)
	c.give(g, "undo")
	equal(t, c.cheerOf(g), present.Cheer{})
	equal(t, badgeIDs(c.start()), []string{"first-win", "first-mate"})
	c.give(g, "Ra8")
	equal(t, c.cheerOf(g), present.Cheer{Degree: present.Proud, Words: "Brilliant!"})
}

// forgetful is a store as an earlier release left it.
type forgetful struct{ Store }

func (forgetful) RaiseTally(profile.ID, progress.Tally) error { return nil }

func TestEarlierWorkEarnsItsBadgesWithoutAFlood(t *testing.T) {
	c, store := newComputer(t), &memory.Store{}
	who := must(store.Add("Aoife"))
	c.winGame(NewLearner(forgetful{store}, who, c.library, c.now))
	l := NewLearner(store, who, c.library, c.now)
	equal(t, badgeIDs(l), []string{"first-win", "first-mate"})
	daily := must(l.Daily(1, c.time, english))
	c.solve(daily)
	equal(t, c.cheerOf(daily).News, []string{"Your best score yet! Hardest puzzle: 848"})
	equal(t, badgeIDs(l), []string{"first-win", "first-mate"})
}

func TestABestIsToldWhenItIsOvertakenAndEveryStarCounts(t *testing.T) {
	c := newComputer(t)
	l := c.start()
	run := must(l.Drill("caiseal", DrillOptions{Seed: new(uint64(1))}, english))
	var told []string
	for i := range 12 {
		if i == 4 {
			c.give(run, "hint")
		}
		c.solve(run)
		told = append(told, slices.DeleteFunc(c.cheerOf(run).News, func(news string) bool { return !strings.Contains(news, "best") })...)
		run.Next()
	}
	equal(t, told, []string{"Your best score yet! Right answers in a row in a drill: 5"})
	for range 2 {
		c.solve(must(l.Daily(0, c.time, english)))
	}
	home := c.start().Home()
	equal(t, []int{home.Stars, home.PuzzleStars, home.DrillStars, home.TotalStars()}, []int{0, 3, 35, 38})
	equal(t, home.Collection().Of(progress.LongestDrill), 7)
}

func TestNothingEarnedIsTakenAwayOrToldTwice(t *testing.T) {
	withPack, withoutPack := cheeringLibrary(t), library.New()
	for seed := range uint64(4) {
		c, store, random := newComputer(t), &memory.Store{}, rand.New(rand.NewPCG(seed, 14))
		who := must(store.Add("Aoife"))
		var had progress.Tally
		var told []string
		for range 120 {
			c.library = []*library.Library{withPack, withoutPack}[random.IntN(2)]
			c.time = c.time.AddDate(0, 0, []int{0, 0, 0, 1, 1, 5, -3, -400, 400}[random.IntN(9)])
			l := NewLearner(store, who, c.library, c.now)
			told = append(told, c.doAnything(l, random)...)
			has := new(l.Home()).Collection().Tally
			equal(t, has.With(had), has)
			had = has
		}
		equal(t, len(slices.Compact(slices.Sorted(slices.Values(told)))), len(told))
		badges := slices.DeleteFunc(told, func(news string) bool { return !strings.HasPrefix(news, "New badge") })
		equal(t, len(badges), len(had.Badges()))
		equal(t, len(badges) > 8, true)
	}
}

// doAnything works well or badly at one thing, and returns the news of it.
func (c *computer) doAnything(l *Learner, random *rand.Rand) []string {
	var run Run
	lesson := c.library.Lesson("cheers")
	switch random.IntN(6) {
	case 0:
		g := c.winGame(l)
		news := c.cheerOf(g).News
		c.give(g, []string{"undo", "hint"}[random.IntN(2)])
		return news
	case 1:
		run = must(l.Practice(library.Filter{Kind: puzzlekind.MateIn(1)}, english))
	case 2:
		if lesson == nil {
			return nil
		}
		run = l.LessonAt(lesson, stepBookmark(random.IntN(len(lesson.Steps))), english)
	default:
		run = must(l.Drill("caiseal", DrillOptions{}, english))
	}
	if random.IntN(4) == 0 {
		c.give(run, "hint")
		run.Do(c.Context(), exercise.Picked(rules.Square(random.IntN(64))))
	}
	if random.IntN(6) > 0 {
		c.solve(run)
	}
	return c.cheerOf(run).News
}
