package study

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"ficheall/internal/learn/progress"
)

func (c *computer) mastery(id string) progress.Mastery {
	skills := c.start().Skills()
	return skills[slices.IndexFunc(skills, func(m progress.Mastery) bool { return m.ID() == id })]
}

// drill solves so many fresh positions, each after some lines.
func (c *computer) drill(id string, positions int, first ...string) {
	r := must(c.start().Drill(id, DrillOptions{Count: positions}, english))
	for more := true; more; more = r.Next() {
		c.give(r, first...)
		c.solve(r)
	}
	equal(c.T, r.Done(), true)
}

func (c *computer) fiveMinutesOffer() Offer {
	offers := c.start().Home().Offers
	return offers[slices.IndexFunc(offers, func(o Offer) bool { return o.To == ToFiveMinutes })]
}

func TestASkillIsSecureAfterSixRightAndIsDueAFortnightLater(t *testing.T) {
	c := newComputer(t)
	equal(t, c.mastery("ridire").State, progress.SkillNew)
	c.drill("ridire", 5)
	equal(t, c.mastery("ridire").State, progress.SkillLearning)
	c.drill("ridire", 1)
	knight, today := c.mastery("ridire"), progress.DayOf(c.time)
	equal(t, []bool{knight.State == progress.SkillSecure, knight.IsDue(today + 13), knight.IsDue(today + 14)}, []bool{true, false, true})
	equal(t, len(c.start().Record().DrillAttempts("ridire")), 6)
	equal(t, c.start().Home().Streak, 1)

	c.drill("ridire", 2, "solution")
	equal(t, c.mastery("ridire").State, progress.SkillSecure)
	equal(t, len(c.start().Home().Advice), 0)
	c.drill("ridire", 1, "hint")
	knight = c.mastery("ridire")
	equal(t, []bool{knight.State == progress.SkillLearning, knight.IsWeak(), knight.WasSecure}, []bool{true, true, true})
	equal(t, c.start().Home().Advice[0].Lesson.ID, "ridire")
	c.drill("ridire", 6)
	equal(t, len(c.start().Home().Advice), 0)
}

func TestTheSamePositionCountsOnceADay(t *testing.T) {
	c := newComputer(t)
	for range 6 {
		c.solve(must(c.start().Drill("easpag", DrillOptions{Seed: new(uint64(1))}, english)))
	}
	equal(t, c.mastery("easpag").Right, 1)
	equal(t, c.start().Home().DrillStars, progress.MostStars)
}

func TestLessonsAndPuzzlesAreAnswersToo(t *testing.T) {
	c := newComputer(t)
	r := c.start().Lesson(c.lesson, english)
	c.play(r, "next", "b2", "a5", "e5", "next", "h3", "next", "next")
	rook := c.mastery("caiseal")
	equal(t, []int{rook.Right, rook.Wrong}, []int{1, 1})
	equal(t, slices.Contains(c.labels(r.Ending().Offers), "Drill: Rook"), true)
	c.solve(must(c.start().Daily(1, c.time, english)))
	equal(t, c.mastery("marbhshainn").Right, 1)
}

func TestADrillIsTakenUpWhereItWasLeft(t *testing.T) {
	c := newComputer(t)
	left := must(c.start().Drill("slan", DrillOptions{}, english))
	c.solve(left)
	c.play(left, "next", "hint")
	again := must(c.start().Drill("SLÁN", DrillOptions{}, english))
	equal(t, []any{again.Resumed(), again.Bookmark(), again.State().Board}, []any{true, left.Bookmark(), left.State().Board})
	c.solve(again)

	fresh := must(c.start().Drill("slan", DrillOptions{}, english))
	equal(t, fresh.State().Board == left.State().Board, false)
	for _, bookmark := range []string{left.Bookmark(), "", "1-0", "x", "-1-1", "1-99999999999"} {
		fresh.GoTo(bookmark)
		equal(t, fresh.State().Board, left.State().Board)
	}
	for _, id := range []string{"stair", "oscailt", "nothing", ""} {
		_, err := c.start().Drill(id, DrillOptions{}, english)
		equal(t, errors.Is(err, ErrNoDrill), true)
	}
}

func TestFiveMinutesTakesTheWeakAndTheDueFirstAndHoldsAllDay(t *testing.T) {
	c := newComputer(t)
	equal(t, c.start().FiveMinutes(english).Skill().ID(), "caiseal")
	c.drill("banrion", 6)
	c.time = c.time.AddDate(0, 0, 20)
	c.drill("caiseal", 6)
	c.drill("easpag", 6)
	c.drill("ri", 4)
	c.drill("ridire", 4, "hint")
	c.drill("cearnoga", 3, "hint") // weak, but hardly met

	r := c.start().FiveMinutes(english)
	c.solve(r)
	c.play(r, "next", "hint")
	c.drill("ridire", 6)
	again := c.start().FiveMinutes(english)
	equal(t, []any{again.Resumed(), again.State().Board}, []any{true, r.State().Board})
	var skills []string
	for more := true; more; more = again.Next() {
		equal(t, c.fiveMinutesOffer().Done, false)
		skills = append(skills, again.Skill().ID())
		c.solve(again)
	}
	equal(t, strings.Join(skills, " "), "banrion ri caiseal ridire banrion ri caiseal")
	equal(t, []bool{again.Done(), c.fiveMinutesOffer().Done, strings.Contains(c.told(again), "Come back tomorrow")}, []bool{true, true, true})
	c.time = c.time.AddDate(0, 0, 1)
	equal(t, c.fiveMinutesOffer().Done, false)
}

func TestFiveMinutesComesBackToWhatWasSkipped(t *testing.T) {
	c := newComputer(t)
	r := c.start().FiveMinutes(english)
	for r.Next() {
		c.solve(r)
	}
	equal(t, strings.Contains(c.told(r), "You did 7 of 8"), true)
	rest := c.start().FiveMinutes(english)
	equal(t, rest.HasMore(), false)
	c.solve(rest)
	equal(t, rest.Done(), true)
}

func TestEverySkillCanBeMadeSecure(t *testing.T) {
	for _, m := range newComputer(t).start().Skills() {
		if m.Drill == nil && m.Lesson.Exercises() < 6 {
			t.Errorf("%s has no drill, and only %d exercises", m.ID(), m.Lesson.Exercises())
		}
	}
}

func TestAnIllegalMoveInAGameCountsAgainstItsSkill(t *testing.T) {
	c := newComputer(t)
	c.give(c.start().Play(t.Context(), withAFriend, english), "g1g3", "b1b3")
	knight := c.mastery("ridire")
	equal(t, []any{knight.State, knight.Wrong, knight.IsMet()}, []any{progress.SkillLearning, 1, false})
}
