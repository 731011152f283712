package study

import (
	"slices"
	"strings"
	"testing"

	"ficheall/internal/chess/game"
	"ficheall/internal/chess/puzzlekind"
	"ficheall/internal/learn/exercise"
	"ficheall/internal/learn/library"
	"ficheall/internal/learn/present"
	"ficheall/internal/learn/progress"
	"ficheall/locales"
	"ficheall/rules"
	"ficheall/rules/pgn"
)

var inEnglish = present.Presenter{Catalogue: locales.For(locales.English)}

// loseTheQueen is a game in which the learner's only mistake is Qg4, which the bishop takes.
func (c *computer) loseTheQueen() *Game {
	g := c.start().Play(c.Context(), withAFriend, english)
	c.give(g, "e4", "d5", "Qg4", "Bxg4", "resign")
	return g
}

func labelsOf(r *Review) (labels []string) {
	for _, choice := range r.Choices() {
		labels = append(labels, choice.Label(inEnglish))
	}
	return labels
}

func (c *computer) choose(r *Review, label string) Activity {
	c.Helper()
	i := slices.IndexFunc(labelsOf(r), func(its string) bool { return strings.Contains(its, label) })
	if i < 0 {
		c.Fatalf("no %q among %q", label, labelsOf(r))
	}
	return r.Choices()[i].Start(c.Context(), english)
}

func (c *computer) isTold(a Activity, wanted ...string) {
	c.Helper()
	screen := a.Screen(inEnglish)
	told := screen.Text
	for _, remark := range screen.Remarks {
		told += "\n" + remark.Text
	}
	for _, words := range wanted {
		if !strings.Contains(told, words) {
			c.Fatalf("no %q in\n%s", words, told)
		}
	}
}

func (c *computer) slips() (slips int) {
	for _, need := range c.start().Record().Needs(c.library, progress.LastDays(c.time, progress.RecentDays)) {
		slips += need.Slips
	}
	return slips
}

func (c *computer) practiceInDays(days int) Run {
	c.time = c.time.AddDate(0, 0, days)
	return must(c.start().Practice(library.Filter{}, english))
}

func TestTheEndOfAGameIsToldWarmly(t *testing.T) {
	c := newComputer(t)
	theComputer := game.Player{Computer: 5}
	for _, test := range []struct {
		fen, typed string
		opponent   game.Player
		want       string
	}{
		{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8", theComputer, "You won!"},
		{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8", game.Player{}, "White won! Well played, both of you."},
		{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "resign", theComputer, "The computer won this time. Thank you"},
		{"r5k1/8/8/8/8/8/1P3PPP/6K1 w - - 0 1", "b3", theComputer, "The computer won this time. Well done"},
		{"7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6", theComputer, "It is a draw: nobody won"},
		{"7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6", game.Player{}, "It is a draw! Well played, both of you."},
	} {
		g := c.start().Play(t.Context(), Setup{Start: must(rules.ParseFEN(test.fen)), Opponent: test.opponent}, english)
		c.give(g, test.typed)
		c.isTold(g, test.want)
	}
}

func TestAMomentIsTriedExplainedAndLeadsToItsLesson(t *testing.T) {
	c := newComputer(t)
	review := must(c.loseTheQueen().Review(t.Context()))
	equal(t, review.Summary(inEnglish)[1:], []string{
		"White: Move 1 was a good one: you moved your pawn to e4.", "Black: Move 2 was a good one: you took the white queen.",
	})
	run := c.choose(review, "White: find a better move (positions: 1)").(Run)
	c.isTold(run, "you moved your queen from d1 to g4")

	c.give(run, "Ba6")
	equal(t, run.Events()[0].Kind, exercise.Wrong)
	c.give(run, "Nc3") // good enough, though not the best
	equal(t, run.State().Earned, 2)

	equal(t, run.Next(), true)
	lesson := run.Learner().lessonFor(&review.sides[0].Moments[0].Judgement)
	c.isTold(run, "bishop", inEnglish.Advice(lesson))
	equal(t, run.Next(), false)
	equal(t, labelsOf(review)[0], inEnglish.Advice(lesson))
}

func TestAGameCountsOnceHoweverOftenItIsReviewed(t *testing.T) {
	c := newComputer(t)
	must(c.loseTheQueen().Review(t.Context()))
	equal(t, c.slips(), 1)
	for range 2 {
		learner := c.start()
		c.play(c.choose(must(learner.Review(t.Context(), learner.Games()[0])), "White: find").(Run), "Qg4", "Ba6", "Nc3")
	}
	equal(t, c.slips(), 1)
	home := c.start().Home()
	equal(t, []int{home.Recent[progress.RecentDays-1].Solved, home.PuzzlesSolved, len(home.Advice)}, []int{1, 0, 0})

	// The same mistake in other games does count, and three bring advice.
	for range 2 {
		must(c.loseTheQueen().Review(t.Context()))
	}
	equal(t, c.slips(), 3)
	equal(t, len(c.start().Home().Advice), 1)
}

func TestAnOldGameComesBackButIsNoReasonForAdvice(t *testing.T) {
	c := newComputer(t)
	c.loseTheQueen()
	c.time = c.time.AddDate(0, 1, 0)
	learner := c.start()
	must(learner.Review(t.Context(), learner.Games()[0]))
	equal(t, c.slips(), 0)
	equal(t, IsAtMoment(c.practiceInDays(3)), true)
}

func TestAMomentComesBackUntilItIsSolvedUnaided(t *testing.T) {
	c := newComputer(t)
	c.play(c.choose(must(c.loseTheQueen().Review(t.Context())), "White: find").(Run), "Nc3")
	equal(t, IsAtMoment(c.practiceInDays(2)), false)

	run := c.practiceInDays(1)
	c.isTold(run, "you moved your queen from d1 to g4")
	equal(t, IsAtMoment(must(c.start().Practice(library.Filter{Kind: puzzlekind.MateIn(1)}, english))), false)
	c.play(run, "hint", "Nc3", "next", "next")
	for range puzzlesBetweenMoments + 1 {
		equal(t, IsAtMoment(run), false)
		run.Next()
	}
	equal(t, IsAtMoment(c.practiceInDays(0)), false)

	c.play(c.practiceInDays(3), "next") // skipped
	equal(t, IsAtMoment(c.practiceInDays(1)), false)

	run = c.practiceInDays(2)
	equal(t, c.play(run, "exd5").State().Earned, progress.MostStars)
	equal(t, IsAtMoment(c.practiceInDays(30)), false)
}

func TestAMomentIsFoundAgainByItsBookmark(t *testing.T) {
	c := newComputer(t)
	must(c.loseTheQueen().Review(t.Context()))
	first := c.play(c.practiceInDays(3), "Ba6")
	try := first.Bookmark()

	second := c.practiceInDays(0)
	puzzle := second.Bookmark()
	second.GoTo(try)
	equal(t, second.Resumed(), true)
	cause := c.play(second, "Nc3", "next").Bookmark()

	third := c.practiceInDays(0)
	for _, step := range [][2]string{{cause, cause}, {"moment:nothing", cause}, {try, try}, {puzzle, puzzle}} {
		third.GoTo(step[0])
		equal(t, third.Bookmark(), step[1])
	}
}

func TestAGameFromAFileIsReviewedButNotHeldAgainstTheLearner(t *testing.T) {
	c := newComputer(t)
	written := must(pgn.NewReader(strings.NewReader("1. e4 d5 2. Qg4 {Oops.} Bxg4 3. -- e6 0-1")).Read())
	review := must(c.start().Review(t.Context(), GameOfFile(written, nil)))
	equal(t, review.Summary(inEnglish)[0], "Black won.")
	run := c.choose(review, "White: find").(Run)
	c.isTold(run, "White moved the white queen from d1 to g4")
	c.play(run, "Ba6", "Nc3")
	equal(t, c.slips(), 0)
	equal(t, IsAtMoment(c.practiceInDays(5)), false)

	walk := c.choose(review, "move by move").(*Walk)
	equal(t, walk.ToMove(9), false)
	walk.ToMove(2)
	c.isTold(walk, "from d1 to g4", "bishop", "Oops.")
	walk.Step(2)
	c.isTold(walk, "White makes no move.")
	walk.Step(9)
	c.isTold(walk, "from e7 to e6", "Black won.")
}

func TestTheNextOpponentIsOfferedOnlyStraightAfterAGame(t *testing.T) {
	c := newComputer(t)
	setup := Setup{Start: must(rules.ParseFEN("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")), Opponent: game.Player{Computer: 2}}
	g := c.start().Play(t.Context(), setup, english)
	c.give(g, "Ra8")
	next := c.choose(must(g.Review(t.Context())), "Next opponent").(*Game)
	equal(t, next.Played().Match().Players[rules.Black].Computer, setup.Opponent.Computer.Above())

	learner := c.start()
	equal(t, labelsOf(must(learner.Review(t.Context(), learner.Games()[0]))), []string{"See the game, move by move", "That is all for now"})
}
